// Between the builds of a watch, a save of one chapter in a file of many compiles and checks only that one.
import type { AssetFile, Assets } from './assets';
import { attempt } from './problems';
import type { CompiledChapter, CompiledFile } from './types';

/** A chapter that had no problem. It holds no position, so it stays true wherever in its file it moves. */
export interface Reusable extends Pick<CompiledChapter, 'content' | 'assets'> {
  json: string;
  /** What each name of an asset or a click map led to. */
  named: Map<string, AssetFile>;
}

/** `Assets` lasts as long as a watch does. Chapters are kept by their code. */
const kept = new WeakMap<Assets, Map<string, Reusable>>();

export function keep(assets: Assets, code: string, chapter: Reusable): void {
  kept.set(assets, (kept.get(assets) ?? new Map()).set(code, chapter));
}

/** The chapter as it was last compiled, if its source and all the files that it names are as they were. */
export function reuse(assets: Assets, code: string, json: string, file: CompiledFile): Reusable | undefined {
  const chapter = kept.get(assets)?.get(code);
  const isUnchanged = ([name, was]: [string, AssetFile]): boolean | undefined =>
    attempt(
      () => assets.describe(assets.find(name, file.path)) === was,
      () => {}, // Compiling afresh reports it.
    );
  if (chapter?.json !== json || ![...chapter.named].every(isUnchanged)) return undefined;
  for (const { path } of chapter.named.values()) file.usedFiles.add(path);
  return chapter;
}
