// Adds true clues until one more suspect is forced, prunes them, places them within reach, and repeats.
import type { Random } from '../grammar';
import { ClaimSource, peopleIn } from './claims';
import type { Company } from './household';
import { bit, firstBits, hasBit, isSingle, members, range, sizeOf } from './play/bits';
import type { Claim, Place } from './play/case';
import { type Constraint, constraintOf, holds } from './play/logic';
import { stepsToSettle } from './play/proof';
import { isOpen, type Opened, proved, withinReach } from './play/reach';
import { deduce, type Grid, pruned, startGrid, type Tier } from './play/solver';
import type { House, Placed } from './rules/layout';

const TRIES = 12;
const DRAWS = 14;
const MOST_STEPS = { 1: 4, 2: 4, 3: 6 };
/** How many confrontations should need the case's own tier. One is enough if the clues give no more. */
const WALLS = { 1: 0, 2: 1, 3: 3 };

interface Clue {
  claim: Claim;
  constraint: Constraint;
}

/** A moment of play: some suspects are broken, and all else that can be opened is. */
interface Moment {
  opened: Opened;
  /** With the confessions, and nothing else, marked on it. */
  confessed: Grid;
  /** The secrets of silent suspects whose proofs are in reach. */
  ready: number[];
}

/** "A or B" and then "A or C" can be solved without reading who A is. */
const isEcho = ([first, second, third]: Clue[]): boolean =>
  !third && first?.claim.kind === second?.claim.kind && Boolean(first?.claim.kind.startsWith('either'));

class ClueWriter {
  readonly finds: Placed[];
  private readonly owners: number[];
  private readonly written: Clue[] = [];
  /** The secret that is kept open to the end, so that the last match is between it and the victim's. */
  private readonly last?: number;
  /** The owners with those two exchanged. Every clue before the last is true of this as well. */
  private readonly mirror: number[];
  /** The moments at which the tier below gets stuck, and the clues in reach then. */
  private readonly walls: (Moment & { constraints: Constraint[] })[] = [];

  constructor(
    private readonly house: House,
    private readonly company: Company,
    private readonly tier: Tier,
    private readonly random: Random,
  ) {
    this.finds = house.finds.slice();
    this.owners = company.secrets.map((_, secret) => company.secrets.indexOf(secret));
    this.last = this.lastSecret();
    const victims = company.secrets.at(-1)!;
    const last = this.last ?? victims;
    this.mirror = this.owners.with(last, this.owners[victims]!).with(victims, this.owners[last]!);
  }

  run(): boolean {
    const suspects = this.owners.length - 1;
    let before: Opened = { room: 0, suspect: 0, box: 0 };
    for (let broken = 0; broken !== firstBits(suspects);) {
      const moment = this.momentAfter(broken);
      const known = this.written.map(({ constraint }) => constraint);
      const tier = this.tierAfter(sizeOf(broken));
      const grid = deduce(moment.confessed, known, tier);
      let secret = moment.ready.find(
        (ready) => isSingle(grid[ready]!) && this.isBrief(ready, moment, known, tier),
      );
      if (secret === undefined) {
        const sooner = moment.ready.filter((ready) => ready !== this.last);
        secret = this.random.pick(sooner.length > 0 ? sooner : moment.ready);
        const clues = this.cluesFor(secret, moment, known, tier);
        if (!clues) return false;
        this.place(clues, moment, before);
      }
      before = moment.opened;
      broken |= bit(this.owners[secret]!);
    }
    return this.tier === 1 || this.walls.length > 0;
  }

  private momentAfter(broken: number): Moment {
    const { house, owners, company } = this;
    const opened = withinReach(house, broken);
    const silent = firstBits(owners.length - 1) & ~broken;
    const confessions = members(broken).map((suspect) => [company.secrets[suspect]!, suspect] as const);
    const ready = members(proved(house, opened)).filter((secret) => hasBit(silent, owners[secret]!));
    return { opened, confessed: startGrid(owners.length, confessions), ready };
  }

  /** A secret that guards nothing and whose proof comes within reach together with the victim's. */
  private lastSecret(): number | undefined {
    const { house, owners, company } = this;
    const suspects = range(owners.length - 1);
    const without = suspects.map((suspect) =>
      proved(house, withinReach(house, firstBits(suspects.length) & ~bit(suspect))),
    );
    const twins = suspects.filter((suspect) => {
      const pair = bit(company.secrets[suspect]!) | bit(company.secrets.at(-1)!);
      return (
        without[suspect] === firstBits(owners.length) && without.every((proofs) => !isSingle(proofs & pair))
      );
    });
    return twins.length > 0 ? company.secrets[this.random.pick(twins)] : undefined;
  }

  /** The first suspect is a warm-up unless the case is hard, the next set its tier, and the last two fall quickly. */
  private tierAfter(broken: number): Tier {
    if ((broken === 0 && this.tier < 3) || this.owners.length - 1 - broken < 3) return 1;
    return this.needsWall() ? this.tier : (this.random.int(Math.max(1, this.tier - 1), this.tier) as Tier);
  }

  private needsWall(): boolean {
    return this.walls.length < WALLS[this.tier];
  }

