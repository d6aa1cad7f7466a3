import { pathToFileURL } from 'node:url';
import type { LoaderContext } from 'webpack';
import type { Progress } from '../src/build/keys';
import type { Project } from '../src/compile/project';
import type { CompiledFile } from '../src/compile/types';
import type { PluginOptions } from './options';

/** What the plugin lends to a loader for one compilation. */
export interface LoaderHost {
  project: Project;
  options: PluginOptions;
  /** The moment to build for, in milliseconds since 1970. */
  at: number;
  onProgress?: Progress;
  /**
   * Takes a compiled file, problems and all, and gives the loader's whole output: a JSON array of sealed strings.
   * Plaintext goes no other way, so webpack never holds any to cache, map or quote.
   */
  deliver(loader: SealwaxLoaderContext, file: CompiledFile): Promise<string>;
}

export type SealwaxLoaderContext = LoaderContext<unknown> & { sealwax?: LoaderHost };

export function hostOf(loader: SealwaxLoaderContext): LoaderHost {
  if (loader.sealwax) return loader.sealwax;
  const error = new Error(
    'The Sealwax loaders need SealwaxPlugin, which checks that nothing ships unsealed. Add it to "plugins".',
  );
  throw Object.assign(error, { hideStack: true });
}

/** A request for a file whatever its path holds: `!`, `?` and `#` all mean something to webpack. */
export const requestFor = (path: string): string =>
  pathToFileURL(path)
    .href.replaceAll('!', '%21')
    .replace(/%23|%3F/g, '%00$&');
