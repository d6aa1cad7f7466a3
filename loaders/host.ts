import { pathToFileURL } from 'node:url';
import type { LoaderContext } from 'webpack';
import type { Progress } from '../src/build/keys';
import type { Project } from '../src/compile/project';
import type { CompiledFile } from '../src/compile/types';
import type { PluginOptions } from './options';

export const jsonLoader = require.resolve('json-loader');

/** An array of sealed strings, or its JSON. */
export type LoaderOutput = string[] | string;

/** What the plugin lends to a loader for one compilation. */
export interface LoaderHost {
  project: Project;
  options: PluginOptions;
  /** The moment to build for, in milliseconds since 1970. */
  at: number;
  onProgress?: Progress;
  /** Derives keys ahead of `deliver`. It gives up when the build is sure to fail. */
  prepareKeys(codes: string[]): Promise<void>;
  /**
   * Takes a compiled file, problems and all, and gives the loader's whole output.
   * Plaintext goes no other way, so webpack never holds any to cache, map or quote.
   */
  deliver(loader: SealwaxLoaderContext, file: CompiledFile): Promise<LoaderOutput>;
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
