// What each kind of clue means, as a constraint on who owns which secret.
import { bit, firstBits, hasBit, maskWhere, range, sizeOf } from './bits';
import type { Case, Claim } from './case';

/** What everyone can see from the start. */
export interface Household {
  /** The number of people, the victim included, and so of secrets. */
  size: number;
  /** For each trait, the people who have it. */
  traits: number[];
  /** For each category, its secrets. */
  categories: number[];
}

export type Constraint =
  /** None of these secrets belongs to any of these people. */
  | { form: 'strike'; secrets: number; people: number }
  /** If person p owns one of the two secrets, the other's owner is among `partners[p]`. */
  | { form: 'relation'; secrets: [number, number]; partners: number[] }
  /** Exactly `count` of these secrets belong to these people. */
  | { form: 'count'; secrets: number; people: number; count: number };

export function householdOf(mystery: Case): Household {
  const people = [...mystery.suspects, mystery.victim];
  return {
    size: people.length,
    traits: mystery.traits.map((_, trait) => maskWhere(people, (person) => person.traits.includes(trait))),
    categories: mystery.categories.map((_, category) =>
      maskWhere(mystery.secrets, (secret) => secret.category === category),
    ),
  };
}

export function constraintOf(claim: Claim, { size, traits, categories }: Household): Constraint {
  const all = firstBits(size);
  const side = (mask: number, inside: boolean): number => (inside ? mask : all & ~mask);
  const neighbours = (person: number): number => all & ((bit(person) << 1) | (bit(person) >> 1));
  const strike = (secrets: number, people: number): Constraint => ({ form: 'strike', secrets, people });
  switch (claim.kind) {
    case 'trait':
      return strike(bit(claim.secret), side(traits[claim.trait]!, !claim.has));
    case 'exclusion':
      return strike(bit(claim.secret), bit(claim.person));
    case 'eitherPerson':
      return strike(bit(claim.secret), all & ~(bit(claim.people[0]) | bit(claim.people[1])));
    case 'eitherSecret':
      return strike(all & ~(bit(claim.secrets[0]) | bit(claim.secrets[1])), bit(claim.person));
    case 'category':
      return strike(side(categories[claim.category]!, !claim.is), bit(claim.person));
    case 'beside':
      return strike(bit(claim.secret), all & ~neighbours(claim.person));
    case 'adjacent':
      return { form: 'relation', secrets: claim.secrets, partners: range(size).map(neighbours) };
    case 'same':
    case 'different': {
      const having = traits[claim.trait]!;
      const partners = range(size).map(
        (person) => side(having, hasBit(having, person) === (claim.kind === 'same')) & ~bit(person),
      );
      return { form: 'relation', secrets: claim.secrets, partners };
    }
    case 'count':
      return {
        form: 'count',
        secrets: categories[claim.category]!,
        people: side(traits[claim.trait]!, claim.has),
        count: claim.count,
      };
  }
}

/** Whether the constraint is true when secret s belongs to `owners[s]`. */
export function holds(constraint: Constraint, owners: readonly number[]): boolean {
  if (constraint.form === 'relation') {
    const [first, second] = constraint.secrets;
    return hasBit(constraint.partners[owners[first]!]!, owners[second]!);
  }
  const owned = constraint.secrets & maskWhere(owners, (owner) => hasBit(constraint.people, owner));
  return sizeOf(owned) === (constraint.form === 'count' ? constraint.count : 0);
}
