import { type Problem, formatProblem, isError, plural } from '../compile/problems';
import type { Status } from './protocol';

const MOST_PRINTED = 20;

/** Leaves out the line, which every edit above it changes. */
const identity = ({ file, chapter, node, message }: Problem): string =>
  JSON.stringify([file, chapter, node, message]);

/** The problems that are new, and how the game stands. Empty when a save has changed nothing. */
export function describeChange(before: Status | undefined, { game, problems }: Status): string {
  const known = new Set(before?.problems.map(identity));
  const fresh = problems.filter((problem) => !known.has(identity(problem)));
  const isSameGame = JSON.stringify(before?.game?.versions) === JSON.stringify(game?.versions);
  if (!fresh.length && isSameGame && problems.length === before?.problems.length) return '';
  const errors = problems.filter(isError).length;
  const counts = `${plural(errors, 'error')}, ${plural(problems.length - errors, 'warning')}`;
  const shown = fresh.sort((a, b) => Number(isError(b)) - Number(isError(a))).slice(0, MOST_PRINTED);
  return [
    ...shown.map((problem) => `${formatProblem(problem)}\n`),
    `${new Date().toTimeString().slice(0, 8)}  ${problems.length ? counts : 'No problems'}.`,
  ].join('\n');
}
