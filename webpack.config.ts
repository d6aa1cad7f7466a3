import type { Configuration } from 'webpack';
import { devConfig, gameConfig } from 'sealwax/webpack';

export default (env: { WEBPACK_SERVE?: boolean }): Configuration =>
  env.WEBPACK_SERVE ? devConfig({ game: 'puzzles' }) : gameConfig({ game: 'puzzles', out: 'dist' });
