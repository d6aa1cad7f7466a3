import type { Compilation, WebpackError } from 'webpack';
import type { Review } from '../src/build/review';
import { type Problem, errorAt } from '../src/compile/problems';
import { startOf } from '../src/compile/source';

/** The errors that webpack raised itself, as problems. */
export function foreignProblems({ errors }: Compilation, { project }: Review): Problem[] {
  return (errors as WebpackError[])
    .filter((error) => !('problem' in error))
    .map(({ module, message }) =>
      errorAt(startOf(module?.nameForCondition() ?? project.settings.path), 'webpack', message),
    );
}
