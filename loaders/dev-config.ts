import type { Compiler, Configuration } from 'webpack';
import { gameFolders } from '../src/compile/discover';
import type { GameFolders } from '../src/compile/types';
import type { Session } from '../src/dev/session';
import { gameConfig } from './config';
import type { PluginOptions } from './options';
import { foreignProblems } from './webpack-problems';

export interface DevOptions extends Pick<PluginOptions, 'game' | 'assets' | 'log' | 'onProgress' | 'keys'> {
  /** On 127.0.0.1. Default: 8080. */
  port?: number;
}

/** Long enough to join the writes of one save. A save that takes longer costs one more build, and no more. */
const SETTLE_MS = 3;

/** webpack stops watching after an exception, such as that of a file which vanishes while it is being read. */
function keepWatching(compiler: Compiler, folders: GameFolders, session: Session): void {
  const compile = compiler.compile.bind(compiler);
  compiler.compile = (done) => {
    try {
      compile(done);
    } catch (error) {
      done(error as Error);
    }
  };
  compiler.hooks.failed.tap('Sealwax', (error) => {
    session.fail(error);
    compiler.watching?.watch([], [folders.game, folders.assets], []);
  });
}

/** A whole webpack configuration for webpack-dev-server: the game with live reload, and the studio. */
export function devConfig({ port = 8080, log = console.log, ...options }: DevOptions = {}): Configuration {
  // Loaded here, so that a build does not pay for them.
  const { Session } = require('../src/dev/session') as typeof import('../src/dev/session');
  const { serverOptions } = require('../src/dev/server') as typeof import('../src/dev/server');
  const folders = gameFolders(options.game ?? 'puzzles', options.assets);
  const session = new Session(folders, log);
  let result: Parameters<Session['accept']>[0];
  const config = gameConfig({
    ...options,
    log,
    emit: 'live',
    at: 'all',
    onResult: (given) => (result = given),
  });
  const follow = (compiler: Compiler): void => {
    keepWatching(compiler, folders, session);
    compiler.hooks.watchRun.tap('Sealwax', session.cancelChecks);
    compiler.hooks.done.tapPromise('Sealwax', ({ compilation }) =>
      session.accept({ ...result, problems: [...result.problems, ...foreignProblems(compilation, result)] }),
    );
  };
  return {
    ...config,
    plugins: [...config.plugins!, follow],
    cache: { type: 'memory' },
    watchOptions: { aggregateTimeout: SETTLE_MS, ignored: /[\\/](\.git|node_modules)[\\/]/ },
    devServer: serverOptions(session, port, log),
    stats: 'none',
    infrastructureLogging: { level: 'warn' },
  };
}
