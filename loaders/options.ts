import type { Edition } from '../src/build/edition';
import type { KeyRing, Progress } from '../src/build/keys';
import type { Pages } from '../src/build/outputs';
import type { Review } from '../src/build/review';

/** What one compilation came to. `edition` and `pages` are there when nothing was wrong. */
export interface BuildResult extends Review {
  edition?: Edition;
  pages?: Pages;
  secretOf(code: string): Promise<Uint8Array>;
}

export interface PluginOptions {
  /** The game's folder, which holds `game.json`. Default: `puzzles`. */
  game?: string;
  /** Where assets are when they are not beside the file that names them. Default: `assets` in the game. */
  assets?: string;
  /**
   * - `game` (the default) writes `game.html`, `game.zip` and `site/`, and nothing else.
   * - `bundle` leaves the output to your own entries, and adds the sealed assets and `sealwax.json`.
   * - `live` hands the sealed game to `onResult`, for the dev server, which checks the story afterwards.
   * - `nothing` only reads and checks.
   */
  emit?: 'game' | 'bundle' | 'live' | 'nothing';
  /** The moment to build for, or `all` to hold nothing back. Default: now. */
  at?: Date | 'all';
  /** Fail rather than write an id or a lock file into the sources. */
  frozen?: boolean;
  /** Days whose records to drop from a lock file: `2027-03-14`, or `name:2027-03-14` for `name.mystery.ts`. */
  forget?: string[];
  /** Whether keys are cached between builds. Default: true. */
  cache?: boolean;
  /** Hears what was written and what was held back. Default: `console.log`. */
  log?(text: string): void;
  onProgress?: Progress;
  /** A ring that the command line has already set to work. It is used if it has the game's id. */
  keys?: KeyRing;
  /** Called after each compilation, when its output has been written. */
  onResult?(result: BuildResult): void;
}
