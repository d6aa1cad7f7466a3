// Who has which secret, trait and errand.
import type { Random } from '../grammar';
import { bit, hasBit, maskWhere, range } from './play/bits';
import { carriers, type Plan } from './play/evidence';
import type { Household } from './play/logic';
import type { Casting } from './rules/layout';
import { chooseTells, type Split } from './tells';

const CATEGORIES = 3;
const DRAWS = 15;

export interface Company extends Casting {
  household: Household;
  /** As in a case: note i is suspect i's. */
  plan: Plan;
}

function drawHousehold(size: number, random: Random): Household {
  const people = range(size);
  const traits: number[] = [];
  while (traits.length < (size <= 8 ? 3 : 4)) {
    const half = (size + random.int(0, 1)) >> 1;
    const having = maskWhere(random.shuffle(people), (place) => place < half);
    // A trait that repeats another, or its opposite, would add words and no information.
    if (traits.every((other) => other !== having && (other ^ having) !== bit(size) - 1)) traits.push(having);
  }
  // The ledger lists its secrets by category. Six secrets split 3, 2, 1, so that one category is worth counting.
  const sizes = size === 6 ? [3, 2, 1] : range(CATEGORIES).map((at) => Math.floor((size + at) / CATEGORIES));
  let next = 0;
  const categories = random.shuffle(sizes).map((count) => (bit(count) - 1) << ((next += count) - count));
  return { size, traits, categories };
}

/** Draws households until tells can be found that tell all their suspects apart. */
export function drawCompany(errands: Plan, random: Random): Company | undefined {
  const suspects = errands.length - 1;
  const runners = random.shuffle(range(suspects));
  const plan = range(suspects + 1).map((note) => {
    const suppliers = errands[note === suspects ? note : runners.indexOf(note)]!;
    return random.shuffle(suppliers.map((errand) => runners[errand]!));
  });
  const marks = range(suspects).map((note): Split => ({
    question: ['mark', note],
    yes: carriers(plan, note),
  }));
  const fewest = suspects <= 8 ? 3 : 4;
  for (let draw = 0; draw < DRAWS; draw++) {
    const household = drawHousehold(suspects + 1, random);
    const secrets = random.shuffle(range(suspects + 1));
    const splits: Split[] = [
      ...marks,
      ...household.categories.map((members, category): Split => ({
        question: ['category', category],
        yes: maskWhere(secrets, (secret, person) => person < suspects && hasBit(members, secret)),
      })),
      ...household.traits.map((having, trait): Split => ({
        question: ['trait', trait],
        yes: having & ~bit(suspects),
      })),
    ];
    // Few tells are best, and two marks make the plan matter more than one does.
    const wanted = { count: draw < DRAWS / 3 ? fewest : fewest + 1, marks: draw < DRAWS - 3 ? 2 : 1 };
    const questions = chooseTells(splits, suspects, wanted, random);
    if (questions) return { household, runners, secrets, questions, plan };
  }
  return undefined;
}
