// Settles the plays that a rehearsal could not confirm, with the cheapest search that can.
import type { CompiledCase } from '../compile/types';
import { append } from '../lists';
import { isGlobal } from './flags';
import { type Interleaving, interleave } from './interleave';
import type { Machine } from './machine';
import { Playthrough } from './playthrough';
import { Budget } from './search';
import type { Findings, Verdict } from './survey';

/** In moves: for one set of flags, and for the whole game. */
const BOUNDS = {
  interleaving: { oneSet: 150_000, game: 600_000 },
  playthrough: { oneSet: 20_000, game: 60_000 },
};

const keysIn = (machine: Machine): string[] => machine.table.globals.map(([{ flag }]) => flag.key);

export class Doubts {
  private readonly writers = new Map<string, Machine[]>();
  private readonly done = new Map<string, Interleaving>();
  private readonly ids: Map<Machine, number>;
  private readonly playthroughs = new Map<Machine, Playthrough>();
  private readonly budgets = {
    interleaving: new Budget(BOUNDS.interleaving.game),
    playthrough: new Budget(BOUNDS.playthrough.game),
  };

  constructor(
    chapters: { machine: Machine }[],
    private readonly cases: CompiledCase[],
  ) {
    this.ids = new Map(chapters.map(({ machine }, index) => [machine, index]));
    for (const { machine } of chapters.filter((each) => each.machine.table.globals.length > 0)) {
      const written = machine.exits
        .flat()
        .flatMap(({ wrote }) => (wrote && isGlobal(wrote) ? wrote.flag.key : []));
      for (const key of new Set(written)) append(this.writers, key, machine);
    }
  }

  /**
   * Looks for something in a chapter, where a play that led to it tripped over the global flag `snag`.
   * Interleaving allows more than players can do, so a find stands only if it `works`, or a playthrough has one.
   */
  decide<T extends object>(
    machine: Machine,
    snag: string,
    pick: (found: Findings) => T | undefined,
    works: (found: T) => boolean,
  ): Verdict<T> {
    const id = this.ids.get(machine);
    // The few flags around the snag are often enough to rule a thing out. To rule it in takes all that bear on it.
    const near = this.once(
      `${id} ${snag}`,
      machine,
      () => new Set([snag, ...this.writersOf([snag]).flatMap(keysIn)]),
    );
    if (near.exhausted && !pick(near.findings.get(machine)!)) return 'none';
    const all = this.once(`${id}`, machine, () => this.keysBearingOn(machine));
    const found = pick(all.findings.get(machine)!);
    if (!found) return all.exhausted ? 'none' : 'unknown';
    return works(found) ? found : this.playthroughOf(machine).decide(pick);
  }

  private writersOf(keys: Iterable<string>): Machine[] {
    return [...keys].flatMap((key) => this.writers.get(key) ?? []);
  }

  /** The flags that a chapter reads, those that their writers read, and so on. */
  private keysBearingOn(machine: Machine): Set<string> {
    const keys = new Set(machine.table.globalsRead);
    for (const key of keys) {
      for (const { table } of this.writersOf([key])) for (const read of table.globalsRead) keys.add(read);
    }
    return keys;
  }

  /** A chapter, and whatever can set these flags. */
  private castOf(machine: Machine, keys: Set<string>): { machines: Machine[]; cases: CompiledCase[] } {
    return {
      machines: [...new Set([machine, ...this.writersOf(keys)])],
      cases: this.cases.filter(({ setsFlag }) => setsFlag !== undefined && keys.has(setsFlag)),
    };
  }

  private budgetFor(stage: keyof typeof BOUNDS): Budget {
    return new Budget(BOUNDS[stage].oneSet, this.budgets[stage]);
  }

  private once(name: string, machine: Machine, track: () => Set<string>): Interleaving {
    if (!this.done.has(name)) {
      const tracked = track();
      const { machines, cases } = this.castOf(machine, tracked);
      const setByCases = new Set(cases.map(({ setsFlag }) => setsFlag!));
      this.done.set(name, interleave(machines, tracked, setByCases, this.budgetFor('interleaving')));
    }
    return this.done.get(name)!;
  }

  private playthroughOf(machine: Machine): Playthrough {
    if (!this.playthroughs.has(machine)) {
      const { machines, cases } = this.castOf(machine, this.keysBearingOn(machine));
      this.playthroughs.set(machine, new Playthrough(machines, cases, this.budgetFor('playthrough')));
    }
    return this.playthroughs.get(machine)!;
  }
}
