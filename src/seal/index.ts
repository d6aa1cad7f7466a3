// `sealwax/open`: what a player of your own needs in order to open sealed strings.
export { ARGON2, fromBase64, nameOfSealed, normaliseCode, partName } from './format';
export { DamagedError, open } from './open';
export { unpack } from './phrasebook';
export type * from '../story/types';
