import { styleText } from 'node:util';
import type { Progress } from '../build/keys';
import { type Problem, formatProblem, isError, plural } from '../compile/problems';

/** Prints problems to standard error, and makes the process fail if any is an error. Returns whether none is. */
export function printProblems(problems: Problem[]): boolean {
  for (const problem of problems) {
    const { severity } = problem;
    const coloured = process.stderr.hasColors?.()
      ? styleText(isError(problem) ? 'red' : 'yellow', severity)
      : severity;
    console.error(`${formatProblem(problem).replace(`  ${severity}  `, `  ${coloured}  `)}\n`);
  }
  const errors = problems.filter(isError).length;
  if (problems.length)
    console.error(`${plural(errors, 'error')}, ${plural(problems.length - errors, 'warning')}.`);
  if (errors) process.exitCode = 1;
  return !errors;
}

const QUIET_MS = 1500;
let shownAt = performance.now();
let lineIsOpen = false;

/** Silent for short work. In a terminal it rewrites one line; in a log it adds a line now and then. */
export const showProgress: Progress = (task, done, total) => {
  const { stderr } = process;
  if (done === total) {
    if (lineIsOpen) stderr.write('\r\x1b[K');
    lineIsOpen = false;
  } else if (performance.now() - shownAt > (lineIsOpen ? 100 : QUIET_MS)) {
    shownAt = performance.now();
    lineIsOpen = Boolean(stderr.isTTY);
    stderr.write(lineIsOpen ? `\r${task}: ${done} of ${total}\x1b[K` : `${task}: ${done} of ${total}\n`);
  }
};
