import { existsSync } from 'node:fs';
import { type MysteryContext, compileMysteryFile } from '../src/series/compile';
import { lockPathOf } from '../src/series/lock';
import { evaluate } from './evaluate';
import { type LoaderOutput, type SealwaxLoaderContext, hostOf } from './host';
import type { PluginOptions } from './options';

function recording({ emit, frozen }: PluginOptions): MysteryContext['recording'] {
  const ships = (emit === 'game' || emit === 'bundle') && !process.env.WEBPACK_SERVE;
  if (!ships) return 'never';
  return frozen ? 'refuse' : 'write';
}

/**
 * `.mystery.ts` to a JSON array of sealed strings, for json-loader.
 * It is a pitch, so no loader before it sees the file or can hand on a source map.
 */
export async function pitch(this: SealwaxLoaderContext): Promise<LoaderOutput> {
  const { project, options, at, onProgress, prepareKeys, deliver } = hostOf(this);
  const lockPath = lockPathOf(this.resourcePath);
  if (existsSync(lockPath)) this.addDependency(lockPath);
  else this.addMissingDependency(lockPath);
  const file = await compileMysteryFile(this.resourcePath, {
    project,
    evaluate: (path) => evaluate(this, path),
    dependOnGame: () => this.addContextDependency(project.folders.game),
    prepareKeys,
    at,
    now: Date.now(),
    recording: recording(options),
    forget: options.forget ?? [],
    onProgress,
  });
  return deliver(this, file);
}
