import webpack from 'webpack';
import WebpackDevServer from 'webpack-dev-server';
import { devConfig } from '../../loaders';
import { showProgress } from './print';

export async function dev(game: string, flags: { assets?: string; port: number }): Promise<void> {
  const config = devConfig({ ...flags, game, onProgress: showProgress });
  await new WebpackDevServer(config.devServer!, webpack(config)).start();
}
