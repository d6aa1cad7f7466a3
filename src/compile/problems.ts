import { distance } from 'fastest-levenshtein';

/** A place in a source file. Lines and columns count from 1. */
export interface Position {
  /** Relative to the working folder. */
  file: string;
  line: number;
  column: number;
  /** The line, with the place underlined. */
  excerpt?: string;
}

export interface Problem extends Position {
  severity: 'error' | 'warning';
  rule: string;
  /** The chapter's code. */
  chapter?: string;
  node?: string;
  message: string;
}

/** A fault in the user's input, which is shown without a stack trace. */
export class InputError extends Error {
  constructor(
    readonly rule: string,
    message: string,
  ) {
    super(message);
  }
}

export const isError = (problem: Problem): boolean => problem.severity === 'error';

export function errorAt(position: Position, rule: string, message: string): Problem {
  return { severity: 'error', rule, ...position, message };
}

export function warningAt(position: Position, rule: string, message: string): Problem {
  return { severity: 'warning', rule, ...position, message };
}

/** Runs `work`, handing an InputError to `report`. Anything else that it throws is a bug and goes on up. */
export function attempt<T>(work: () => T, report: (rule: string, message: string) => void): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    report(error.rule, error.message);
    return undefined;
  }
}

export function byPosition(a: Position, b: Position): number {
  return a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1;
}

export function formatProblem({ file, line, column, severity, message, rule, excerpt }: Problem): string {
  return `${file}:${line}:${column}  ${severity}  ${message} [${rule}]${excerpt ? `\n${excerpt}` : ''}`;
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** The closest of the candidates, if it is only a likely slip away. */
export function nearest(written: string, candidates: Iterable<string>): string | undefined {
  const wanted = written.toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.min(wanted.length, Math.max(3, Math.ceil(wanted.length / 2)));
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - wanted.length) >= bestDistance) continue;
    const apart = distance(wanted, candidate.toLowerCase());
    if (apart < bestDistance) [best, bestDistance] = [candidate, apart];
  }
  return best;
}

/** ` Did you mean "x"?`, or nothing. */
export function suggest(written: string, candidates: Iterable<string>): string {
  const best = nearest(written, candidates);
  return best === undefined ? '' : ` Did you mean "${best}"?`;
}
