// The graded solver reasons as a person with a pencil does, and never supposes. The complete one is the judge.
import { bit, firstBits, hasBit, isSingle, lowestBit, maskWhere, members, range, sizeOf } from './bits';
import type { Constraint } from './logic';

/** 1: strike by one clue, take a last candidate. 2: strike a candidate with no partner. 3: pairs and counting. */
export type Tier = 1 | 2 | 3;
export const TIERS: readonly Tier[] = [1, 2, 3];

/** For each secret, the people who may still own it. */
export type Grid = number[];

/** Cells of the grid: each of these secrets with each of these people. */
export interface Block {
  secrets: number;
  people: number;
}

export interface Step {
  rule:
    'clue' | 'onlyOwner' | 'onlySecret' | 'partner' | 'ownerPair' | 'secretPair' | 'countFull' | 'countShort';
  /** The index of the constraint that it uses, or -1. */
  clue: number;
  struck: Block;
  /** Cells that were already struck, and that it relies on. */
  given: Block;
}

/** A grid on which each of `known` (secret, owner) is settled. */
export function startGrid(size: number, known: readonly (readonly [number, number])[] = []): Grid {
  const taken = known.reduce((mask, [, owner]) => mask | bit(owner), 0);
  const grid = range(size).fill(firstBits(size) & ~taken);
  for (const [secret, owner] of known) grid[secret] = bit(owner);
  return grid;
}

class Pencil {
  private readonly all: number;
  private changed = false;

  constructor(
    private readonly grid: Grid,
    private readonly constraints: readonly Constraint[],
    private readonly trace?: Step[],
  ) {
    this.all = firstBits(grid.length);
  }

  run(tier: Tier): void {
    this.constraints.forEach((constraint, clue) => {
      if (constraint.form === 'strike')
        this.strike('clue', clue, constraint.secrets, constraint.people, 0, 0);
    });
    do {
      this.changed = false;
      this.singles();
      if (!this.changed) this.relations(true);
      if (!this.changed && tier >= 2) this.relations(false);
      if (!this.changed && tier >= 3) this.counts();
      if (!this.changed && tier >= 3) this.pairs();
    } while (this.changed);
  }

  private strike(
    rule: Step['rule'],
    clue: number,
    secrets: number,
    people: number,
    givenSecrets: number,
    givenPeople: number,
  ): void {
    let struck = false;
    for (let rest = secrets; rest; rest &= rest - 1) {
      const secret = lowestBit(rest);
      if (this.grid[secret]! & people) struck = true;
      this.grid[secret]! &= ~people;
    }
    if (!struck) return;
    this.changed = true;
    const given = { secrets: givenSecrets, people: givenPeople };
    this.trace?.push({ rule, clue, struck: { secrets, people }, given });
  }

  /** The secrets that one of these people may own. */
  private secretsOf(people: number): number {
    let secrets = 0;
    for (let secret = 0; secret < this.grid.length; secret++) {
      if (this.grid[secret]! & people) secrets |= bit(secret);
    }
    return secrets;
  }

  private singles(): void {
    const { grid, all } = this;
    // The people who are candidates for some secret, and for more than one.
    let once = 0;
    let twice = 0;
    for (const people of grid) {
      twice |= once & people;
      once |= people;
    }
    for (let secret = 0; secret < grid.length; secret++) {
      const people = grid[secret]!;
      const others = all & ~bit(secret);
      const lone = people & ~twice ? bit(lowestBit(people & ~twice)) : 0;
      if (!isSingle(people)) {
        if (lone) this.strike('onlySecret', -1, bit(secret), all & ~lone, others, lone);
      } else if (!lone) this.strike('onlyOwner', -1, others, people, bit(secret), all & ~people);
    }
  }

  private relations(settledOnly: boolean): void {
    this.constraints.forEach((constraint, clue) => {
      if (constraint.form !== 'relation') return;
      for (let end = 0; end < 2; end++) {
        const secret = constraint.secrets[end]!;
        const other = constraint.secrets[1 - end]!;
        if (settledOnly && !isSingle(this.grid[other]!)) continue;
        let alone = 0;
        let missing = 0;
        for (let rest = this.grid[secret]!; rest; rest &= rest - 1) {
          const partners = constraint.partners[lowestBit(rest)]!;
          if (partners & this.grid[other]!) continue;
          alone |= rest & -rest;
          missing |= partners;
        }
        this.strike('partner', clue, bit(secret), alone, bit(other), missing);
      }
    });
  }

