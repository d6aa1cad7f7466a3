// Files in a game's folders that their author may believe to be in the game.
import { realpathSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isInside, mediaType } from '../compile/assets';
import { PUZZLE_FILE, filesBelow } from '../compile/discover';
import { type Problem, attempt, warningAt } from '../compile/problems';
import { readText, startOf } from '../compile/source';
import type { CompiledGame } from '../compile/types';

/** The type for `.ts` is a kind of video, but here it is always TypeScript. */
const MEDIA = /^(image|audio|video|font)\/(?!mp2t)/;

const AS_DRAFT = 'start its name with _ to keep it as a draft';

/** Editors add `.txt` unasked, and authors forget `.puzzle`. */
function isMisnamedChapter(path: string): boolean {
  if (PUZZLE_FILE.test(path) || !/\.(json[c5]?|puzzle|json\.txt)$/i.test(path)) return false;
  const text = attempt(
    () => readText(path),
    () => {}, // Then it is no chapter.
  );
  return text?.includes('"startNode"') ?? false;
}

/** Notes, licences and drawing programs' own files may lie among the assets, so only media and chapters count. */
export function strayFiles({ folders, usedFiles }: CompiledGame): Problem[] {
  const visited = new Set<string>();
  const files = [folders.game, folders.assets].flatMap((folder) => filesBelow(folder, visited));
  // A game's folder may also hold its own build or kit, whose pictures are not assets.
  const outputs = files
    .filter((path) => /^(game|walkthrough)\.html$/.test(basename(path)))
    .map((path) => dirname(path));
  const unused = files
    .filter((path) => MEDIA.test(mediaType(path)) && !usedFiles.has(path))
    .filter((path) => !outputs.some((folder) => folder !== folders.game && isInside(folder, path)))
    .filter((path) => statSync(path, { throwIfNoEntry: false }) && !usedFiles.has(realpathSync(path)))
    .map((path) => {
      const message = `Nothing names "${basename(path)}", so it is not in the game. Delete it, or ${AS_DRAFT}.`;
      return warningAt(startOf(path), 'unused-asset', message);
    });
  const unread = files.filter(isMisnamedChapter).map((path) => {
    const message = `"${basename(path)}" seems to hold chapters, and is not read. End its name with .puzzle.json, or ${AS_DRAFT}.`;
    return warningAt(startOf(path), 'unread-file', message);
  });
  return [...unused, ...unread];
}
