// What a game holds, sorted as an organiser thinks of it.
import { byPosition } from '../compile/problems';
import type { Project } from '../compile/project';
import type { CompiledCase, CompiledGame, Openable } from '../compile/types';
import { isPublic } from '../check/guessing';
import { groupBy } from '../lists';
import type { CaseEntry } from '../series/entry';
import { Pictures } from './pictures';

export type Day = CaseEntry & { date: string };

export interface Series {
  title: string;
  days: Day[];
  /** Whether each day has a code of its own. */
  hasDailyCodes: boolean;
  /** Whether days are kept out of builds until they begin. */
  isHeldBack: boolean;
}

export interface Contents {
  project: Project;
  game: CompiledGame;
  /** Where the game is hosted. */
  url?: string;
  /** Chapters, single cases and series under one code, in order of release and then of their files. */
  listed: (Openable & { isPublic: boolean })[];
  cases: { title?: string; entry: CaseEntry }[];
  series: Series[];
  pictures: Pictures;
}

const isDay = (entry: CaseEntry): entry is Day => entry.date !== undefined;

const hasWrittenCode = ({ codes }: CompiledCase): boolean => codes[0].owner === undefined;

export function contentsOf(project: Project, game: CompiledGame, url = game.settings.url): Contents {
  const byFile = groupBy(
    game.cases.filter(({ entries }) => entries.some(isDay)),
    ({ codes }) => codes[0].position().file,
  );
  return {
    project,
    game,
    url,
    listed: [...game.chapters, ...game.cases.filter(hasWrittenCode)]
      .sort((a, b) => byPosition(a.codes[0].position(), b.codes[0].position()))
      .map((openable) => ({ ...openable, isPublic: isPublic(game, openable) }))
      .sort((a, b) => (a.releaseAt ?? Number.MIN_SAFE_INTEGER) - (b.releaseAt ?? Number.MIN_SAFE_INTEGER)),
    cases: game.cases.flatMap(({ title, entries }) =>
      entries.filter((entry) => !isDay(entry)).map((entry) => ({ title, entry })),
    ),
    series: [...byFile.values()].map((parts) => ({
      title: parts[0]!.title ?? '',
      days: parts.flatMap(({ entries }) => entries.filter(isDay)),
      hasDailyCodes: !parts.some(hasWrittenCode),
      isHeldBack:
        new Set(parts.flatMap(({ extras = [] }) => extras.map(({ releaseAt }) => releaseAt))).size > 1,
    })),
    pictures: new Pictures(),
  };
}

/** Puts a generated case among the chapters, where it is played. */
export function inPlayOrder<T extends { code: string }>({ listed }: Contents, items: T[]): T[] {
  const places = new Map(listed.map(({ codes }, place) => [codes[0].code, place]));
  return items.toSorted((a, b) => places.get(a.code)! - places.get(b.code)!);
}

/** The address that opens a chapter. */
export function linkTo(url: string, code: string): string {
  return Object.assign(new URL(url), { hash: `code=${code}` }).href;
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** Writes a `YYYY-MM-DD` date, which is the same day in every time zone. */
export function writeDate(date: string, options: Intl.DateTimeFormatOptions, language = 'en-GB'): string {
  const key = language + JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' }));
  return formats.get(key)!.format(Date.parse(date));
}

export function byMonth(days: Day[]): { month: string; name: string; days: Day[] }[] {
  return [...groupBy(days, ({ date }) => date.slice(0, 7))].map(([month, inMonth]) => ({
    month,
    name: writeDate(`${month}-01`, { month: 'long', year: 'numeric' }),
    days: inMonth,
  }));
}
