// Runs authors' regexes where they can be stopped.
import { Script, createContext } from 'node:vm';
import { matches } from '../story/answers';
import type { Check } from '../story/types';

/** One answer that takes this much processor time here freezes a phone for about a second. */
export const STALL_MS = 250;

/** Answers are tried in runs of this length, and only one that is caught in the act gets the full time. */
const GLANCE_MS = 25;

/** A regex that is slow on many answers and stalls on none is left after this long. */
const PATIENCE_MS = 1500;

let stage: { context: { work?: () => void }; script: Script } | undefined;

const cpuMs = (): number => process.cpuUsage().user / 1000;

/** Whether `work` ends within this much processor time. Time lost to a busy machine does not count. */
export function endsWithin(milliseconds: number, work: () => void): boolean {
  stage ??= { context: createContext(), script: new Script('work()') };
  stage.context.work = work;
  for (let timeout = milliseconds + 10; ; timeout *= 2) {
    const started = cpuMs();
    try {
      stage.script.runInContext(stage.context, { timeout });
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      if (cpuMs() - started >= milliseconds) return false;
    }
  }
}

/** The first of the answers on which a check stalls. */
export function findStall(check: Check, answers: string[]): string | undefined {
  const started = cpuMs();
  let at = 0;
  const tryRest = (): void => {
    for (; at < answers.length; at++) matches(check, answers[at]!);
  };
  while (at < answers.length && cpuMs() - started < PATIENCE_MS && !endsWithin(GLANCE_MS, tryRest)) {
    const suspect = answers[at++];
    if (suspect !== undefined && !endsWithin(STALL_MS, () => matches(check, suspect))) return suspect;
  }
  return undefined;
}
