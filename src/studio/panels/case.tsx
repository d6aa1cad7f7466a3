import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { CaseQuery, CaseReport, Entry } from '../../dev/protocol';
import { addressOf, useAnswer } from '../data';
import { Icon } from '../icon';
import type { Player } from '../player';

const MEASURES: Partial<Record<keyof CaseReport['measures'], string>> = {
  difficulty: 'Difficulty',
  tier: 'Solver tier',
  steps: 'Solver steps',
  effort: 'Solver effort',
  par: 'Par',
  clues: 'Clues',
  suspects: 'Suspects',
  rooms: 'Rooms',
  depth: 'Depth',
  herrings: 'Red herrings',
  planWidth: 'Plan width',
  planHeight: 'Plan height',
};

const STANDING: Record<CaseReport['status'], string> = {
  new: 'No build has recorded this case yet.',
  recorded: 'This case is in the lock file, and is made again if its definition changes.',
  frozen: 'This day has begun, so a build keeps it as it is.',
};

function Solution({ report: { culprit, suspects, epilogue } }: { report: CaseReport }): VNode {
  return (
    <details class="card">
      <summary>Solution</summary>
      <p>
        The murderer is <b>{culprit}</b>. The solver breaks the suspects in this order:
      </p>
      <ol>
        {suspects.map(({ name, role, secret }) => (
          <li>
            <b>{name}</b> <span class="muted">({role})</span> is {secret}.
          </li>
        ))}
      </ol>
      {epilogue.map((paragraph) => (
        <p class="muted">{paragraph}</p>
      ))}
    </details>
  );
}

export function CasePanel({
  entry,
  player,
  version,
}: {
  entry: Entry;
  player: Player;
  version: string;
}): VNode {
  const [query, setQuery] = useState<CaseQuery>({ code: entry.code });
  const wanted = addressOf('case', { ...query, version });
  const { value: report, error, address } = useAnswer<CaseReport>(wanted);
  const isLoading = address !== wanted;
  const playsNext = useRef(false);
  const openings = useRef(0);
  const change = (more: Partial<CaseQuery>): void => {
    playsNext.current = true;
    setQuery({ ...query, ...more });
  };
  useEffect(() => {
    if (isLoading || !playsNext.current) return;
    playsNext.current = false;
    if (!report) return;
    openings.current++;
    void player.play(report.secret).finally(() => openings.current--);
  }, [query, isLoading]);
  // Opening it from the list ends a trial. Passing through it on the way to another seed does not.
  useEffect(() => {
    if (playsNext.current || openings.current) return;
    if (player.controller?.place()?.secret === entry.secret) setQuery({ code: entry.code });
  }, [player.place?.secret]);

  return (
    <div class="sheet case" aria-busy={isLoading}>
      <header>
        <h2>{report?.title ?? entry.title}</h2>
        {report && report.dates.length > 1 && (
          <select
            aria-label="Day"
            value={report.date}
            onChange={(event) => change({ date: event.currentTarget.value })}
          >
            {report.dates.map((date) => (
              <option>{date}</option>
            ))}
          </select>
        )}
        {report && report.secret !== player.place?.secret && (
          <button class="plain" onClick={() => player.play(report.secret)}>
            <Icon name="play" /> Play
          </button>
        )}
      </header>
      {report && (
        <dl class="measures">
          {Object.entries(MEASURES).map(([name, label]) => (
            <div>
              <dt>{label}</dt>
              <dd>{report.measures[name as keyof typeof MEASURES]}</dd>
            </div>
          ))}
        </dl>
      )}
      <form
        class="card"
        onSubmit={(event) => {
          event.preventDefault();
          change({ seed: String(new FormData(event.currentTarget).get('seed')) || undefined });
        }}
      >
        <div class="row">
          <input
            key={query.seed}
            name="seed"
            aria-label="Seed to try"
            placeholder="A seed to try"
            defaultValue={query.seed}
          />
          <button class="plain">Try</button>
          <button
            class="primary"
            type="button"
            onClick={() => change({ seed: crypto.randomUUID().slice(0, 8) })}
          >
            <Icon name="restart" /> Another seed
          </button>
        </div>
        <p class={error ? 'error' : 'muted'} role="status">
          {error ??
            (query.seed === undefined ? (
              report && STANDING[report.status]
            ) : (
              <>
                This is a trial, and nothing has been written. To keep it, put{' '}
                <code>seed: {JSON.stringify(query.seed)}</code> in {entry.file}.
              </>
            ))}
        </p>
        {query.seed !== undefined && (
          <button class="link" type="button" onClick={() => change({ seed: undefined })}>
            Back to the definition’s seed
          </button>
        )}
      </form>
      {report && <Solution report={report} />}
    </div>
  );
}
