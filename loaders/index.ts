// `sealwax/webpack`
export { type GameOptions, gameConfig, mysteryLoader, puzzleLoader, rules } from './config';
export { type DevOptions, devConfig } from './dev-config';
export type { BuildResult, PluginOptions } from './options';
export { SealwaxPlugin } from './plugin';
