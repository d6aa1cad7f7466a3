import webpack from 'webpack';
import { devConfig } from '../../loaders';
import { showProgress } from './print';

export async function dev(game: string, flags: { assets?: string; port: number }): Promise<void> {
  // The options are our own, and compiling the schemas that would check them is an eighth of the time to start.
  process.env.SKIP_VALIDATION = 'y';
  const WebpackDevServer = require('webpack-dev-server') as typeof import('webpack-dev-server');
  const config = devConfig({ ...flags, game, onProgress: showProgress });
  await new WebpackDevServer(config.devServer!, webpack(config)).start();
  delete process.env.SKIP_VALIDATION; // An editor that the studio opens must not inherit it.
}