  private counts(): void {
    this.constraints.forEach((constraint, clue) => {
      if (constraint.form !== 'count') return;
      const { secrets, people, count } = constraint;
      const others = this.all & ~people;
      const inside = secrets & ~this.secretsOf(others);
      const outside = secrets & ~this.secretsOf(people);
      if (sizeOf(inside) >= count) this.strike('countFull', clue, secrets & ~inside, people, inside, others);
      if (sizeOf(secrets & ~outside) <= count) {
        this.strike('countShort', clue, secrets & ~outside, others, outside, people);
      }
    });
  }

  private pairs(): void {
    const { grid, all } = this;
    const columns: number[] = [];
    for (let person = 0; person < grid.length; person++) columns.push(this.secretsOf(bit(person)));
    // Singles have been taken already, so a locked pair has the very same two candidates.
    for (let first = 0; first < grid.length && !this.changed; first++) {
      const people = sizeOf(grid[first]!) === 2 && grid[first]!;
      const secrets = sizeOf(columns[first]!) === 2 && columns[first]!;
      if (!people && !secrets) continue;
      for (let second = first + 1; second < grid.length && !this.changed; second++) {
        const pair = bit(first) | bit(second);
        if (people === grid[second]) this.strike('ownerPair', -1, all & ~pair, people, pair, all & ~people);
        if (secrets === columns[second])
          this.strike('secretPair', -1, secrets, all & ~pair, all & ~secrets, pair);
      }
    }
  }
}

/** Strikes all that the rules up to `tier` can, easiest first, and records the steps in `trace`. */
export function deduce(from: Grid, constraints: readonly Constraint[], tier: Tier, trace?: Step[]): Grid {
  const grid = from.slice();
  new Pencil(grid, constraints, trace).run(tier);
  return grid;
}

function countCanHold(grid: Grid, constraint: Constraint): boolean {
  if (constraint.form !== 'count') return true;
  const { secrets, people, count } = constraint;
  const may = sizeOf(secrets & maskWhere(grid, (owners) => (owners & people) !== 0));
  const must = sizeOf(secrets & maskWhere(grid, (owners) => (owners & ~people) === 0));
  return must <= count && count <= may;
}

/** Whether every secret can have an owner of its own, by augmenting paths. */
function hasMatching(grid: Grid): boolean {
  const secretOf: number[] = [];
  let tried = 0;
  const seat = (secret: number): boolean =>
    members(grid[secret]!).some((person) => {
      if (hasBit(tried, person)) return false;
      tried |= bit(person);
      if (secretOf[person] !== undefined && !seat(secretOf[person])) return false;
      secretOf[person] = secret;
      return true;
    });
  return grid.every((_, secret) => {
    tried = 0;
    return seat(secret);
  });
}

/** Supposes only about secrets that a relation or a count ties together. A matching settles the rest. */
function hasSolution(from: Grid, constraints: readonly Constraint[]): boolean {
  const grid = deduce(from, constraints, 3);
  if (!hasMatching(grid) || !constraints.every((constraint) => countCanHold(grid, constraint))) return false;
  const [open] = constraints
    .flatMap(({ form, secrets }) => (form === 'strike' ? [] : form === 'count' ? members(secrets) : secrets))
    .filter((secret) => !isSingle(grid[secret]!))
    .sort((a, b) => sizeOf(grid[a]!) - sizeOf(grid[b]!));
  if (open === undefined) return true;
  return members(grid[open]!).some((person) => hasSolution(grid.with(open, bit(person)), constraints));
}

/** The complete solver: whether every assignment that fits the evidence gives this secret to this person. */
export function entails(
  grid: Grid,
  constraints: readonly Constraint[],
  secret: number,
  person: number,
): boolean {
  const people = grid[secret]!;
  return hasBit(people, person) && !hasSolution(grid.with(secret, people & ~bit(person)), constraints);
}

/** Drops each item in turn, for good if the rest still `suffice`. */
export function pruned<T>(items: readonly T[], suffice: (rest: T[]) => boolean): T[] {
  let kept = items.slice();
  for (const item of items) {
    const rest = kept.filter((other) => other !== item);
    if (suffice(rest)) kept = rest;
  }
  return kept;
}
