export { derive, replay } from './derive';
export { findSites } from './match';
export { orderOf, type OrderOptions, type PartialOrder } from './order';
export { Random } from './random';
export { GrammarError, rulesFor, type DefineRule } from './rule';
export type {
  Derivation,
  Edit,
  Element,
  Grammar,
  Graph,
  GraphEdge,
  GraphNode,
  Id,
  Match,
  Rule,
  RuleDefinition,
  Schema,
  Site,
  Stage,
  Step,
} from './types';
