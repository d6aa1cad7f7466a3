import { type Case, solvingWalk } from '../mystery/play';

/** Full names throughout. */
export interface Solution {
  culprit: string;
  /** In the order that the player sees them. */
  cast: string[];
  /** In the order that the solver breaks them. */
  breakOrder: string[];
}

export function solutionOf(mystery: Case): Solution {
  const cast = mystery.suspects.map(({ name }) => name);
  return {
    culprit: cast[mystery.ending.culprit]!,
    cast,
    breakOrder: solvingWalk(mystery).steps.flatMap(({ action }) =>
      action.kind === 'confront' ? [cast[action.suspect]!] : [],
    ),
  };
}
