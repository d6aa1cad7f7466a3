import type { Random } from './random';
import type { Derivation, Schema, Step } from './types';

/** Which steps come before which. Steps are named by their index in the derivation. */
export interface PartialOrder {
  /** The steps that it covers, in the order in which they were taken. */
  readonly steps: readonly number[];
  /** Whether `later` depends on `earlier`, directly or through other steps. */
  precedes(earlier: number, later: number): boolean;
  /** The steps just before this one, with none between: the arrows of a diagram of the order. */
  justBefore(step: number): number[];
  /** The most steps of which none depends on another: the size of the largest antichain. */
  width(): number;
  /** The most steps of which each depends on the last: the length of the longest chain. */
  height(): number;
  /** The steps in a random order that respects this one. Any such order can come up. */
  shuffled(random: Random): number[];
}

export interface OrderOptions<S extends Schema> {
  /** Keeps only these steps. A dependency that runs through a step left out still counts. */
  only?(step: Step<S>): boolean;
  /**
   * `'after'` (the default) is the order that a replay needs. `'causes'` counts only "matched what the other
   * made", and leaves out "had to wait before relabelling or removing it".
   */
  by?: 'after' | 'causes';
}

/** The partial order of a derivation's steps, or of some of them. */
export function orderOf<S extends Schema>(
  derivation: Derivation<S>,
  { only = () => true, by = 'after' }: OrderOptions<S> = {},
): PartialOrder {
  const steps = derivation.steps.filter((step) => only(step)).map(({ index }) => index);
  const kept = new Set(steps);

  // Each step's ancestors as a row of bits, and the longest chain of kept steps that ends at or before it.
  const ancestors: Uint32Array[] = [];
  const chain: number[] = [];
  for (const step of derivation.steps) {
    const row = new Uint32Array((step.index >> 5) + 1);
    let longest = 0;
    for (const parent of step[by]) {
      ancestors[parent]!.forEach((bits, word) => (row[word]! |= bits));
      row[parent >> 5]! |= 1 << parent;
      longest = Math.max(longest, chain[parent]!);
    }
    ancestors.push(row);
    chain.push(longest + Number(kept.has(step.index)));
  }

  const precedes = (earlier: number, later: number): boolean =>
    ((ancestors[later]?.[earlier >> 5] ?? 0) & (1 << earlier)) !== 0;
  const before = (step: number): number[] => steps.filter((other) => precedes(other, step));

  function justBefore(step: number): number[] {
    const nearest: number[] = [];
    for (const earlier of before(step).reverse()) {
      if (!nearest.some((between) => precedes(earlier, between))) nearest.push(earlier);
    }
    return nearest.reverse();
  }

  return {
    steps,
    precedes,
    justBefore,
    // Dilworth: the largest antichain is as big as the fewest chains that cover the order.
    width: () => steps.length - mostLinks(steps, before),
    height: () => chain.reduce((most, length) => Math.max(most, length), 0),
    shuffled: (random) => shuffleWithin(steps, justBefore, random),
  };
}

/** The most steps that can each be linked to an earlier one of their own: a maximum bipartite matching. */
function mostLinks(steps: readonly number[], before: (step: number) => number[]): number {
  const choices = new Map(steps.map((step) => [step, before(step)]));
  const takenBy = new Map<number, number>();
  const tried = new Set<number>();

  function link(step: number): boolean {
    tried.add(step);
    const earlier = choices.get(step)!;
    const found =
      earlier.findLast((other) => !takenBy.has(other)) ??
      earlier.findLast((other) => !tried.has(takenBy.get(other)!) && link(takenBy.get(other)!));
    if (found !== undefined) takenBy.set(found, step);
    return found !== undefined;
  }

  // A search that failed will fail again until the matching changes.
  for (const step of steps) if (link(step)) tried.clear();
  return takenBy.size;
}

function shuffleWithin(
  steps: readonly number[],
  parentsOf: (step: number) => number[],
  random: Random,
): number[] {
  const waitingOn = new Map<number, number>();
  const children = new Map(steps.map((step) => [step, [] as number[]]));
  for (const step of steps) {
    const parents = parentsOf(step);
    waitingOn.set(step, parents.length);
    for (const parent of parents) children.get(parent)!.push(step);
  }
  const ready = steps.filter((step) => waitingOn.get(step) === 0);
  const order: number[] = [];
  while (ready.length > 0) {
    const step = ready.splice(random.int(0, ready.length - 1), 1)[0]!;
    order.push(step);
    for (const child of children.get(step)!) {
      waitingOn.set(child, waitingOn.get(child)! - 1);
      if (waitingOn.get(child) === 0) ready.push(child);
    }
  }
  return order;
}
