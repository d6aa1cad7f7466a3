import type { Unfairness } from '../errors';
import { bit, members, sizeOf } from '../play/bits';
import type { Case } from '../play/case';
import { answeringYes, fitting } from '../play/evidence';
import { bypassesPlan, confusable, isBalanced, type Split } from '../tells';

const fault = (counterexample: string): Unfairness => ({ criterion: 'F3', counterexample });

function* checkAnswers(mystery: Case): Generator<Unfairness> {
  const suspects = fitting(mystery);
  if (suspects === bit(mystery.ending.culprit)) return;
  yield fault(`The tells fit ${sizeOf(suspects)} of the suspects, and should fit the culprit alone.`);
}

export function* checkTells(mystery: Case): Generator<Unfairness> {
  const suspects = mystery.suspects.length;
  const splits = mystery.finds.flatMap((find): Split[] =>
    find.kind === 'tell' ? [{ question: find.question, yes: answeringYes(mystery, find.question) }] : [],
  );
  for (const group of confusable(splits, suspects)) {
    const numbers = members(group).map((suspect) => suspect + 1);
    yield fault(`No tell separates suspects ${numbers.join(' and ')}.`);
  }
  for (const [index, split] of splits.entries()) {
    if (!isBalanced(split, suspects))
      yield fault(`Tell ${index + 1} has fewer than two suspects on one side.`);
  }
  if (splits.filter(({ question }) => question[0] === 'trait').length > 1) {
    yield fault('More than one tell is a visible trait.');
  }
  if (bypassesPlan(splits, suspects)) {
    yield { criterion: 'F2', counterexample: 'The tells name the culprit without the plan.' };
  }
  yield* checkAnswers(mystery);
}

/** What is the same whoever is guilty: all but the tells' answers and the epilogue. */
function blameless({ finds, ending, ...rest }: Case): unknown[] {
  const questions = finds.map((find) => (find.kind === 'tell' ? [find.at, find.question, find.text] : find));
  return [...Object.keys(rest), ...Object.values(rest), ...questions, ending.errands];
}

/** Checks the case as it would be with each suspect guilty, in order. */
export function* checkEndings(endings: readonly Case[]): Generator<Unfairness> {
  const first = blameless(endings[0]!);
  const alike = (part: unknown, index: number): boolean =>
    part === first[index] || JSON.stringify(part) === JSON.stringify(first[index]);
  for (const [culprit, mystery] of endings.entries()) {
    const parts = blameless(mystery);
    if (mystery.ending.culprit !== culprit || parts.length !== first.length || !parts.every(alike)) {
      yield fault(
        `With suspect ${culprit + 1} guilty, more changes than the tells' answers and the epilogue.`,
      );
    }
    yield* checkAnswers(mystery);
  }
}
