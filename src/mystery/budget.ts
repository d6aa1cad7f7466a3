import type { Random } from '../grammar';
import type { Tier } from './play/solver';

/** What the solver needs: 1 strike by one clue, 2 reason across a relation, 3 locked pairs and counting. */
export const DIFFICULTIES = ['gentle', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The size of a case. Every figure is met exactly. */
export interface Budget {
  /** From 5 to 12. Default: 6, or the size of your own cast. */
  suspects: number;
  /** From 5 to 16. Default: two more than the suspects, or the number of your own rooms. */
  rooms: number;
  /**
   * The longest chain of suspects in which each one's proof is behind the one before. From 1, with every proof
   * in reach from the start, to one less than the suspects. Default 3.
   */
  depth: number;
  /** Finds that look bad for somebody and mean nothing. From 0 to 6. Default 2. */
  herrings: number;
  /** Boxes with a cipher lock. From 0 to 2. Default 1. */
  minigames: number;
  /** Locked rooms. From 0 to 4, and at least 4 rooms stay open. Default 1. */
  doors: number;
  /** People who give clues freely. From 0 to 3. Default 1. */
  witnesses: number;
  /** The case can be solved at this tier of reasoning and not at the one below. Default `'medium'`. */
  difficulty: Difficulty;
}

export const BUDGET_LIMITS = {
  suspects: [5, 12],
  rooms: [5, 16],
  depth: [1, 11],
  herrings: [0, 6],
  minigames: [0, 2],
  doors: [0, 4],
  witnesses: [0, 3],
} as const;

export const OPEN_ROOMS = 4;

export const tierOf = (difficulty: Difficulty): Tier => (DIFFICULTIES.indexOf(difficulty) + 1) as Tier;

/** The defaults for whatever is not declared. Guests and rooms of the author's own all get in if they can. */
export function fullBudget(declared: Partial<Budget> = {}, ownCast = 0, ownRooms = 0): Budget {
  const own = (count: number, [least]: readonly number[]): number | undefined =>
    count >= least! ? count : undefined;
  const suspects = declared.suspects ?? own(ownCast, BUDGET_LIMITS.suspects) ?? 6;
  return {
    suspects,
    rooms: declared.rooms ?? own(ownRooms, BUDGET_LIMITS.rooms) ?? suspects + 2,
    depth: declared.depth ?? 3,
    herrings: declared.herrings ?? 2,
    minigames: declared.minigames ?? 1,
    doors: declared.doors ?? 1,
    witnesses: declared.witnesses ?? 1,
    difficulty: declared.difficulty ?? 'medium',
  };
}

/** Figures that are each within their limits but cannot go together. Messages read on from the field's name. */
export function budgetConflicts({
  suspects,
  rooms,
  depth,
  doors,
}: Budget): { field: keyof Budget; message: string }[] {
  const conflicts: { field: keyof Budget; message: string }[] = [];
  if (depth >= suspects) {
    conflicts.push({
      field: 'depth',
      message: `should be at most ${suspects - 1} with ${suspects} suspects`,
    });
  }
  if (doors > rooms - OPEN_ROOMS) {
    conflicts.push({
      field: 'doors',
      message: `should be at most ${rooms - OPEN_ROOMS} with ${rooms} rooms`,
    });
  }
  return conflicts;
}

type Span = readonly [least: number, most: number];

/** From Sunday. */
const WEEK: readonly { difficulty: Difficulty; suspects: Span; depth: Span }[] = [
  { difficulty: 'hard', suspects: [7, 8], depth: [3, 5] },
  { difficulty: 'gentle', suspects: [5, 5], depth: [1, 2] },
  { difficulty: 'gentle', suspects: [5, 6], depth: [2, 3] },
  { difficulty: 'medium', suspects: [5, 6], depth: [2, 3] },
  { difficulty: 'medium', suspects: [6, 6], depth: [2, 4] },
  { difficulty: 'medium', suspects: [6, 7], depth: [3, 4] },
  { difficulty: 'hard', suspects: [6, 7], depth: [3, 4] },
];

/** A day's budget: gentle on Monday, hard at the weekend. As in `getUTCDay`, 0 is Sunday and 1 is Monday. */
export function budgetForWeekday(weekday: number, random: Random): Budget {
  const day = WEEK[weekday % 7]!;
  const suspects = random.int(...day.suspects);
  const rooms = suspects + random.int(0, 2);
  return {
    suspects,
    rooms,
    depth: random.int(...day.depth),
    herrings: random.int(day.difficulty === 'gentle' ? 0 : 1, day.difficulty === 'hard' ? 3 : 2),
    // The cipher is the same trick each time, so a daily player meets it about every other day.
    minigames: random.int(0, 1),
    doors: rooms >= 8 ? random.int(1, 2) : 1,
    witnesses: 1,
    difficulty: day.difficulty,
  };
}
