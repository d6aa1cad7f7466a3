// What a build may change in a lock file, and what it says about that.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { LOCK_FILE, filesBelow } from '../compile/discover';
import { type Problem, errorAt, plural, warningAt } from '../compile/problems';
import type { Project } from '../compile/project';
import { displayPath } from '../compile/source';
import { dayNumber } from '../mystery/play/series';
import { type CaseRecord, type Lock, ONE_OFF, lockPathOf, readLock } from './lock';
import type { Mystery } from './neighbours';
import type { Definition } from './read-definition';

const HOUR_MS = 3_600_000;

/** When a day first begins anywhere on earth, which is at UTC+14. */
export const beginningOf = (date: string): number => Date.parse(date) - 14 * HOUR_MS;

export const hasBegun = (date: string, now: number): boolean => date !== ONE_OFF && beginningOf(date) <= now;

/** Ascending dates, with each run of days as a range. */
export function describeDates(dates: string[]): string {
  const follows = (at: number): boolean => dayNumber(dates[at] ?? '') === dayNumber(dates[at - 1] ?? '') + 1;
  return dates
    .map((date, at) => (!follows(at) ? `${at ? ', ' : ''}${date}` : follows(at + 1) ? '' : ` to ${date}`))
    .join('');
}

/** A veto or a day's budget that came after the day had begun. */
export function tooLate({ fields, locate }: Definition, record: CaseRecord, inputs: string): Problem[] {
  const date = record.date!;
  const { veto, budgets } = fields.daily!;
  const path = veto.includes(date) ? ['veto', veto.lastIndexOf(date)] : budgets[date] && ['budgets', date];
  if (!path || record.inputs.split('.')[1] === inputs.split('.')[1]) return [];
  const message = `${date} has been shipped and has begun, so it keeps its case. To make it again even so, build with --forget ${date}.`;
  return [warningAt(locate(['daily', ...path], { key: true }), 'frozen-day', message)];
}

/** A series that was renamed without its lock file would otherwise start again in silence. */
export function lockLeftBehind({ definition, lock }: Mystery, { folders, settings }: Project): Problem[] {
  const { daily } = definition.fields;
  if (!daily || lock.records.size) return [];
  const isOrphan = (path: string): boolean =>
    ['', '_'].every(
      (draft) => !existsSync(join(dirname(path), draft + basename(path).replace(/lock$/i, 'ts'))),
    );
  const holdsOurDays = (path: string): boolean =>
    [...(readLock(path, settings.id, [])?.records.keys() ?? [])].some(
      (date) => date >= daily.from && date <= daily.to,
    );
  return filesBelow(folders.game)
    .filter((path) => LOCK_FILE.test(path) && isOrphan(path) && holdsOurDays(path))
    .map((path) =>
      errorAt(
        definition.locate(['daily']),
        'lock',
        `${displayPath(path)} records days of these dates, and its .mystery.ts is gone. If this is that series, rename it to ${displayPath(lockPathOf(definition.path))}. If not, delete it.`,
      ),
    );
}

/**
 * Which of a series' records `--forget` names. Each wish is a date, or `NAME:DATE` for the file `NAME.mystery.ts`.
 * A bare date that several series have recorded is refused, since forgetting can't be undone.
 */
export function datesToForget(wishes: string[], own: Mystery, all: Mystery[], problems: Problem[]): string[] {
  const nameOf = ({ definition }: Mystery): string =>
    basename(definition.path).slice(0, -'.mystery.ts'.length);
  const dateIn = (wish: string): string => wish.slice(-'YYYY-MM-DD'.length);
  return wishes.flatMap((wish) => {
    const date = dateIn(wish);
    const holders = all.filter(
      (each) => each.lock.records.has(date) && [date, `${nameOf(each)}:${date}`].includes(wish),
    );
    if (!holders.includes(own)) return [];
    if (holders.length === 1) return date;
    const message = `More than one series has a record of ${date}. To forget this one's, use --forget ${nameOf(own)}:${date}.`;
    problems.push(errorAt(own.definition.locate(['daily']), 'forget', message));
    return [];
  });
}

/** What differs between two states of a lock file, in sentences. They name no code, since CI logs can be public. */
export function describeChanges(path: string, before: Lock, after: Lock, forgotten: string[]): string[] {
  const name = displayPath(path);
  const kept = (date: string): CaseRecord | undefined =>
    forgotten.includes(date) ? undefined : before.records.get(date);
  const where = (changed: (was: CaseRecord | undefined, now: CaseRecord) => unknown): string[] =>
    [...after.records].flatMap(([date, now]) => (changed(kept(date), now) ? date : [])).sort();
  const tell = (dates: string[], sentence: (which: string) => string): string[] =>
    dates.length
      ? [
          sentence(
            dates[0] === ONE_OFF ? 'the case' : `${plural(dates.length, 'day')} (${describeDates(dates)})`,
          ),
        ]
      : [];
  const recoded = before.records.size > 0 && before.code !== after.code;
  return [
    ...tell(forgotten.toSorted(), (which) => `Forgot ${which} in ${name}.`),
    ...tell(
      where((was) => !was),
      (which) => `Recorded ${which} in ${name}. Commit that file, and keep it private.`,
    ),
    ...tell(
      where((was, now) => was && was.inputs !== now.inputs),
      (which) => `Made ${which} again in ${name}, because the definition changed.`,
    ),
    ...tell(
      where((was, now) => was && was.code !== now.code),
      (which) => `Recorded new codes for ${which} in ${name}.`,
    ),
    ...(recoded
      ? [
          `The "code" in the definition is not the one that ${name} recorded.${before.code ? ' Cards printed with the old one no longer work, unless you add it to "aliases".' : ''}`,
        ]
      : []),
  ];
}
