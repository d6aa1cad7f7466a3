// Runs the generator, and tells its refusals in the author's terms.
import { InputError, type Problem, errorAt } from '../compile/problems';
import { RuleError, UnfairCaseError, checkFairness, generateCase } from '../mystery';
import type { Case } from '../mystery/play';
import { type CaseRecord, ONE_OFF, digest, makeRecord } from './lock';
import { OverdueError, withinPatience } from './patience';
import type { Definition } from './read-definition';
import type { Recipes } from './recipe';

/** A case that could not be made. */
export class CaseError extends InputError {
  constructor(readonly problem: Problem) {
    super(problem.rule, problem.message);
  }
}

const WORDS = new Set(['text', 'name', 'sentence', 'explanation']);

/** All that a log of moves depends on. */
function logicOf({ suspects, finds, notes, passages, boxes, ending }: Case): string {
  return JSON.stringify([
    suspects.map(({ secret, traits }) => [secret, traits]),
    finds.map((find) => Object.entries(find).filter(([field]) => !WORDS.has(field))),
    notes.map(({ needs }) => needs.map(({ from }) => from)),
    passages,
    boxes.map(({ password }) => password),
    ending.culprit,
  ]);
}

function problemOf(
  error: unknown,
  { fields, locate, explain }: Definition,
  date: string,
): Problem | undefined {
  if (error instanceof OverdueError) return errorAt(locate(['rules'], { key: true }), 'limit', error.message);
  const thrown = explain((error as Error | undefined)?.cause) ?? explain(error);
  if (thrown) return thrown;
  if (!(error instanceof UnfairCaseError || error instanceof RuleError)) return undefined;
  const ownBudget = error instanceof UnfairCaseError && fields.daily?.budgets[date];
  const culprit = ownBudget ? ['daily', 'budgets', date] : fields.rules?.length ? ['rules'] : ['budget'];
  const message = date === ONE_OFF ? error.message : `The case for ${date} can't be made. ${error.message}`;
  return errorAt(locate(culprit, { key: true }), error instanceof RuleError ? 'rule' : 'unfair', message);
}

/**
 * The generator checks a case in all its endings, before anyone is guilty. One that `ships` is checked once more,
 * as the very text that is recorded and sealed.
 *
 * @throws CaseError when the definition gives no fair case
 */
export function makeCase(
  definition: Definition,
  recipes: Recipes,
  date: string,
  code?: string,
  ships = false,
): CaseRecord {
  try {
    const { options, key, turn } = recipes.on(date);
    const generate = (): ReturnType<typeof generateCase> => generateCase(options, key, turn);
    const { case: mystery, budget, measures } = options.rules?.length ? withinPatience(generate) : generate();
    const json = JSON.stringify(mystery);
    const [fault] = ships ? checkFairness(JSON.parse(json), budget) : [];
    if (fault) throw new UnfairCaseError(fault);
    const head = { inputs: recipes.inputsOn(date), hash: digest(json), puzzle: digest(logicOf(mystery)) };
    return { ...makeRecord({ date: date || undefined, code, ...head }, mystery, json), measures };
  } catch (error) {
    const problem = problemOf(error, definition, date);
    throw problem ? new CaseError(problem) : error;
  }
}
