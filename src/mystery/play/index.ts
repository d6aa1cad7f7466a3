// All that the browser needs to play a case. It is pure: no DOM, no Node, no generator.
export { idleErrand, loopIn } from './board';
export * from './case';
export * from './hints';
export * from './look';
export {
  accusationOpen,
  type Action,
  attempt,
  type Board,
  boardOpen,
  MAX_STRIKES,
  mergeMoves,
  type Move,
  replay,
  START,
  type State,
} from './rules';
export { solvingWalk } from './next';
export * from './strings';
export * from './views';
export { capitalised, personOf, plainText } from './words';
