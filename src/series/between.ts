// What can be seen only when all of a game's mysteries are side by side.
import { type Problem, isError, warningAt } from '../compile/problems';
import { startOf } from '../compile/source';
import type { CompiledFile } from '../compile/types';

/** Two files with one seed draw the same culprits, so solving one gives the other away. */
export function sharedSeeds(files: CompiledFile[]): Problem[] {
  const first = new Map<string, string>();
  return files.flatMap(({ path, cases }) => {
    const keys = cases.flatMap(({ entries }) =>
      entries.map(({ seed, date }) => JSON.stringify([seed, date])),
    );
    const twin = keys.map((key) => first.get(key)).find(Boolean);
    for (const key of keys) first.set(key, path);
    if (!twin) return [];
    const message = `This has the same seed as ${startOf(twin).file}, so their cases are alike. Give it a "seed" of its own.`;
    return warningAt(cases[0]!.codes[0].position(), 'shared-seed', message);
  });
}

export function notForgotten(wishes: string[], files: CompiledFile[], settingsPath: string): Problem[] {
  if (files.some(({ problems }) => problems.some(isError))) return [];
  const forgotten = files.flatMap((file) => file.forgotten ?? []);
  return wishes
    .filter((wish) => !forgotten.some((date) => wish.endsWith(date)))
    .map((wish) =>
      warningAt(startOf(settingsPath), 'forget', `No lock file has a record of ${wish} to forget.`),
    );
}
