import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type SeriesDoor, datesBetween, weekdayOf } from '../../../mystery/play/series';
import type { CaseHost } from '../../case-host';
import { Icon, IconButton } from '../art/icons';
import { Figures } from '../parts/figures';
import { VERDICTS, clockTime, verdictName } from '../result';
import { say } from '../say';
import { inWords, monthAfter } from './dates';
import { type Results, refreshSummaries, resultsOf, statisticsOf, timesAsCsv } from './record';

const SIGNS = { begun: 'notebook', solved: 'yes', unscored: 'yes', givenUp: 'no' } as const;
const A_WEEK_FROM_MONDAY = datesBetween('2024-01-01', '2024-01-07');

interface Props {
  door: SeriesDoor;
  host: CaseHost;
  /** The last day that is open. */
  latest: string;
  /** A day of the month to show first. */
  around: string;
  onOpen(date: string): void;
}

function Month({ door, latest, around, results, onOpen }: Props & { results: Results }): VNode {
  const [month, setMonth] = useState(around.slice(0, 7));
  const [first, last] = [door.from.slice(0, 7), latest.slice(0, 7)];
  const turnTo = (other: string): void => setMonth(other < first ? first : other > last ? last : other);
  const dates = datesBetween(`${month}-01`, `${monthAfter(month, 1)}-01`).slice(0, -1);
  const turner = (by: number, label: string): VNode => (
    <IconButton
      name={`${by < 0 ? 'back' : 'forward'}${Math.abs(by) > 1 ? 'Far' : ''}`}
      label={label}
      isSpent={month === (by < 0 ? first : last)}
      onClick={() => turnTo(monthAfter(month, by))}
    />
  );
  const spansYears = monthAfter(first, 12) <= last;
  function day(date: string): VNode {
    const number = inWords(date, { day: 'numeric' });
    if (date < door.from || date > latest) return <span aria-hidden="true">{number}</span>;
    const result = results.get(date);
    return (
      <button
        aria-label={say('calendar.day', {
          date: inWords(date),
          result: say(result ? verdictName(result) : 'day.new'),
        })}
        aria-current={date === latest ? 'date' : undefined}
        data-verdict={result?.verdict}
        onClick={() => onOpen(date)}
      >
        {number}
        {result && <Icon name={SIGNS[result.verdict]} />}
      </button>
    );
  }
  return (
    <section class="month paper">
      <div class="month-head">
        {spansYears && turner(-12, say('calendar.earlierYear'))}
        {turner(-1, say('calendar.earlier'))}
        <h2 aria-live="polite">{inWords(`${month}-01`, { month: 'long', year: 'numeric' })}</h2>
        {turner(1, say('calendar.later'))}
        {spansYears && turner(12, say('calendar.laterYear'))}
      </div>
      <div class="days">
        {A_WEEK_FROM_MONDAY.map((date) => (
          <span class="label" aria-hidden="true">
            {inWords(date, { weekday: 'narrow' })}
          </span>
        ))}
        {Array.from({ length: weekdayOf(dates[0]!) }, () => (
          <span />
        ))}
        {dates.map(day)}
      </div>
      <ul class="month-key">
        {VERDICTS.map((verdict) => (
          <li key={verdict}>
            <span data-verdict={verdict}>
              <Icon name={SIGNS[verdict]} />
            </span>
            {say(verdictName({ verdict }))}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Record({ results, latest }: { results: Results; latest: string }): VNode {
  const { played, won, clean, streak, best, medianSeconds } = statisticsOf(results, latest);
  return (
    <>
      <h2>{say('record')}</h2>
      <Figures
        figures={[
          ['stat.played', played],
          ['stat.won', won],
          ['stat.clean', clean],
          ['stat.streak', streak],
          ['stat.best', best],
          ['stat.median', medianSeconds === undefined ? '–' : clockTime(medianSeconds)],
        ]}
      />
      {played > 0 && (
        <p class="remark">
          <a download="solve-times.csv" href={`data:text/csv,${encodeURIComponent(timesAsCsv(results))}`}>
            {say('export')}
          </a>
          <br />
          {say('export.about')}
        </p>
      )}
    </>
  );
}

export function Calendar(props: Props): VNode {
  const { door, host, latest, onOpen } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current!.focus({ preventScroll: true });
    scrollTo({ top: 0, behavior: 'instant' });
  }, []);
  const logged = host.logIds().reduce((sum, id) => sum + host.moves(id).length, 0);
  useEffect(() => void refreshSummaries(host, door), [logged]);
  const results = resultsOf(host, door);
  return (
    <div class="case calendar">
      <div class="bill">
        <p class="bill-place">{say('calendar')}</p>
        <h1 ref={heading} tabIndex={-1}>
          {door.title}
        </h1>
      </div>
      {latest < door.from ? (
        <p class="lead">{say('day.notYet', { date: inWords(door.from) })}</p>
      ) : (
        <div class="columns">
          <Month {...props} results={results} />
          <section>
            <button class="button primary" onClick={() => onOpen(latest)}>
              {say('calendar.latest')}
            </button>
            <Record results={results} latest={latest} />
          </section>
        </div>
      )}
    </div>
  );
}
