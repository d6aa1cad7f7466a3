import { promisify } from 'node:util';
import webpack, { type Configuration, type Stats } from 'webpack';
import { type BuildResult, type GameOptions, gameConfig } from '../../loaders';
import { foreignProblems } from '../../loaders/webpack-problems';
import { showProgress } from './print';

const compile = promisify<Configuration, Stats | undefined>(webpack);

/** Runs one build. Errors of webpack's own come back among the problems. */
export async function runWebpack(options: GameOptions): Promise<BuildResult> {
  let result!: BuildResult;
  const stats = await compile({
    ...gameConfig({ onProgress: showProgress, ...options, onResult: (given) => (result = given) }),
    validate: false,
  });
  result.problems.push(...foreignProblems(stats!.compilation, result));
  return result;
}
