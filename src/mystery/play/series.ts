// A daily series as it is sealed. A code opens a small door, and the door's keys open the cases.
//
// Keys form one-way chains that run backwards: through the years, the months of a year and the days of a month.
// A door holds three links (last year, last month, today), which lead to every earlier day and to no later one.
// No link depends on the series' range, so a series can be extended at either end.
import { derive, fromBase64, toBase64 } from '../../seal/format';
import type { Case } from './case';

/** What a case's code opens, or a day's secret. */
export interface SealedCase extends Case {
  /** Names its log of moves. It changes when the puzzle does, and not when only the wording does. */
  id: string;
}

/** What a code of a series opens. Dates are `YYYY-MM-DD`, so they compare as strings. */
export interface SeriesDoor {
  kind: 'series';
  title: string;
  /** Names the series for as long as it runs. Results are kept under this and a date. */
  group: string;
  /** The day number of `date`. */
  rank: number;
  from: string;
  to: string;
  /** The latest day that this door opens. With a code for each day, it is the day to go straight to. */
  date: string;
  /** The series has one code, so `date` is its last day, and the device's date says which days are open. */
  byDevice?: true;
  /** Links of the chains, in base64. */
  keys: Record<string, string>;
}

export const SERIES_YEARS = { first: 1970, last: 2199 } as const;
const DAY_MS = 86_400_000;

/** Days since 1970-01-01. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;

export const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** From 0 for Monday to 6 for Sunday. */
export const weekdayOf = (date: string): number => (dayNumber(date) + 3) % 7;

/** Both ends included. Empty when `to` is before `from`. */
export function datesBetween(from: string, to: string): string[] {
  const first = dayNumber(from);
  return Array.from({ length: Math.max(0, dayNumber(to) - first + 1) }, (_, at) => dateOf(first + at));
}

/** The date on the device's own calendar. */
const localDate = (now: Date): string =>
  dateOf(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS);

/** The last day that a door lets the player choose. With one code it may be before the series' first. */
export function latestOpenDate(door: SeriesDoor, now: Date): string {
  const today = localDate(now);
  return door.byDevice && today < door.date ? today : door.date;
}

/** Where the chains of years, months and days begin. */
const CHAIN_STARTS = [SERIES_YEARS.last, 12, 31];

const partsOf = (date: string): number[] => date.split('-').map(Number);

/** The links that follow from those known. A link is named by a year, a year and month, or a whole date. */
export class DayKeys {
  private constructor(private readonly links: Map<string, Uint8Array>) {}

  static fromRoot(root: Uint8Array): DayKeys {
    return new DayKeys(new Map([['', root]]));
  }

  static fromDoor({ keys }: SeriesDoor): DayKeys {
    return new DayKeys(new Map(Object.entries(keys).map(([name, link]) => [name, fromBase64(link)])));
  }

  /** What a day's case is sealed under. */
  secretOf(date: string): Uint8Array {
    return derive(this.link(partsOf(date)), 'series/case');
  }

  doorKeys(date: string): SeriesDoor['keys'] {
    const [year, month, day] = partsOf(date) as [number, number, number];
    const paths = [[year - 1], [year, month - 1], [year, month, day]];
    return Object.fromEntries(paths.map((path) => [path.join('-'), toBase64(this.link(path))]));
  }

  private link(path: number[]): Uint8Array {
    const name = path.join('-');
    const known = this.links.get(name);
    if (known) return known;
    if (!path.length) throw new RangeError('These keys do not open that day.');
    const [within, own] = [path.slice(0, -1), path.at(-1)!];
    const link =
      own < CHAIN_STARTS[within.length]!
        ? derive(this.link([...within, own + 1]), 'series/earlier')
        : derive(this.link(within), 'series/within');
    this.links.set(name, link);
    return link;
  }
}

/**
 * For `CaseHost.open`, which gives a `SealedCase`, or null for a day that this copy holds back.
 * @throws RangeError for a day after the door's
 */
export const daySecret = (door: SeriesDoor, date: string): string =>
  toBase64(DayKeys.fromDoor(door).secretOf(date));
