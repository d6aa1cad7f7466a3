// A player's results over a series. The logs are the truth, and each has a summary kept beside it, so that the
// calendar opens no case unless its log has changed.
import { type SealedCase, type SeriesDoor, dateOf, dayNumber, daySecret } from '../../../mystery/play/series';
import type { CaseHost } from '../../case-host';
import { stateOf } from '../log';
import { type Result, VERDICTS, resultOf } from '../result';

export type Results = Map<string, Result>;

interface Summary extends Result {
  /** The length of the log that it sums up. */
  logged: number;
}

const COUNTS = ['seconds', 'moves', 'par', 'strikes', 'wrongAccusations', 'hints'] as const;

export const logIdOf = (door: SeriesDoor, date: string, mystery: SealedCase): string =>
  `${door.group}/${date}/${mystery.id}`;

export const openDay = async (host: CaseHost, door: SeriesDoor, date: string): Promise<SealedCase | null> =>
  (await host.open(daySecret(door, date))) as SealedCase | null;

function daysPlayed(host: CaseHost, door: SeriesDoor): { id: string; date: string }[] {
  return host
    .logIds()
    .filter((id) => id.startsWith(`${door.group}/`))
    .sort()
    .map((id) => ({ id, date: id.slice(door.group.length + 1).split('/')[0]! }))
    .filter(({ date }) => /^\d{4}-\d\d-\d\d$/.test(date) && Number.isFinite(dayNumber(date)));
}

function summaryOf(host: CaseHost, id: string): Summary | undefined {
  const summary = host.note(`${id}/result`) as Summary | undefined;
  const isSound =
    summary && VERDICTS.includes(summary.verdict) && COUNTS.every((name) => Number.isFinite(summary[name]));
  return isSound ? summary : undefined;
}

export function summarise(host: CaseHost, id: string, mystery: SealedCase): void {
  const log = host.moves(id);
  if (log.length === (summaryOf(host, id)?.logged ?? 0)) return;
  host.setNote(`${id}/result`, { ...resultOf(mystery, stateOf(mystery, log)), logged: log.length });
}

/** Brings up to date the summaries that an import has overtaken. One whose case is out of reach stays as it is. */
export async function refreshSummaries(host: CaseHost, door: SeriesDoor): Promise<void> {
  for (const { id, date } of daysPlayed(host, door)) {
    if (summaryOf(host, id)?.logged === host.moves(id).length) continue;
    const mystery = await openDay(host, door, date).catch(() => null);
    if (mystery && logIdOf(door, date, mystery) === id) summarise(host, id, mystery);
  }
}

/** By date, earliest first. */
export function resultsOf(host: CaseHost, door: SeriesDoor): Results {
  const results: Results = new Map();
  for (const { id, date } of daysPlayed(host, door)) {
    const summary = summaryOf(host, id);
    if (summary && (summary.verdict !== 'begun' || !results.has(date))) results.set(date, summary);
  }
  return results;
}

export interface Statistics {
  played: number;
  won: number;
  clean: number;
  streak: number;
  best: number;
  medianSeconds?: number;
}

/** A streak is a run of days solved and scored. The latest day does not break it while it can still be won. */
export function statisticsOf(results: Results, latest: string): Statistics {
  const wins = [...results].filter(([, { verdict }]) => verdict === 'solved');
  const runs = new Map<number, number>();
  for (const [date] of wins) runs.set(dayNumber(date), (runs.get(dayNumber(date) - 1) ?? 0) + 1);
  const last = Math.max(dayNumber(latest), ...runs.keys());
  const { verdict = 'begun' } = results.get(dateOf(last)) ?? {};
  const times = wins.map(([, { seconds }]) => seconds).sort((a, b) => a - b);
  return {
    played: results.size,
    won: wins.length,
    clean: wins.filter(([, { strikes, hints }]) => !strikes && !hints).length,
    streak: runs.get(verdict === 'begun' ? last - 1 : last) ?? 0,
    best: Math.max(0, ...runs.values()),
    medianSeconds: times[Math.floor(times.length / 2)],
  };
}

export function timesAsCsv(results: Results): string {
  const rows = [...results].map(([date, result]) => [
    date,
    result.verdict,
    ...COUNTS.map((name) => result[name]),
    Boolean(result.reread),
  ]);
  return [['date', 'result', ...COUNTS, 'reread'], ...rows].map((row) => `${row.join(',')}\r\n`).join('');
}
