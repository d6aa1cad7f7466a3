// Draws true clues, most of them about the secret that is to be uncovered next.
import type { Random } from '../grammar';
import { hasBit, maskWhere, members, range, sizeOf } from './play/bits';
import type { Claim } from './play/case';
import { constraintOf, type Household } from './play/logic';
import { deduce, type Grid, type Tier } from './play/solver';

type Kind = Claim['kind'];

/** Clues that take a look at the cards are commoner than those that simply give names. */
const BAG: Kind[] = (
  [
    ['trait', 4],
    ['exclusion', 1],
    ['eitherPerson', 2],
    ['eitherSecret', 2],
    ['category', 3],
    ['beside', 2],
    ['adjacent', 3],
    ['same', 3],
  ] as const
).flatMap(([kind, weight]) => range(weight).map(() => kind));

const ascending = (a: number, b: number): [number, number] => (a < b ? [a, b] : [b, a]);

/** The people that a clue names. */
export const peopleIn = (claim: Claim): number[] =>
  'person' in claim ? [claim.person] : 'people' in claim ? claim.people : [];

/** The secrets that a clue names. */
export const secretsIn = (claim: Claim): number[] =>
  'secret' in claim ? [claim.secret] : 'secrets' in claim ? claim.secrets : [];

export class ClaimSource {
  /** The secrets that nobody has confessed to. There are always at least two. */
  private readonly unsolved: number[];

  constructor(
    private readonly household: Household,
    /** For each secret, its owner. */
    private readonly owners: number[],
    broken: number,
    private readonly random: Random,
  ) {
    this.unsolved = range(household.size).filter((secret) => !hasBit(broken, owners[secret]!));
  }

  /** An unsolved secret other than this one. */
  private other(secret: number): number {
    return this.random.pick(this.unsolved.filter((candidate) => candidate !== secret));
  }

  about(secret: number, kind: Kind = this.random.pick(BAG), other = this.other(secret)): Claim {
    const { household, owners, random } = this;
    const person = owners[secret]!;
    const trait = random.int(0, household.traits.length - 1);
    const has = (someone: number): boolean => hasBit(household.traits[trait]!, someone);
    const neighbour = (): number => random.pick([person - 1, person + 1].filter((seat) => seat in owners));
    const categoryOf = (of: number): number =>
      household.categories.findIndex((secrets) => hasBit(secrets, of));
    switch (kind) {
      case 'trait':
        return { kind, secret, trait, has: has(person) };
      case 'exclusion':
        return { kind, secret, person: owners[other]! };
      case 'eitherPerson':
        return { kind, secret, people: ascending(person, owners[other]!) };
      case 'eitherSecret':
        return { kind, person, secrets: ascending(secret, other) };
      case 'category': {
        const category = categoryOf(random.chance(0.6) ? secret : other);
        return { kind, person, category, is: category === categoryOf(secret) };
      }
      case 'beside':
        return { kind, secret, person: neighbour() };
      case 'adjacent':
        return { kind, secrets: ascending(secret, owners.indexOf(neighbour())) };
      case 'same':
      case 'different': {
        const alike = has(person) === has(owners[other]!);
        return { kind: alike ? 'same' : 'different', secrets: ascending(secret, other), trait };
      }
      case 'count':
        return this.count(categoryOf(secret)) ?? this.about(secret);
    }
  }

  private count(category: number): Claim | undefined {
    const { household, owners, random } = this;
    const secrets = household.categories[category]!;
    const claims = household.traits.flatMap((having, trait) =>
      [true, false].flatMap((has): Claim[] => {
        const fitting = secrets & maskWhere(owners, (owner) => hasBit(having, owner) === has);
        return sizeOf(fitting) === 1 ? [{ kind: 'count', category, trait, has, count: 1 }] : [];
      }),
    );
    return sizeOf(secrets) >= 3 && claims.length > 0 ? random.pick(claims) : undefined;
  }

  /** Two clues that lock a pair of people out of this secret: as far as may be, its remaining candidates. */
  private lockedPair(secret: number, candidates: number): Claim[] {
    const rivals = this.random.shuffle(this.unsolved.filter((other) => other !== secret));
    const isCandidate = (other: number): number => Number(hasBit(candidates, this.owners[other]!));
    const [first, second] = rivals.sort((a, b) => isCandidate(b) - isCandidate(a)) as [number, number];
    const kind = this.random.pick(['eitherPerson', 'eitherSecret'] as const);
    return [this.about(first, kind, second), this.about(second, kind, first)];
  }

  /** Clues from which reasoning of this tier can grow, with the secrets that further clues should be about. */
  seed(secret: number, tier: Tier, grid: Grid): { claims: Claim[]; focus: number[] } {
    const { household, random } = this;
    if (tier === 1) return { claims: [], focus: [secret, this.other(secret)] };
    if (tier === 2) {
      const claim = this.about(secret, random.pick(['adjacent', 'same'] as const));
      return { claims: [claim], focus: secretsIn(claim) };
    }
    const count = this.about(secret, 'count');
    if (count.kind === 'count' && random.chance(0.7)) {
      return { claims: [count], focus: members(household.categories[count.category]!) };
    }
    const first = this.about(secret, random.pick(['trait', 'trait', 'beside'] as const));
    const candidates = deduce(grid, [constraintOf(first, household)], 1)[secret]!;
    return { claims: [first, ...this.lockedPair(secret, candidates)], focus: [secret] };
  }
}
