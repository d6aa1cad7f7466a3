import { createHmac } from 'node:crypto';
import { Random } from '../grammar';
import { type Budget, budgetConflicts, fullBudget } from './budget';
import type { CaseOptions } from './definition';
import { UnfairCaseError } from './errors';
import { checkFairness } from './fairness';
import { checkEndings } from './fairness/culprit';
import { measureCase, type Measures, type Solution } from './measures';
import type { Case } from './play/case';
import { solvingWalk } from './play/next';
import { Dealer } from './prose/dealer';
import { dress } from './prose/dress';
import type { Setting } from './setting';
import { SETTINGS } from './settings';
import { growSkeleton } from './skeleton';

export interface GeneratedCase {
  case: Case;
  /** With its defaults filled in. */
  budget: Budget;
  measures: Measures;
  solution: Solution;
}

export const budgetOf = ({ budget, cast, rooms }: CaseOptions): Budget =>
  fullBudget(budget, cast?.length, rooms?.length);

export function settingOf({ setting = 'manor', prose = {} }: CaseOptions): Setting {
  const own = Object.entries(prose).filter(([, value]) => value !== undefined);
  return { ...(typeof setting === 'string' ? SETTINGS[setting] : setting), ...Object.fromEntries(own) };
}

/** A stream of its own for each purpose, none of which says anything about the key or another stream. */
export const streamFor = (key: Uint8Array, purpose: string): Random =>
  Random.fromSeed(createHmac('sha256', key).update(purpose).digest());

/**
 * Makes a fair case from options that have passed `definitionSchema`, and a secret 32-byte key. The case has
 * passed every check. In a series, `turn` counts the earlier days that used the same setting (a third of
 * the day's number will do), and keeps one week's cases from sharing sentences.
 *
 * @throws UnfairCaseError if a bounded search finds no fair case, and RuleError if an author's rule fails.
 */
export function generateCase(options: CaseOptions, key: Uint8Array, turn?: number): GeneratedCase {
  const budget = budgetOf(options);
  const [conflict] = budgetConflicts(budget);
  if (conflict)
    throw new UnfairCaseError({
      criterion: 'Budget',
      counterexample: `"${conflict.field}" ${conflict.message}.`,
    });

  const skeleton = growSkeleton(budget, options.rules ?? [], streamFor(key, 'structure'));
  const endings = dress(skeleton, settingOf(options), options, new Dealer(streamFor(key, 'prose'), turn));
  const walk = solvingWalk(endings[0]!);
  const [fault] = [...checkFairness(endings[0]!, budget, walk), ...checkEndings(endings)];
  if (fault) throw new UnfairCaseError(fault);

  // Only now is anyone guilty, and nothing after this can reject the case.
  const mystery = endings[streamFor(key, 'culprit').int(0, budget.suspects - 1)]!;
  return { case: mystery, budget, ...measureCase(mystery, walk) };
}
