// Plays several chapters against each other in every order. It finds all that players can reach, and maybe more.
import { assign, bitsOf, isGlobal } from './flags';
import type { Machine, Visit } from './machine';
import { type World, Worlds } from './rehearsal';
import { type Budget, search } from './search';
import { type Findings, addLoop, addPlay } from './survey';

export interface Interleaving {
  findings: Map<Machine, Findings>;
  exhausted: boolean;
}

/** A place that a player can come back to when global flags have changed: an input, or what followed an answer. */
interface Rest {
  machine: Machine;
  visit: Visit;
  at: 'input' | 'onward';
  world: World;
}

/**
 * Knows the tracked global flags exactly, and takes any other to have whichever value is asked for. Whenever
 * some play changes one world into another, everyone resting in the first may carry on in the second.
 */
export function interleave(
  machines: Machine[],
  tracked: Set<string>,
  setByCases: Set<string>,
  budget: Budget,
): Interleaving {
  const worlds = new Worlds();
  const parts = new Map(
    machines.map((machine) => {
      const globals = machine.table.globals.map(([, whenTrue]) => whenTrue);
      const known = globals.filter(({ flag }) => tracked.has(flag.key));
      const knownBits = bitsOf(known);
      const findings: Findings = { plays: new Map(), loops: new Map() };
      return [
        machine,
        { known, knownBits, drift: bitsOf(globals) ^ knownBits, seen: new Set<string>(), findings },
      ];
    }),
  );
  const byWorld = new Map<string, { rests: Rest[]; next: Set<World> }>();
  const pending: Rest[] = [];
  const unopened: World[] = [];

  function placeOf(world: World): { rests: Rest[]; next: Set<World> } {
    const key = world.toString(32);
    if (!byWorld.has(key)) {
      byWorld.set(key, { rests: [], next: new Set() });
      unopened.push(world);
    }
    return byWorld.get(key)!;
  }

  function rest(place: Omit<Rest, 'world'>, world: World): void {
    const { machine, visit, at } = place;
    const { knownBits, seen } = parts.get(machine)!;
    budget.spend(machine);
    const key = `${at} ${visit.node} ${at === 'onward' && visit.wrote?.bit} ${(visit.flags | knownBits).toString(32)} ${world}`;
    if (seen.size === seen.add(key).size) return;
    const added = { ...place, world };
    placeOf(world).rests.push(added);
    pending.push(added);
  }

  function link(from: World, to: World): void {
    const { rests, next } = placeOf(from);
    if (from === to || next.has(to)) return;
    next.add(to);
    placeOf(to);
    for (const each of rests) rest(each, to);
  }

  function inWorld(machine: Machine, visit: Visit, world: World): Visit {
    const valueOf = (key: string): boolean | undefined =>
      tracked.has(key) ? worlds.has(world, key) : undefined;
    return { ...visit, flags: machine.table.withGlobals(visit.flags, valueOf) };
  }

  function playStretch(machine: Machine, from: Visit, world: World): void {
    const { known, knownBits, drift, findings } = parts.get(machine)!;
    const stop = (visit: Visit): World => {
      const after = known.reduce(
        (sum, { flag, bit }) => worlds.put(sum, flag.key, !!(visit.flags & bit)),
        world,
      );
      link(world, after);
      // The player can read this stretch again without giving its answer again, which may no longer be on offer.
      if (from.way && from.read.some(isGlobal)) rest({ machine, visit: from, at: 'onward' }, after);
      return after;
    };
    const { loops } = search(machine, {
      from,
      drift,
      budget,
      answering: false,
      forget: (node) => machine.deadAt(node) & ~knownBits,
      onVisit(visit) {
        addPlay(findings.plays, visit);
        if (machine.waits(visit)) rest({ machine, visit, at: 'input' }, stop(visit));
        else if (machine.onward(visit).length === 0) stop(visit);
        return false;
      },
    });
    for (const loop of loops) {
      addLoop(findings.loops, loop);
      stop(loop.last);
    }
  }

  placeOf(0n);
  while (!budget.spent && pending.length + unopened.length > 0) {
    if (pending.length === 0) {
      const world = unopened.shift()!;
      for (const key of setByCases) link(world, worlds.put(world, key, true));
      for (const [machine, { drift }] of parts)
        playStretch(machine, inWorld(machine, machine.opening(drift), world), world);
      continue;
    }
    const resting = pending.pop()!;
    const { machine, at, world } = resting;
    for (const next of placeOf(world).next) rest(resting, next);
    const visit = inWorld(machine, resting.visit, world);
    if (at === 'onward') {
      playStretch(
        machine,
        visit.wrote ? { ...visit, flags: assign(visit.flags, visit.wrote) } : visit,
        world,
      );
      continue;
    }
    for (const way of machine.ways[visit.node]!) {
      const move = machine.answer(visit, way, parts.get(machine)!.drift);
      if (move) playStretch(machine, move, world);
    }
  }
  return {
    findings: new Map([...parts].map(([machine, { findings }]) => [machine, findings])),
    exhausted: !budget.spent,
  };
}
