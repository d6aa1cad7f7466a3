import type { CaseEntry } from '../series/entry';
import type { Chapter } from '../story/types';
import type { AssetFile } from './assets';
import type { Locate } from './json';
import type { Position, Problem } from './problems';
import type { Settings } from './settings';

/** A code as its author wrote it down. */
export interface CodeClaim {
  /** In capitals. */
  code: string;
  position(): Position;
  /** For a code that was drawn and not written: "the day 2027-03-14". */
  owner?: string;
}

/** Anything that a code opens. Sealing, timed release and the check for clashing codes treat them all alike. */
export interface Openable<Content extends { kind: string } = { kind: string }> {
  /** Its own code, then its aliases. */
  codes: [CodeClaim, ...CodeClaim[]];
  title?: string;
  /** Milliseconds since 1970. Before then, none of this is in a build. */
  releaseAt?: number;
  /** The JSON that is sealed under the code. */
  content: Content;
  /** Files that ship with it. */
  assets: AssetFile[];
  /** Further JSON that ships with it, each sealed under a secret that the content leads to. */
  extras?: { secret: Uint8Array; content: unknown; releaseAt?: number }[];
}

export interface CompiledChapter extends Openable<Chapter> {
  code: string;
  /**
   * Finds a field as the author wrote it, from the chapter down: `['nodes', id, 'options', 2, 'goto']`. Options
   * and responses keep their written order, and `clickActions` is found by `ClickAction.colour`.
   */
  locate: Locate;
}

/** A generated case, or a day or the whole of a series. */
export interface CompiledCase extends Openable {
  /** The global flag that solving it sets. */
  setsFlag?: string;
  /** Whether solving it marks the game as solved. */
  completes?: boolean;
  /** Its case, or every day of a series that has one code. Across a game, no entry is listed twice. */
  entries: CaseEntry[];
}

/** What one `.puzzle.json` or `.mystery.ts` file holds. Whatever has an error is left out of the lists. */
export interface CompiledFile {
  path: string;
  chapters: CompiledChapter[];
  cases: CompiledCase[];
  /** The codes of what was left out, so that clashes are still found. */
  brokenCodes: CodeClaim[];
  /** Real paths of the assets and click maps that it names. */
  usedFiles: Set<string>;
  problems: Problem[];
  /** Writes to the sources (a lock file). Only a build that has found no error calls it, before its output. */
  record?(): void;
  /** Sentences for the build to print when it has succeeded. */
  notices?: string[];
  /** The dates whose records `--forget` dropped. */
  forgotten?: string[];
}

export interface GameFolders {
  /** Both absolute. */
  game: string;
  assets: string;
}

export interface CompiledGame {
  folders: GameFolders;
  settings: Settings;
  chapters: CompiledChapter[];
  cases: CompiledCase[];
  /** Real paths of every file that a chapter or `game.json` names. */
  usedFiles: Set<string>;
  /** False when errors left something out, so that nothing can be concluded about the game as a whole. */
  whole: boolean;
}
