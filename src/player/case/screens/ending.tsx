import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Case, capitalised, explain, planRows } from '../../../mystery/play';
import { Figures } from '../parts/figures';
import { NoteCard } from '../parts/note';
import { Face } from '../parts/person';
import { Plan } from '../parts/plan';
import { ReadTo } from '../parts/read-on';
import { Share } from '../parts/share';
import { clockTime, resultOf, verdictName } from '../result';
import { quoted, say } from '../say';
import { useSession } from '../session';

const errandsInOrder = (mystery: Case): number[] => planRows(mystery).flat().slice(0, -1);

function Sheaf(): VNode {
  const { mystery } = useSession();
  const { culprit } = mystery.ending;
  const stamp = (suspect: number) => suspect === culprit && <span class="ribbon">{say('end.cover')}</span>;

  return (
    <section class="sheaf">
      <h2>{say('end.sheaf')}</h2>
      <Plan
        card={(suspect) => (
          <div class="plan-card paper">
            <Face person={suspect} />
            <b>{say('note.to', { person: mystery.suspects[suspect]!.short })}</b>
            <span class="script wide">{mystery.notes[suspect]!.order}</span>
            <span class="purpose">{capitalised(mystery.notes[suspect]!.purpose)}</span>
            {stamp(suspect)}
          </div>
        )}
      />
      <ol class="board narrow">
        {errandsInOrder(mystery).map((note) => (
          <li key={note}>
            <NoteCard note={note}>{stamp(note)}</NoteCard>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Proof(): VNode {
  const { mystery, host } = useSession();
  const { secrets, culprit } = useMemo(() => explain(mystery, host.strings), [mystery]);
  const part = (title: string, lines: string[], isOpen = false): VNode => (
    <details open={isOpen}>
      <summary>{title}</summary>
      <ol>
        {lines.map((line) => (
          <li>{line}</li>
        ))}
      </ol>
    </details>
  );
  return (
    <section class="proof paper">
      <h2>{say('end.proof')}</h2>
      {secrets.map(({ suspect, lines }) => {
        const { short, secret } = mystery.suspects[suspect]!;
        return part(
          say('confront.broken', { person: short, secret: mystery.secrets[secret]!.epithet }),
          lines,
        );
      })}
      {part(say('end.killer', { person: mystery.suspects[mystery.ending.culprit]!.short }), culprit, true)}
    </section>
  );
}

export function EndingScreen(): VNode {
  const { mystery, state, day } = useSession();
  const { culprit, errands, unmasked, epilogue, closing, escape } = mystery.ending;
  const result = resultOf(mystery, state);
  const deeds = errandsInOrder(mystery).map((note) => errands[note]);
  const isSolved = state.outcome === 'solved';
  return (
    <>
      <div class="bill verdict">
        <p class="bill-place">{say(verdictName(result))}</p>
        <Face person={culprit} />
        <h2>{say('end.culprit', { person: mystery.suspects[culprit]!.name })}</h2>
        {isSolved && <p class="last-words">{quoted(unmasked)}</p>}
      </div>
      <div class="columns">
        <div class="story">
          {[deeds.join(' '), ...epilogue, isSolved ? closing : escape].map((paragraph) => (
            <p>{paragraph}</p>
          ))}
          {isSolved && mystery.closingText && <p class="closing-text paper">{mystery.closingText}</p>}
        </div>
        <div>
          <Figures
            figures={[
              ['stat.moves', result.moves],
              ['stat.par', result.par],
              ['stat.strikes', result.strikes],
              ['stat.hints', result.hints],
              ['stat.time', clockTime(result.seconds)],
            ]}
          />
          <Share title={day?.shareTitle ?? mystery.title} result={result} />
        </div>
      </div>
      <ReadTo />
      <Sheaf />
      <Proof />
    </>
  );
}
