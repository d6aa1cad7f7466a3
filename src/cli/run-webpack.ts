import { promisify } from 'node:util';
import webpack, { type Configuration, type Stats } from 'webpack';
import { type BuildResult, type GameOptions, gameConfig } from '../../loaders';
import { errorAt } from '../compile/problems';
import { startOf } from '../compile/source';
import { showProgress } from './print';

const compile = promisify<Configuration, Stats | undefined>(webpack);

/** Runs one build. Errors of webpack's own come back among the problems. */
export async function runWebpack(options: GameOptions): Promise<BuildResult> {
  let result!: BuildResult;
  const stats = await compile(
    gameConfig({ onProgress: showProgress, ...options, onResult: (given) => (result = given) }),
  );
  for (const error of stats!.compilation.errors as webpack.WebpackError[]) {
    if ('problem' in error) continue;
    const path = error.module?.nameForCondition() ?? result.project.settings.path;
    result.problems.push(errorAt(startOf(path), 'webpack', error.message));
  }
  return result;
}
