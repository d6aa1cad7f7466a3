export type Criterion = 'F1' | 'F2' | 'F3' | 'F4' | 'Plan' | 'Coherence' | 'Budget';

/** One way in which a case is not fair. */
export interface Unfairness {
  criterion: Criterion;
  /** A whole sentence. It names rooms, suspects and secrets by number, and so spoils nothing. */
  counterexample: string;
}

const MEANINGS: Record<Criterion, string> = {
  F1: 'each key can be reached without opening its own lock',
  F2: 'everything can be reached, and nothing goes round the accusation',
  F3: 'the evidence fits exactly one culprit',
  F4: 'there is always a next step that needs no guess',
  Plan: 'the plan branches, has depth, and has one answer',
  Coherence: 'the parts of the case agree',
  Budget: 'the case is the size that was asked for',
};

/** No fair case could be made from a definition, or a case failed its checks. */
export class UnfairCaseError extends Error implements Unfairness {
  override name = 'UnfairCaseError';
  readonly criterion: Criterion;
  readonly counterexample: string;

  constructor({ criterion, counterexample }: Unfairness, attempts?: number) {
    const lead = attempts ? `No fair case was found in ${attempts} tries. Most failed` : 'The case fails';
    super(`${lead} ${criterion} (${MEANINGS[criterion]}). ${counterexample}`);
    this.criterion = criterion;
    this.counterexample = counterexample;
  }
}

/** A rule of the author's own threw, or left a graph that is not a house. */
export class RuleError extends Error {
  override name = 'RuleError';
}
