// Loading webpack keeps one core busy for as long as a dozen keys take, so the others start on the keys.
import { join } from 'node:path';
import { KeyRing } from '../build/keys';
import { PUZZLE_FILE, gameFolders, sourceFiles } from '../compile/discover';
import { attempt } from '../compile/problems';
import { readText } from '../compile/source';
import { showProgress } from './print';

// Guesses, made without a parser. A wrong one wastes a run; the loaders ask for the keys that are really needed.
const ID = /"id"\s*:\s*"([\da-f]{32})"/i;
const CODE = /(?<=")[a-z]{6,16}(?="\s*:\s*\{\s*"(?:startNode|nodes|title|aliases|releaseAt)")/gi;
const MOST_GUESSES = 32;

const textOf = (path: string): string =>
  attempt(
    () => readText(path),
    () => {}, // The build reports it.
  ) ?? '';

/** A key ring that is already at work on a game's first codes, until `signal` is aborted. */
export async function headStart(
  dir: string,
  cache: boolean,
  signal?: AbortSignal,
): Promise<KeyRing | undefined> {
  const folders = gameFolders(dir);
  const id = ID.exec(textOf(join(folders.game, 'game.json')))?.[1];
  if (!id) return undefined;
  const codes: string[] = [];
  for (const path of sourceFiles(folders).filter((each) => PUZZLE_FILE.test(each))) {
    if (codes.length < MOST_GUESSES)
      codes.push(...(textOf(path).match(CODE) ?? []).slice(0, MOST_GUESSES - codes.length));
  }
  const keys = new KeyRing(Buffer.from(id, 'hex'), { cache, onProgress: showProgress });
  await keys.anticipate(
    codes.map((code) => code.toUpperCase()),
    signal,
  );
  return keys;
}
