import type { Measures } from '../mystery';
import type { SealedCase } from '../mystery/play/series';

/** One generated case, for the organiser's tools: a one-off case, or a day of a series. */
export interface CaseEntry {
  /** Only a day has one. */
  date?: string;
  /** What opens it: the day's own code, or the one in the definition. */
  code: string;
  seed: string;
  /** Of the whole case, words and all. */
  hash: string;
  readonly measures: Measures;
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
