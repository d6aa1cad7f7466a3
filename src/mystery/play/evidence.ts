// What the finds of a case say, in the solvers' terms.
import { bit, firstBits, hasBit, maskWhere, members } from './bits';
import type { Case, Question } from './case';
import { type Constraint, constraintOf, householdOf } from './logic';
import { isOpen, type Opened } from './reach';
import { type Grid, startGrid } from './solver';

export interface Evidence {
  /** With the broken suspects' secrets settled. */
  grid: Grid;
  constraints: Constraint[];
  /** For each constraint, the index of its find. */
  clues: number[];
}

export function evidenceIn(mystery: Case, opened: Opened): Evidence {
  const household = householdOf(mystery);
  const known = members(opened.suspect).map(
    (suspect) => [mystery.suspects[suspect]!.secret, suspect] as const,
  );
  const evidence: Evidence = { grid: startGrid(household.size, known), constraints: [], clues: [] };
  mystery.finds.forEach((find, index) => {
    if (find.kind !== 'clue' || !isOpen(opened, find.at)) return;
    evidence.constraints.push(constraintOf(find.claim, household));
    evidence.clues.push(index);
  });
  return evidence;
}

/** For each note, the notes that supplied it. The last is the murder. */
export type Plan = readonly (readonly number[])[];

export const planOf = (mystery: Pick<Case, 'notes'>): Plan =>
  mystery.notes.map((note) => note.needs.map((need) => need.from));

/** The errands whose runners carry this errand's mark: itself, and all further down the plan. */
export function carriers(plan: Plan, errand: number): number {
  let marked = bit(errand);
  for (let before = 0; before !== marked;) {
    before = marked;
    marked |= maskWhere(plan, (suppliers) => suppliers.some((supplier) => hasBit(before, supplier)));
  }
  return marked & firstBits(plan.length - 1);
}

/** The suspects for whom the answer to a tell's question is yes. */
export function answeringYes(mystery: Omit<Case, 'ending'>, [kind, index]: Question): number {
  if (kind === 'mark') return carriers(planOf(mystery), index);
  return maskWhere(mystery.suspects, (suspect) =>
    kind === 'trait' ? suspect.traits.includes(index) : mystery.secrets[suspect.secret]!.category === index,
  );
}

/** The suspects who fit every tell. */
export function fitting(mystery: Case): number {
  return mystery.finds.reduce((suspects, find) => {
    if (find.kind !== 'tell') return suspects;
    const yes = answeringYes(mystery, find.question);
    return suspects & (find.answer ? yes : ~yes);
  }, firstBits(mystery.suspects.length));
}
