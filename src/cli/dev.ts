import { headStart } from './head-start';
import { showProgress } from './print';

export async function dev(game: string, flags: { assets?: string; port: number }): Promise<void> {
  const keys = await headStart(game, true);
  const webpack = require('webpack') as typeof import('webpack');
  const { devConfig } = require('../../loaders') as typeof import('../../loaders');
  // The options are our own, and compiling the schemas that would check them is an eighth of the time to start.
  process.env.SKIP_VALIDATION = 'y';
  const WebpackDevServer = require('webpack-dev-server') as typeof import('webpack-dev-server');
  const config = devConfig({ ...flags, game, keys, onProgress: showProgress });
  await new WebpackDevServer(config.devServer!, webpack({ ...config, validate: false })).start();
  delete process.env.SKIP_VALIDATION; // An editor that the studio opens must not inherit it.
}
