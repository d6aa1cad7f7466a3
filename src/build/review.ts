import { checkGame } from '../check';
import { type Problem, byPosition } from '../compile/problems';
import type { Project } from '../compile/project';
import type { CompiledFile, CompiledGame } from '../compile/types';
import { sharedSeeds } from '../series/between';

/** A game as it was read, and everything that is wrong with it. */
export interface Review {
  project: Project;
  files: CompiledFile[];
  game: CompiledGame;
  /** In the order of the files. */
  problems: Problem[];
}

export function review(
  project: Project,
  files: CompiledFile[],
  more: Problem[] = [],
  check = checkGame,
): Review {
  const { game, problems } = project.join(files);
  return {
    project,
    files,
    game,
    problems: [...problems, ...more, ...sharedSeeds(files), ...check(game)].sort(byPosition),
  };
}
