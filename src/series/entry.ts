import type { SealedCase } from '../mystery/play/series';

/** A case's size and difficulty, as they were measured when it was made. */
export interface CaseMeasures {
  suspects: number;
  rooms: number;
  depth: number;
  herrings: number;
  planWidth: number;
  planHeight: number;
  /** The lowest tier of the graded solver that solves it. */
  tier: number;
  /** The graded solver's steps. */
  steps: number;
  /** D. */
  difficulty: number;
}

/** One generated case, for the organiser's tools: a one-off case, or a day of a series. */
export interface CaseEntry {
  /** Only a day has one. */
  date?: string;
  /** What opens it: the day's own code, or the one in the definition. */
  code: string;
  seed: string;
  /** Of the whole case, words and all. */
  hash: string;
  measures: CaseMeasures;
  /** `frozen` and `recorded` cases come from the lock file. A `recorded` one is made again if its inputs change. */
  status: 'new' | 'recorded' | 'frozen';
  /** The case as it is sealed, solution and all (see `solutionOf`). Each call parses it afresh. */
  read(): SealedCase;
  /**
   * What the definition would make of another seed, checked like any case, and never recorded or shipped.
   * @throws InputError when it can't be made
   */
  withSeed(seed: string): CaseEntry;
}
