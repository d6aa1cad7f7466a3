import type { Literal } from './flags';
import { append, leadingToCycles } from './graphs';
import { type Machine, type Site, type Visit, follow, sitesOf } from './machine';

/** A number of moves that searches share. Counting moves, not time, gives the same verdict on every machine. */
export class Budget {
  constructor(
    private left: number,
    private readonly parent?: Budget,
  ) {}

  get spent(): boolean {
    return this.left <= 0 || (this.parent?.spent ?? false);
  }

  /** Moves cost more where there are thousands of flags to carry. */
  spend(machine: Machine, moves = 1): void {
    this.left -= moves * (1 + (machine.table.count >> 9));
    this.parent?.spend(machine, moves);
  }
}

export interface Search {
  from: Visit;
  drift: bigint;
  budget: Budget;
  /** The flags to forget at a node. Forgetting any but dead flags finds more plays than there are, never fewer. */
  forget(node: number): bigint;
  /** Values to steer towards, by flag. With none, plays are found in order of their number of answers. */
  wanted?: Map<Literal['flag'], Literal>;
  /** False to stop at the first input. */
  answering?: boolean;
  /** Hears of every move. True ends the search. */
  onVisit(visit: Visit): boolean;
}

/** A play that ends by going twice round an endless loop, and that loop's nodes. */
export interface Loop {
  last: Visit;
  nodes: number[];
}

/** Values by state. A map keyed by a long bigint hashes only its lowest word, so the key is a string. */
class StateMap<T> {
  private readonly byFlags = new Map<string, Map<number, T>>();
  private lastFlags?: bigint;
  private last!: Map<number, T>;

  /** The values of the states with these flags, by node. */
  with(flags: bigint): Map<number, T> {
    if (flags === this.lastFlags) return this.last;
    const key = (this.lastFlags = flags).toString(32);
    if (!this.byFlags.has(key)) this.byFlags.set(key, new Map());
    return (this.last = this.byFlags.get(key)!);
  }
}

/** Visits each state once. `exhausted` means that it has seen them all. */
export function search(machine: Machine, options: Search): { exhausted: boolean; loops: Loop[] } {
  const { from, drift, budget, forget, wanted, answering = true, onVisit } = options;
  const seen = new StateMap<Visit>();
  const circuits = new Map<Visit, Circuit[]>();
  // Inputs that wait for answers, by how many wanted values they have gained.
  const queues = new Map<number, { inputs: Visit[]; at: number; tried: number }>();
  let best = 0;

  function gain({ from: before, wrote }: Visit): number {
    const goal = wrote && wanted?.get(wrote.flag);
    if (!goal) return 0;
    return Number(wrote === goal) - Number((before!.flags & goal.bits) === goal.bit);
  }

  /** Plays on from a move to the next inputs. Returns false when the search must end. */
  function playOn(first: Visit, firstScore: number): boolean {
    const pending: [Visit, number][] = [[first, firstScore]];
    for (const [visit, score] of pending) {
      budget.spend(machine);
      visit.flags |= forget(visit.node);
      if (onVisit(visit) || budget.spent) return false;
      const states = seen.with(visit.flags);
      const known = states.get(visit.node);
      if (visit !== first && machine.mayLoop.has(visit.node)) {
        append(circuits, visit.from!, { move: visit, to: known ?? visit });
      }
      if (known) continue;
      states.set(visit.node, visit);
      for (const move of machine.onward(visit)) pending.push([move, score + gain(move)]);
      if (!answering || !machine.ways[visit.node]!.length || !machine.waits(visit)) continue;
      if (!queues.get(score)?.inputs.push(visit)) queues.set(score, { inputs: [visit], at: 0, tried: 0 });
      best = Math.max(best, score);
    }
    return true;
  }

  let going = playOn({ ...from }, 0);
  while (going && queues.size > 0) {
    while (!queues.has(best)) best--;
    const queue = queues.get(best)!;
    const input = queue.inputs[queue.at];
    const way = input && machine.ways[input.node]![queue.tried++];
    if (!input) queues.delete(best);
    else if (!way) [queue.at, queue.tried] = [queue.at + 1, 0];
    else {
      const move = machine.answer(input, way, drift);
      if (move) going = playOn(move, best + gain(move));
      else budget.spend(machine, 0.25);
    }
  }
  return { exhausted: going, loops: loopsAmong(circuits) };
}

/** A move without input, and the first visit to the state that it led to. */
interface Circuit {
  move: Visit;
  to: Visit;
}

function loopsAmong(circuits: Map<Visit, Circuit[]>): Loop[] {
  const trapped = leadingToCycles(circuits.keys(), (visit) => circuits.get(visit)!.map(({ to }) => to));
  const walked = new Set<Visit>();
  const loops: Loop[] = [];
  for (let visit of trapped) {
    const walk: Visit[] = [];
    while (!walked.has(visit)) {
      walked.add(visit);
      const { move, to } = circuits.get(visit)!.find((circuit) => trapped.has(circuit.to))!;
      walk.push(move);
      visit = to;
    }
    const entry = walk.findIndex((move) => move.from === visit);
    if (entry < 0) continue;
    // The first round makes every write of the loop, so if a second can follow it, all others can.
    const round = walk.slice(entry);
    loops.push({
      last: follow(visit, [...round, ...round], 0n).last,
      nodes: round.map((move) => move.from!.node),
    });
  }
  return loops;
}

/**
 * The sites that may be reachable, in polynomial time: states at a node are kept apart only by the flags in
 * `apart`, and otherwise merged into the values that each flag may have. Nothing if the budget runs out.
 */
export function upperBound(
  machine: Machine,
  drift: bigint,
  apart: bigint,
  budget: Budget,
): Set<Site> | undefined {
  const merged = new StateMap<Visit>();
  const sites = new Set<Site>();
  const changed = new Set<Visit>();
  const merge = (visit: Visit): void => {
    budget.spend(machine);
    for (const site of sitesOf(visit)) sites.add(site);
    const flags = visit.flags | machine.deadAt(visit.node);
    const states = merged.with(flags & apart);
    const known = states.get(visit.node);
    if (known && (known.flags | flags) === known.flags) return;
    const state = known ?? { node: visit.node, flags, read: [] };
    state.flags |= flags;
    states.set(visit.node, state);
    changed.add(state);
  };
  merge(machine.opening(drift));
  for (const state of changed) {
    if (budget.spent) return undefined;
    changed.delete(state);
    machine.moves(state, drift).forEach(merge);
  }
  return sites;
}
