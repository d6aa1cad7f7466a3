// The generator, as the build uses it. The browser imports only ./play.
export { type Budget, budgetForWeekday } from './budget';
export type { CaseOptions, MysteryDefinition } from './definition';
export { type Criterion, RuleError, UnfairCaseError, type Unfairness } from './errors';
export { checkFairness } from './fairness';
export { budgetOf, generateCase, type GeneratedCase, streamFor } from './generate';
export { measureCase, type Measures, type Solution } from './measures';
export { budgetSchema, checkOptions, definitionSchema, definitionShape } from './schema';
export { SETTING_IDS, type SettingId } from './settings';
