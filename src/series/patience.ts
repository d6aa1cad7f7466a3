// An author's code runs on the build's own thread, where an endless loop would hang the dev server for good.
import { type Context, createContext, runInContext } from 'node:vm';
import { LIMITS } from '../compile/limits';

export class OverdueError extends Error {
  constructor() {
    super(
      `This was stopped after running for ${LIMITS.authorCodeMs / 1000} seconds. Look for a loop that never ends.`,
    );
  }
}

let context: Context | undefined;

/** @throws OverdueError when the work is cut short, in which case none of its `finally` blocks has run */
export function withinPatience<T>(work: () => T): T {
  context ??= createContext();
  context.work = work;
  try {
    return runInContext('work()', context, { timeout: LIMITS.authorCodeMs, displayErrors: false });
  } catch (error) {
    const isOverdue = (error as NodeJS.ErrnoException | undefined)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    throw isOverdue ? new OverdueError() : error;
  }
}
