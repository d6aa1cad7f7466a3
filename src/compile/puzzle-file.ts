import type { Assets } from './assets';
import { compileChapter } from './chapter';
import { isObject, readJson } from './json';
import { LIMITS } from './limits';
import { errorAt, plural } from './problems';
import type { CompiledFile } from './types';

export function emptyFile(path: string): CompiledFile {
  return { path, chapters: [], cases: [], brokenCodes: [], usedFiles: new Set(), problems: [] };
}

export const tooManyChapters = (count: number): string =>
  `There are ${plural(count, 'chapter')}, and the limit for a game is ${plural(LIMITS.chapters, 'chapter')}.`;

/** Reads a `.puzzle.json` file. Bad input never throws: it comes back as problems. */
export function compilePuzzleFile(path: string, assets: Assets, codeLength: number): CompiledFile {
  const file = emptyFile(path);
  const document = readJson(path, file.problems);
  if (!document) return file;
  const { value, locate } = document;
  const refuse = (rule: string, message: string): CompiledFile => {
    file.problems.push(errorAt(locate([]), rule, message));
    return file;
  };
  if (!isObject(value) || 'startNode' in value) {
    return refuse(
      'shape',
      'A chapter file is an object from code to chapter: { "LISTEN": { "startNode": …, "nodes": … } }.',
    );
  }
  const keys = Object.keys(value).filter((key) => key !== '$schema');
  if (keys.length > LIMITS.chapters) return refuse('limit', tooManyChapters(keys.length));
  for (const key of keys) compileChapter(key, value[key], { document, assets, codeLength, file });
  return file;
}
