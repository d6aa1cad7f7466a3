import fc from 'fast-check';
import { bit, firstBits, hasBit, range } from '../../src/mystery/play/bits';
import { constraintOf, holds } from '../../src/mystery/play/logic';
import { deduce, entails, startGrid } from '../../src/mystery/play/solver';

const SIZE = 6;
const household = { size: SIZE, traits: [0b000111, 0b011001], categories: [0b000111, 0b011000, 0b100000] };

const permutations = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item) =>
        permutations(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
      );
const WORLDS = permutations(range(SIZE));

/** Each kind of clue as its sentence reads, written apart from the solver. */
function isTrue(claim, owners) {
  const has = (secret) => hasBit(household.traits[claim.trait], owners[secret]);
  const inCategory = (secret) => hasBit(household.categories[claim.category], secret);
  const [a, b] = claim.secrets ?? [];
  return {
    trait: () => has(claim.secret) === claim.has,
    exclusion: () => owners[claim.secret] !== claim.person,
    eitherPerson: () => claim.people.includes(owners[claim.secret]),
    eitherSecret: () => claim.secrets.includes(owners.indexOf(claim.person)),
    category: () => inCategory(owners.indexOf(claim.person)) === claim.is,
    beside: () => Math.abs(owners[claim.secret] - claim.person) === 1,
    adjacent: () => Math.abs(owners[a] - owners[b]) === 1,
    same: () => has(a) === has(b),
    different: () => has(a) !== has(b),
    count: () =>
      range(SIZE).filter((secret) => inCategory(secret) && has(secret) === claim.has).length === claim.count,
  }[claim.kind]();
}

const one = fc.nat(SIZE - 1);
const two = fc.uniqueArray(one, { minLength: 2, maxLength: 2 });
const anyClaim = fc.record({
  kind: fc.constantFrom(
    ...'trait exclusion eitherPerson eitherSecret category beside adjacent same different count'.split(' '),
  ),
  secret: one,
  person: one,
  secrets: two,
  people: two,
  trait: fc.nat(1),
  category: fc.nat(2),
  has: fc.boolean(),
  is: fc.boolean(),
  count: fc.nat(2),
});
const trueClaims = fc
  .tuple(fc.constantFrom(...WORLDS), fc.array(anyClaim, { minLength: 6, maxLength: 24 }))
  .map(([owners, claims]) => claims.filter((claim) => isTrue(claim, owners)));
const constraints = (claims) => claims.map((claim) => constraintOf(claim, household));
const check = (property) => fc.assert(property, { seed: 7, numRuns: 200 });

test('every kind of clue means what it says', () => {
  check(
    fc.property(anyClaim, fc.constantFrom(...WORLDS), (claim, owners) => {
      expect(holds(constraintOf(claim, household), owners)).toBe(isTrue(claim, owners));
    }),
  );
});

test('the complete solver agrees with brute force, and the graded one strikes nothing possible', () => {
  check(
    fc.property(trueClaims, (claims) => {
      const worlds = WORLDS.filter((owners) => claims.every((claim) => isTrue(claim, owners)));
      const possible = range(SIZE).map((secret) =>
        worlds.reduce((mask, owners) => mask | bit(owners[secret]), 0),
      );
      const grid = deduce(startGrid(SIZE), constraints(claims), 3);
      expect(possible.map((people, secret) => people & ~grid[secret])).toEqual(range(SIZE).fill(0));
      const table = (cell) => range(SIZE).map((secret) => range(SIZE).map((person) => cell(secret, person)));
      expect(
        table((secret, person) => entails(startGrid(SIZE), constraints(claims), secret, person)),
      ).toEqual(table((secret, person) => possible[secret] === bit(person)));
    }),
  );
});

test('a further clue never takes a deduction away', () => {
  check(
    fc.property(trueClaims, fc.constantFrom(1, 2, 3), (claims, tier) => {
      const fewer = deduce(startGrid(SIZE), constraints(claims.slice(1)), tier);
      const more = deduce(startGrid(SIZE), constraints(claims), tier);
      expect(more.map((people, secret) => people & ~fewer[secret])).toEqual(range(SIZE).fill(0));
    }),
  );
});

const either = (secret, ...people) => ({ kind: 'eitherPerson', secret, people });

test.each([
  ['two strikes', 1, [either(0, 0, 4), { kind: 'trait', secret: 0, trait: 0, has: true }]],
  ['no partner', 2, [either(0, 0, 4), either(1, 1, 2), { kind: 'same', secrets: [0, 1], trait: 0 }]],
  ['a locked pair', 3, [either(0, 0, 4), either(1, 4, 5), either(2, 4, 5)]],
  [
    'a count',
    3,
    [
      either(0, 0, 4),
      either(1, 3, 5),
      either(2, 4, 5),
      { kind: 'count', category: 0, trait: 0, has: true, count: 1 },
    ],
  ],
])('%s takes tier %i', (_, tier, claims) => {
  const solves = [1, 2, 3].map((at) => deduce(startGrid(SIZE), constraints(claims), at)[0] === bit(0));
  expect(solves).toEqual([1, 2, 3].map((at) => at >= tier));
});

test('the complete solver sees what no tier does', () => {
  // Whoever sat between two others did not sit at the end.
  const between = [1, 2].map((secret) => ({ kind: 'adjacent', secrets: [0, secret] }));
  const evidence = constraints([...between, either(0, 0, 4)]);
  expect(deduce(startGrid(SIZE), evidence, 3)[0]).toBe(bit(0) | bit(4));
  expect(entails(startGrid(SIZE), evidence, 0, 4)).toBe(true);
});

test('the complete solver refutes an overfull count among thirteen people without trying every order', () => {
  const count = { form: 'count', secrets: 0b111, people: 0b111111, count: 1 };
  const inside = { form: 'strike', secrets: 0b001, people: firstBits(13) & ~0b111111 };
  const grid = startGrid(13).with(1, bit(1) | bit(2) | bit(12));
  expect(entails(grid, [count, inside], 1, 12)).toBe(true);
});
