// A whole case with no words in it and nobody guilty.
import type { Random } from '../grammar';
import { type Budget, tierOf } from './budget';
import { addClues } from './clues';
import { UnfairCaseError, type Unfairness } from './errors';
import { checkCounts, checkLocks, type Counts, countsOf } from './fairness/locks';
import { checkPlanShape } from './fairness/plan';
import { type Company, drawCompany } from './household';
import { range } from './play/bits';
import { growWorld, type House, readHouse } from './rules/layout';
import { growPlan } from './rules/plan';
import type { MysteryRule } from './rules/world';
import { drawTwins, type Twins } from './twins';

const ATTEMPTS = 200;
const MOST_TWINS = { gentle: 0, medium: 1, hard: 2 };

interface Conspiracy extends Company {
  /** The suspect who supplied the weapon. */
  weapon: number;
  /** Errands that should serve the same purpose, if the setting has such. */
  twins: Twins[];
}

export interface Skeleton extends Conspiracy, House {
  /** For each suspect, the room that they stand in. */
  standing: number[];
}

/** Runs `attempt` until it gives a result, and otherwise reports the commonest reason that it gave instead. */
function search<Result extends object>(attempt: () => Result | Unfairness): Result {
  const faults: Unfairness[] = [];
  while (faults.length < ATTEMPTS) {
    const result = attempt();
    if (!('criterion' in result)) return result;
    faults.push(result);
  }
  const frequency = ({ criterion }: Unfairness): number =>
    faults.filter((other) => other.criterion === criterion).length;
  throw new UnfairCaseError(
    faults.reduce((best, fault) => (frequency(fault) >= frequency(best) ? fault : best)),
    ATTEMPTS,
  );
}

function conspire({ suspects, difficulty }: Budget, random: Random): Conspiracy | Unfairness {
  const grown = growPlan(suspects, random);
  const [fault] = checkPlanShape(grown);
  if (fault) return fault;
  const twins = drawTwins(grown.plan, grown.weapon, MOST_TWINS[difficulty], random);
  if (difficulty === 'hard' && twins.length === 0)
    return { criterion: 'Plan', counterexample: 'No two errands of the plan can serve the same purpose.' };
  const company = drawCompany(grown.plan, random);
  if (!company) return { criterion: 'F3', counterexample: 'No tells separate all the suspects.' };
  const { runners } = company;
  return {
    ...company,
    weapon: runners[grown.weapon]!,
    twins: twins.map(([first, second]) => [runners[first]!, runners[second]!]),
  };
}

/** What to ask of the built-in rules next time, so that with the author's own the budget comes out right. */
function allowingFor(asked: Budget, counts: Counts, budget: Budget): Budget {
  const adjusted = { ...asked };
  for (const name of ['rooms', 'doors', 'minigames', 'witnesses', 'herrings'] as const) {
    const least = name === 'rooms' ? 3 : 0;
    adjusted[name] = Math.min(Math.max(asked[name] + budget[name] - counts[name], least), budget[name] + 2);
  }
  return adjusted;
}

export function growSkeleton(budget: Budget, rules: readonly MysteryRule[], random: Random): Skeleton {
  let asked = budget;
  return search((): Skeleton | Unfairness => {
    const company = search(() => conspire(budget, random));
    const world = growWorld(asked, budget.rooms, company.questions.length, rules, random);
    const house = readHouse(world, company);
    const secrets = company.secrets.slice(0, -1);
    const counts = countsOf(house, secrets);
    if (rules.length > 0) asked = allowingFor(asked, counts, budget);
    const [fault] = [
      ...checkLocks(house, secrets),
      ...checkCounts(counts, budget),
      ...checkRuleDamage(house, company),
    ];
    if (fault) return fault;

    const finds = addClues(house, company, tierOf(budget.difficulty), random);
    if (!finds)
      return { criterion: 'Budget', counterexample: `No clues make the case exactly ${budget.difficulty}.` };
    const hasClue = (place: unknown): boolean =>
      finds.some(({ kind, at }) => kind === 'clue' && `${at}` === `${place}`);
    if (finds.some(({ kind, at }) => kind === 'witness' && !hasClue(at))) {
      return { criterion: 'Coherence', counterexample: 'A witness has nothing to say.' };
    }
    // Everyone is in view from the start, in rooms drawn without regard to anything else.
    const rooms = random.shuffle(range(house.rooms.length).filter((room) => !house.rooms[room]!.locked));
    const standing = random.shuffle(secrets.map((_, suspect) => rooms[suspect % rooms.length]!));
    // The order in which things were hidden would show which proof is the victim's.
    return { ...company, ...house, finds: random.shuffle(finds), standing };
  });
}

/** What the built-in rules never do, and an author's might. */
function* checkRuleDamage({ finds }: House, { questions }: Company): Generator<Unfairness> {
  if (finds.filter(({ kind }) => kind === 'tell').length !== questions.length) {
    yield {
      criterion: 'F2',
      counterexample: 'A tell is not held by exactly one place, so the accusation cannot open.',
    };
  }
  const rooms = finds
    .filter(({ kind }) => kind === 'witness')
    .map(({ at }) => (at[0] === 'room' ? at[1] : -1));
  if (rooms.includes(-1) || new Set(rooms).size < rooms.length) {
    yield { criterion: 'Coherence', counterexample: 'A witness does not have a room to themselves.' };
  }
}
