// What `import … from 'sealwax'` gives a `.mystery.ts` file. It loads neither the generator nor the settings.
export type { Budget, Difficulty } from './mystery/budget';
export { defineMystery, type Guest, type MysteryDefinition, type OwnRoom } from './mystery/definition';
export type { Look } from './mystery/play/look';
export { mysteryRule, type MysteryRule, type World } from './mystery/rules/world';
export type * from './mystery/setting';
export type { Daily } from './series/daily';
