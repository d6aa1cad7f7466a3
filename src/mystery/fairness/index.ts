// The fairness table, checked on a case as it is sealed and by the rules of play that the player runs.
import { type Budget, DIFFICULTIES, tierOf } from '../budget';
import type { Unfairness } from '../errors';
import { sizeOf } from '../play/bits';
import type { Case } from '../play/case';
import { solvingWalk, type Walk } from '../play/next';
import { attempt } from '../play/rules';
import type { Tier } from '../play/solver';
import { checkCoherence } from './coherence';
import { checkTells } from './culprit';
import { checkCounts, checkLocks, countsOf } from './locks';
import { checkPlan } from './plan';

export const secretsOf = (mystery: Case): number[] => mystery.suspects.map(({ secret }) => secret);

/** The walk always uses the lowest tier that will do, so the tier below this one gets stuck. */
export const tierOfWalk = ({ steps }: Walk): Tier => Math.max(...steps.map(({ tier = 1 }) => tier)) as Tier;

/**
 * One walk stands for every reachable state. Evidence is never lost and more of it never blocks a deduction, so
 * from any state the first step of this walk that has not been taken yet can be taken.
 */
function* checkWalk(mystery: Case, { steps, end }: Walk): Generator<Unfairness> {
  const broken = `${sizeOf(end.opened.suspect)} of ${mystery.suspects.length} suspects`;
  if (end.outcome !== 'solved' || !end.scored) {
    yield {
      criterion: 'F4',
      counterexample: `With ${broken} broken, the solver has no next step that succeeds.`,
    };
  }
  const accusation = { kind: 'accuse', suspect: mystery.ending.culprit } as const;
  const early = steps.findIndex(
    ({ action, before }) => action.kind !== 'accuse' && attempt(mystery, before, accusation, 0),
  );
  if (early >= 0)
    yield { criterion: 'F4', counterexample: `An accusation is heard after only ${early} moves.` };
}

/** Every way in which a case is not fair; none if it is. With a budget, also that the case meets it. */
export function checkFairness(mystery: Case, budget?: Budget, walk?: Walk): Unfairness[] {
  const secrets = secretsOf(mystery);
  const faults = [
    ...checkLocks(mystery, secrets),
    ...checkCoherence(mystery),
    ...checkPlan(mystery),
    ...checkTells(mystery),
  ];
  walk ??= solvingWalk(mystery);
  faults.push(...checkWalk(mystery, walk));
  if (!budget) return faults;
  faults.push(...checkCounts(countsOf(mystery, secrets), budget));
  const tier = tierOfWalk(walk);
  if (tier !== tierOf(budget.difficulty)) {
    const counterexample = `"difficulty" is ${budget.difficulty} in the budget, and ${DIFFICULTIES[tier - 1]} in the case.`;
    faults.push({ criterion: 'Budget', counterexample });
  }
  return faults;
}
