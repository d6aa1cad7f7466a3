import { resolve } from 'node:path';
import type { Configuration, EntryObject, RuleSetRule } from 'webpack';
import { MYSTERY_FILE, PUZZLE_FILE, gameFolders, sourceFiles } from '../src/compile/discover';
import { jsonLoader, requestFor } from './host';
import type { PluginOptions } from './options';
import { SealwaxPlugin } from './plugin';

export const puzzleLoader = require.resolve('./puzzle-loader');
export const mysteryLoader = require.resolve('./mystery-loader');

/** For `module.rules`. Importing a file that they match gives an array of sealed strings. */
export const rules: RuleSetRule[] = [
  { test: PUZZLE_FILE, type: 'javascript/auto', use: [jsonLoader, puzzleLoader] },
  { test: MYSTERY_FILE, type: 'javascript/auto', use: [jsonLoader, mysteryLoader] },
];

export interface GameOptions extends PluginOptions {
  /** The folder to write to. Default: `dist`. */
  out?: string;
  /** Build these sources alone, in place of all that the game's folder holds. */
  only?: string[];
}

/** A whole webpack configuration that builds a game's folder. */
export function gameConfig({ out = 'dist', only, ...options }: GameOptions = {}): Configuration {
  const folders = gameFolders(options.game ?? 'puzzles', options.assets);
  return {
    mode: 'none', // The bundle itself never ships, so nothing is spent on optimising it.
    // A function, so that a watch notices new files.
    entry: async (): Promise<EntryObject> => {
      const requests = (only ?? sourceFiles(folders)).map(requestFor);
      return requests.length ? { game: requests } : {};
    },
    output: { path: resolve(out) },
    // Sealed strings import nothing, so parsing them as JavaScript would only cost time and memory.
    module: {
      rules,
      noParse: (request) => request.includes(puzzleLoader) || request.includes(mysteryLoader),
    },
    experiments: { css: false, html: false, typescript: false, asyncWebAssembly: false },
    resolve: { symlinks: false },
    resolveLoader: { useSyncFileSystemCalls: true }, // Otherwise each look at the disk queues behind a key's run.
    plugins: [new SealwaxPlugin(options)],
    devServer: false as never, // Left to its defaults it would listen on every interface. `devConfig` is the way to serve.
    devtool: false,
    performance: false,
    stats: 'errors-warnings',
  };
}
