// The saved game. docs/saves.md is the specification.
import type { Run } from '../../story/transcript';
import type { LoggedMove } from '../case-host';

export const SAVE_VERSION = 1;

/** The longest save that can be imported, in characters or bytes. */
export const MAX_SAVE_LENGTH = 20_000_000;

/** A value and when it was written, in milliseconds since 1970. */
export interface Stamped<T> {
  at: number;
  value: T;
}

export interface OpenedEntry {
  secret: string;
  /** When it was first opened, which orders the list. */
  first: number;
  code?: string;
  title?: string;
  group?: string;
  rank?: number;
  /** Its code has since become an alias, and the entry lives on under the chapter's new name. */
  moved?: boolean;
}

export interface Penalty {
  until: number;
  delay: number;
  /** Opens the chapter that gave it, and the ids of the nodes to show from there. */
  secret: string;
  nodes: string[];
}

/** What each table holds. `opened`, `runs` and `penalties` are keyed by the chapter's part name. */
export interface Values {
  opened: OpenedEntry;
  /** The path on show, then any others that imports have brought. */
  runs: Run[];
  flags: boolean;
  hints: number;
  penalties: Penalty;
  notes: unknown;
}

export type Tables = { [Name in keyof Values]: ReadonlyMap<string, Stamped<Values[Name]>> };

export interface Save extends Tables {
  version: number;
  game: string;
  /** When the player last started over; 0 for never. */
  era: number;
  solved: boolean;
  logs: ReadonlyMap<string, readonly LoggedMove[]>;
}

export function emptySave(game: string): Save {
  const none = new Map<string, never>();
  return {
    version: SAVE_VERSION,
    game,
    era: 0,
    solved: false,
    opened: none,
    runs: none,
    flags: none,
    hints: none,
    penalties: none,
    notes: none,
    logs: none,
  };
}

/** The time now, or just after `previous` if the clock has been put back. */
export function after(previous = 0): number {
  return Math.max(Date.now(), previous + 1);
}

export function putAll<Name extends keyof Values>(
  save: Save,
  name: Name,
  entries: [string, Values[Name]][],
): Save {
  if (!entries.length) return save;
  const table = new Map((save as Tables)[name]);
  for (const [key, value] of entries) table.set(key, { at: after(table.get(key)?.at), value });
  return { ...save, [name]: table };
}

export function put<Name extends keyof Values>(
  save: Save,
  name: Name,
  key: string,
  value: Values[Name],
): Save {
  return putAll(save, name, [[key, value]]);
}

/** The penalty that locks the game now, with its key. */
export function activePenalty(save: Save): [string, Stamped<Penalty>] | undefined {
  return [...save.penalties].find(([, { value }]) => value.until > Date.now());
}

export function endPenalty(save: Save, key: string): Save {
  return put(save, 'penalties', key, { ...save.penalties.get(key)!.value, until: 0 });
}

export function logMove(save: Save, id: string, move: unknown): Save {
  const log = save.logs.get(id) ?? [];
  return { ...save, logs: new Map(save.logs).set(id, [...log, { at: after(log.at(-1)?.at), move }]) };
}

/** Forgets everything but a penalty. */
export function startOver(save: Save): Save {
  return { ...emptySave(save.game), era: after(save.era), penalties: save.penalties };
}
