// Tries out a play that relies on global flags: first the plays that set them, from a new game, and then itself.
import { type Literal, isGlobal } from './flags';
import { type Machine, type Visit, trailOf } from './machine';

/** A way to give a global flag a value: a play of a chapter, or else solving a generated case. */
export interface Recipe {
  code: string;
  by?: { machine: Machine; play: Visit };
}

/** The first recipe found for each value, by `valueName`. A value that is only not ruled out has none. */
export type Recipes = Map<string, Recipe | undefined>;

export const valueName = (key: string, value: boolean): string => `${value} ${key}`;

/** The values that global flags must have when a play begins. */
export function needsOf(trail: Visit[]): Literal[] {
  const met = new Set<Literal['flag']>();
  const needs: Literal[] = [];
  for (const { read, wrote } of trail) {
    for (const literal of read) {
      if (isGlobal(literal) && !met.has(literal.flag)) needs.push(literal);
      met.add(literal.flag);
    }
    if (wrote) met.add(wrote.flag);
  }
  return needs;
}

/** A play cut before each answer. */
function stretchesOf(trail: Visit[]): Visit[][] {
  const stretches: Visit[][] = [[]];
  for (const visit of trail) {
    if (visit.way) stretches.push([visit]);
    else stretches.at(-1)!.push(visit);
  }
  return stretches;
}

/** The global flags that are set, a bit each. */
export type World = bigint;

export class Worlds {
  private readonly bits = new Map<string | Recipe, bigint>();

  has(world: World, key: string | Recipe): boolean {
    return (world & this.bit(key)) !== 0n;
  }

  put(world: World, key: string | Recipe, value: boolean): World {
    return value ? world | this.bit(key) : world & ~this.bit(key);
  }

  private bit(key: string | Recipe): bigint {
    if (!this.bits.has(key)) this.bits.set(key, 1n << BigInt(this.bits.size));
    return this.bits.get(key)!;
  }
}

/** The world after a play, or the key of the flag that it tripped over. */
type Outcome = World | string;

export class Rehearsal {
  private readonly outcomes = new Map<string, Outcome>();
  private readonly underWay = new Set<string>();
  private readonly snags = new Map<Visit, string | undefined>();
  private readonly besides = new Map<Machine, Rehearsal>();

  /** The `waiting` chapters are in mid-play. Following one of their recipes would lose the place. */
  constructor(
    private readonly recipes: Recipes,
    private readonly worlds = new Worlds(),
    private readonly waiting: Machine[] = [],
  ) {}

  /** The global flag that stops this play when it is tried in the plain order, or nothing when it works. */
  snagIn(machine: Machine, play: Visit): string | undefined {
    // What follows the last reading of a global flag can't go wrong, so plays that share it share a verdict.
    const since: Visit[] = [];
    let visit: Visit | undefined = play;
    for (; visit && !this.snags.has(visit); visit = visit.from) {
      since.push(visit);
      if (!visit.read.some(isGlobal)) continue;
      const outcome = this.perform(machine, visit, 0n);
      this.snags.set(visit, typeof outcome === 'string' ? outcome : undefined);
      break;
    }
    const snag = visit && this.snags.get(visit);
    for (const each of since) this.snags.set(each, snag);
    return snag;
  }

  private perform(machine: Machine, play: Visit, before: World): Outcome {
    const { worlds } = this;
    const trail = trailOf(play);
    const prepared = this.establishAll(needsOf(trail), before);
    if (typeof prepared === 'string') return prepared;
    let now = prepared;
    const today = (visit: Visit): Visit => ({
      ...visit,
      flags: machine.table.withGlobals(visit.flags, (key) => worlds.has(now, key)),
    });
    const isWrong = (read: Literal): boolean =>
      isGlobal(read) && worlds.has(now, read.flag.key) !== read.value;
    const write = ({ wrote }: Visit): void => {
      if (wrote && isGlobal(wrote)) now = worlds.put(now, wrote.flag.key, wrote.value);
    };
    for (const stretch of stretchesOf(trail)) {
      const { way, from } = stretch[0]!;
      const needs = way ? needsOf(stretch) : [];
      // At an input the player can leave, change flags in other chapters, and come back.
      if (needs.some(isWrong) && machine.waits(today(from!))) {
        const back = this.beside(machine).establishAll(needs, now);
        if (typeof back === 'string') return back;
        now = back;
      }
      for (const visit of stretch) {
        const wrong = visit.read.find(isWrong);
        if (wrong) return wrong.flag.key;
        write(visit);
      }
    }
    // Play can't be broken off before the next input, and may set more on the way there.
    let [next] = machine.onward(today(play));
    for (let left = 2 * machine.nodes.length; next && left > 0; left--) {
      write(next);
      [next] = machine.onward(next);
    }
    return now;
  }

  private beside(machine: Machine): Rehearsal {
    if (!this.besides.has(machine))
      this.besides.set(machine, new Rehearsal(this.recipes, this.worlds, [...this.waiting, machine]));
    return this.besides.get(machine)!;
  }

  private establishAll(needs: Literal[], before: World): Outcome {
    let world: Outcome = before;
    for (const { flag, value } of needs) {
      if (this.worlds.has(world, flag.key) !== value) world = this.establish(flag.key, value, world);
      if (typeof world === 'string') break;
    }
    return world;
  }

  private establish(key: string, value: boolean, before: World): Outcome {
    const { worlds } = this;
    const name = valueName(key, value);
    const recipe = this.recipes.get(name);
    if (!recipe || this.underWay.has(name)) return key;
    // A case sets its flag once, so the world also notes that it has been solved.
    if (!recipe.by)
      return worlds.has(before, recipe) ? key : worlds.put(worlds.put(before, recipe, true), key, value);
    if (this.waiting.includes(recipe.by.machine)) return key;
    const attempt = `${before.toString(32)} ${name}`;
    if (!this.outcomes.has(attempt)) {
      this.underWay.add(name);
      this.outcomes.set(attempt, this.perform(recipe.by.machine, recipe.by.play, before));
      this.underWay.delete(name);
    }
    return this.outcomes.get(attempt)!;
  }
}
