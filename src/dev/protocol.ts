// What the dev server tells the pages that it serves. All of it is spoilers.
import type { Problem } from '../compile/problems';
import type { CaseEntry } from '../series/entry';
import type { Solution } from '../mystery/measures';

/** Something that a code opens. */
export interface Entry {
  kind: 'chapter' | 'case';
  code: string;
  /** Opens it in the player (base64). */
  secret: string;
  title?: string;
  file: string;
  releaseAt?: number;
  /** Of a day of a series that has its own code. */
  date?: string;
  /** Changes with its content. */
  version: string;
  /** A hash of a chapter's node ids, by which it is known under a new code. */
  outline?: string;
}

/** Hashes that tell a page how much of it is out of date. */
export interface Versions {
  /** The HTML around the game, less its styles. */
  page: string;
  style: string;
  parts: string;
}

/** The last build that had no error. */
export interface LiveGame {
  title: string;
  versions: Versions;
  entries: Entry[];
  /** Every global flag that the game names. */
  flags: string[];
}

export interface Status {
  game?: LiveGame;
  /** Of the latest build. */
  problems: Problem[];
  /** Whether the latest build failed, so that `game` is behind the sources. */
  isBehind: boolean;
}

/** Picks a generated case. With a `seed`, it asks what the definition would make of that seed. */
export interface CaseQuery {
  code: string;
  date?: string;
  seed?: string;
}

export interface CaseReport extends Pick<CaseEntry, 'date' | 'seed' | 'status' | 'measures'> {
  title: string;
  /** Opens this very case in the player. */
  secret: string;
  /** Every day under the same code. */
  dates: string[];
  culprit: Solution['culprit'];
  /** In the order that the solver breaks them. */
  suspects: { name: string; role: string; secret: string }[];
  epilogue: string[];
}

/** The type of our messages on webpack-dev-server's socket. */
export const STATUS_MESSAGE = 'sealwax';