  private cluesFor(secret: number, moment: Moment, known: Constraint[], wanted: Tier): Clue[] | undefined {
    const silent = this.owners.length - 1 - sizeOf(moment.opened.suspect);
    for (let tier = wanted; tier >= 1; tier--) {
      for (let tried = 0; tried < TRIES; tried++) {
        const fussy = tier > 1 || tried < TRIES - 3;
        const clues = this.drawClues(secret, moment, known, tier, fussy && silent > 1);
        if (!clues || clues.length > (tier === 3 ? 4 : 3) + (silent > 8 ? 1 : 0)) continue;
        const constraints = [...known, ...clues.map(({ constraint }) => constraint)];
        if (fussy && (isEcho(clues) || !this.isBrief(secret, moment, constraints, tier))) continue;
        if (tier > 1 && !this.isStuck(moment, constraints, tier)) continue;
        if (tier === this.tier && this.needsWall()) this.walls.push({ ...moment, constraints });
        return clues;
      }
    }
    return undefined;
  }

  /** Long chains are clerical even when each link is easy. */
  private isBrief(secret: number, { confessed }: Moment, constraints: Constraint[], tier: Tier): boolean {
    return stepsToSettle(confessed, constraints, secret, tier).length <= MOST_STEPS[this.tier];
  }

  /** Whether reasoning below this tier can break nobody. */
  private isStuck({ confessed, ready }: Moment, constraints: Constraint[], tier: Tier): boolean {
    const grid = deduce(confessed, constraints, (tier - 1) as Tier);
    return !ready.some((secret) => isSingle(grid[secret]!));
  }

  /** Clues that force a secret at this tier and not below it. With `several`, none gives it away alone. */
  private drawClues(
    secret: number,
    moment: Moment,
    known: Constraint[],
    tier: Tier,
    several: boolean,
  ): Clue[] | undefined {
    const { random, company } = this;
    const source = new ClaimSource(company.household, this.owners, moment.opened.suspect, random);
    const reason = (from: Grid, clues: Clue[], at: number): Grid =>
      deduce(from, [...known, ...clues.map(({ constraint }) => constraint)], at as Tier);
    const start = deduce(moment.confessed, known, 1);
    // What the clues drawn so far give below this tier. Each further clue only adds to it.
    let below = start;
    const { claims: seeds, focus } = source.seed(secret, tier, start);
    const clues: Clue[] = [];
    for (let draw = 0; draw < DRAWS; draw++) {
      const claim = seeds[draw] ?? source.about(random.chance(0.2) ? secret : random.pick(focus));
      const clue = { claim, constraint: constraintOf(claim, company.household) };
      if (secret !== this.last && !holds(clue.constraint, this.mirror)) continue;
      if (several && isSingle(deduce(moment.confessed, [clue.constraint], 3)[secret]!)) continue;
      const next = tier > 1 ? reason(below, [...clues, clue], tier - 1) : below;
      if (tier > 1 && isSingle(next[secret]!)) continue;
      below = next;
      clues.push(clue);
      const forces = (from: Grid, some: Clue[]): boolean => isSingle(reason(from, some, tier)[secret]!);
      if (forces(below, clues)) return pruned(random.shuffle(clues), (rest) => forces(start, rest));
    }
    return undefined;
  }

  /**
   * The first clue goes where the player has only just got in, so that each confession leads somewhere. The
   * others may lie anywhere in reach, to be remembered later, as long as the case gets no easier for it.
   */
  private place(clues: Clue[], { opened }: Moment, before: Opened): void {
    const isLast = sizeOf(opened.suspect) === this.owners.length - 2;
    const places = (['room', 'suspect', 'box'] as const).flatMap((kind) =>
      members(opened[kind]).map((index): Place => [kind, index]),
    );
    clues.forEach((clue, index) => {
      const earlier = this.walls.filter(({ constraints }) => !constraints.includes(clue.constraint));
      const breached = earlier.filter(
        (wall) => !this.isStuck(wall, [...wall.constraints, clue.constraint], this.tier),
      );
      const allowed = places.filter((place) => !breached.some((wall) => isOpen(wall.opened, place)));
      const at = this.random.weighted(allowed, (place) => {
        const fresh = isOpen(before, place) ? 1 : index === 0 || isLast ? 1e4 : 2;
        return fresh * this.appetite(place, clue.claim);
      });
      for (const wall of earlier) if (isOpen(wall.opened, at)) wall.constraints.push(clue.constraint);
      this.finds.push({ kind: 'clue', claim: clue.claim, at });
      this.written.push(clue);
    });
  }

  /** How much a place wants a clue: most of all if it would otherwise be a wasted trip. */
  private appetite([kind, index]: Place, claim: Claim): number {
    const here = this.finds.filter(({ at }) => at[0] === kind && at[1] === index);
    const clues = here.filter((find) => find.kind === 'clue').length;
    // Nobody speaks of themselves by name if it can be helped.
    if (kind === 'suspect') return peopleIn(claim).includes(index) ? 1e-9 : 4 / (1 + 3 * clues * clues);
    if (here.some((find) => find.kind === 'witness')) return clues === 0 ? 1000 : 1 / clues;
    return here.length === 0 ? 50 : 1 / (here.length * here.length);
  }
}

/** The house's finds with the clues added, or undefined if no clues were found that need exactly this tier. */
export function addClues(house: House, company: Company, tier: Tier, random: Random): Placed[] | undefined {
  const writer = new ClueWriter(house, company, tier, random);
  return writer.run() ? writer.finds : undefined;
}
