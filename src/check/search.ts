import { append } from '../lists';
import type { Literal } from './flags';
import { leadingToCycles } from './graphs';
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

/** One visit for each state. A Map hashes only the lowest word of a bigint, so this does its own hashing. */
class States {
  private readonly slots = new Map<number, Visit>();

  /** Only the flags in `mask` tell states apart. */
  constructor(private readonly mask?: bigint) {}

  /** The visit that stands for this one's state: itself, if it is the first. */
  first(visit: Visit): Visit {
    const flags = this.masked(visit);
    const hash = Number(flags % 1_000_000_007n) + Math.imul(visit.node, 0x9e3779b1);
    for (let slot = hash & 0x3fffffff; ; slot++) {
      const other = this.slots.get(slot);
      if (!other) this.slots.set(slot, visit);
      if (!other || (other.node === visit.node && this.masked(other) === flags)) return other ?? visit;
    }
  }

  private masked({ flags }: Visit): bigint {
    return this.mask === undefined ? flags : flags & this.mask;
  }
}

/** Visits each state once. `exhausted` means that it has seen them all. */
export function search(machine: Machine, options: Search): { exhausted: boolean; loops: Loop[] } {
  const { from, drift, budget, forget, wanted, answering = true, onVisit } = options;
  const seen = new States();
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
    const pending = [{ visit: first, score: firstScore }];
    for (const { visit, score } of pending) {
      budget.spend(machine);
      visit.flags |= forget(visit.node);
      if (onVisit(visit) || budget.spent) return false;
      const state = seen.first(visit);
      if (visit !== first && machine.mayLoop.has(visit.node)) {
        append(circuits, visit.from!, { move: visit, to: state });
      }
      if (state !== visit) continue;
      for (const move of machine.onward(visit)) pending.push({ visit: move, score: score + gain(move) });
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
  const merged = new States(apart);
  const sites = new Set<Site>();
  const changed = new Set<Visit>();
  const merge = (visit: Visit): void => {
    budget.spend(machine);
    for (const site of sitesOf(visit)) sites.add(site);
    visit.flags |= machine.deadAt(visit.node);
    const state = merged.first(visit);
    const grown = state.flags | visit.flags;
    if (state === visit || grown !== state.flags) changed.add(state);
    state.flags = grown;
  };
  merge(machine.opening(drift));
  for (const state of changed) {
    if (budget.spent) return undefined;
    changed.delete(state);
    machine.moves(state, drift).forEach(merge);
  }
  return sites;
}
