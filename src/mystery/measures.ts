import { secretsOf, tierOfWalk } from './fairness';
import { type Counts, countsOf } from './fairness/locks';
import { planShape } from './fairness/plan';
import { hasBit, sizeOf } from './play/bits';
import type { Case } from './play/case';
import { planOf } from './play/evidence';
import { solvingWalk, type Walk } from './play/next';
import { prove } from './play/proof';
import { proved } from './play/reach';
import type { Tier } from './play/solver';

/** What can be said of a case without spoiling it. */
export interface Measures extends Counts {
  setting: string;
  planWidth: number;
  planHeight: number;
  clues: number;
  /** The lowest tier of the graded solver that solves it. */
  tier: Tier;
  /** The solver's pencil steps, over all confrontations. */
  steps: number;
  /** Those steps, each counted as many times as the tier of its confrontation. */
  effort: number;
  /** D = log2(b) + Σ log2(a_k) + d + L/|V|, to two decimals. */
  difficulty: number;
  par: number;
}

export interface Solution {
  culprit: string;
  /** Names, in the order that the player sees them. */
  cast: string[];
  /** Names, in the order that the solver breaks them. */
  breakOrder: string[];
}

/** Works from the case alone, so that one from a lock file can be measured too. */
export function measureCase(
  mystery: Case,
  walk: Walk = solvingWalk(mystery),
): { measures: Measures; solution: Solution } {
  const secrets = secretsOf(mystery);
  const counts = countsOf(mystery, secrets);
  const { width, height } = planShape(planOf(mystery));
  const breaks = walk.steps.flatMap(({ action, tier = 1, before }) =>
    action.kind === 'confront'
      ? {
          suspect: action.suspect,
          tier,
          steps: prove(mystery, before.opened, action.suspect, tier).steps.length,
        }
      : [],
  );
  const reached = walk.steps.map(({ before }) => ({
    proofs: proved(mystery, before.opened),
    silent: counts.suspects - sizeOf(before.opened.suspect),
  }));
  const choices = secrets.reduce(
    (product, secret) => product * (reached.find(({ proofs }) => hasBit(proofs, secret))?.silent ?? 1),
    counts.suspects,
  );
  const difficulty = Math.log2(choices) + counts.depth + walk.end.moves / counts.rooms;
  const cast = mystery.suspects.map(({ name }) => name);
  return {
    measures: {
      setting: mystery.setting,
      ...counts,
      planWidth: width,
      planHeight: height,
      clues: mystery.finds.filter(({ kind }) => kind === 'clue').length,
      tier: tierOfWalk(walk),
      steps: breaks.reduce((sum, { steps }) => sum + steps, 0),
      effort: breaks.reduce((sum, { steps, tier }) => sum + steps * tier, 0),
      difficulty: Math.round(difficulty * 100) / 100,
      par: mystery.par,
    },
    solution: {
      culprit: cast[mystery.ending.culprit]!,
      cast,
      breakOrder: breaks.map(({ suspect }) => cast[suspect]!),
    },
  };
}
