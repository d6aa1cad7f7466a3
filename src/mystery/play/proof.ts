// The shortest reasoning that the graded solver has for a confrontation.
import { bit, firstBits, hasBit, members, range } from './bits';
import type { Case } from './case';
import { evidenceIn } from './evidence';
import type { Constraint } from './logic';
import type { Opened } from './reach';
import { type Block, deduce, type Grid, pruned, type Step, type Tier, TIERS } from './solver';

export interface Proof {
  secret: number;
  /** The grid with only the confessions on it. */
  confessed: Grid;
  /** The grid that it starts from. */
  grid: Grid;
  /** Only those that matter. Their `clue` is the index of a find, or -1. */
  steps: Step[];
  /** The finds that it uses. */
  clues: number[];
}

/** The steps that settle a secret, found by working back from each struck cell to the first step that struck it. */
export function stepsToSettle(start: Grid, constraints: Constraint[], secret: number, tier: Tier): Step[] {
  const trace: Step[] = [];
  const left = deduce(start, constraints, tier, trace)[secret]!;
  const needed = new Map<Step, number>();
  const seen = start.map((people) => ~people);
  const need = (block: Block): void => {
    for (const row of members(block.secrets)) {
      for (const person of members(block.people & ~seen[row]!)) {
        seen[row]! |= bit(person);
        const step = trace.find(
          ({ struck }) => hasBit(struck.secrets, row) && hasBit(struck.people, person),
        )!;
        needed.set(step, (needed.get(step) ?? 0) | bit(row));
        need(step.given);
      }
    }
  };
  need({ secrets: bit(secret), people: firstBits(start.length) & ~left });
  // A step that strikes across the grid for no clue's sake is told only as far as it matters.
  const trimmed = (step: Step): Step => ({ ...step, struck: { ...step.struck, secrets: needed.get(step)! } });
  return trace.filter((step) => needed.has(step)).map((step) => (step.clue < 0 ? trimmed(step) : step));
}

/**
 * How the evidence in hand shows, at this tier, that a suspect's secret is theirs. It must show it.
 * It builds on `shown`, the grid as earlier proofs have left it.
 */
export function prove(mystery: Case, opened: Opened, suspect: number, tier: Tier, shown?: Grid): Proof {
  const { secret } = mystery.suspects[suspect]!;
  const { grid: confessed, constraints, clues } = evidenceIn(mystery, opened);
  const grid = shown?.map((people, row) => people & confessed[row]!) ?? confessed;
  const chosen = (kept: number[]): Constraint[] => kept.map((clue) => constraints[clue]!);
  const solve = (kept: number[]): boolean => deduce(grid, chosen(kept), tier)[secret] === bit(suspect);
  // Pruning finds a set with nothing to spare, which need not be the smallest, so try it from both ends.
  const all = range(clues.length);
  const [forwards, backwards] = [pruned(all, solve), pruned(all.toReversed(), solve)];
  const kept = backwards.length < forwards.length ? backwards : forwards;
  const steps = stepsToSettle(grid, chosen(kept), secret, tier).map((step) => ({
    ...step,
    clue: clues[kept[step.clue]!] ?? -1,
  }));
  return { secret, confessed, grid, steps, clues: kept.map((clue) => clues[clue]!) };
}

/** The grid before each step of a proof, and after the last, which is told only as far as it settles the secret. */
export function gridsOf({ secret, grid, steps }: Proof): Grid[] {
  const grids = [grid];
  for (const [index, { struck }] of steps.entries()) {
    const rows = index === steps.length - 1 ? bit(secret) : struck.secrets;
    grids.push(grids[index]!.map((people, row) => (hasBit(rows, row) ? people & ~struck.people : people)));
  }
  return grids;
}

/** The proof to tell a player: at the lowest tier that will do, unless a harder idea makes it much shorter. */
export function clearestProof(
  mystery: Case,
  opened: Opened,
  suspect: number,
  lowest: Tier,
  shown?: Grid,
): Proof {
  const cost = (proof: Proof, harder: number): number => proof.steps.length + 2 * harder;
  const proofs = TIERS.slice(lowest - 1).map((tier) => prove(mystery, opened, suspect, tier, shown));
  const costs = proofs.map(cost);
  return proofs[costs.indexOf(Math.min(...costs))]!;
}
