import { derive, Random } from '../../src/grammar';
import { graphOf, rule, seeded, startWith } from './helpers';

const start = startWith({ nodes: ['a', 'b'], edges: [[0, 'x', 1]] });
const run = (...stages) => derive({ start, stages }, seeded(1));
const sprout = (more = {}) => rule({ name: 'sprout', apply: (_, edit) => edit.addNode('c'), ...more });

test('a limit holds across stages, and each stage says why it ended', () => {
  const rules = [sprout({ limit: 6 })];
  const { stages } = run(
    { name: 'one', rules, steps: 2 },
    { name: 'two', rules, until: (graph) => graph.count('c') === 5 },
    { name: 'three', rules },
  );
  expect(stages).toEqual([
    { name: 'one', steps: 2, ended: 'steps' },
    { name: 'two', steps: 3, ended: 'until' },
    { name: 'three', steps: 1, ended: 'no site' },
  ]);
});

test('a graph answers questions about a node', () => {
  const graph = graphOf({
    nodes: ['a', 'b', 'b'],
    edges: [
      [0, 'x', 1],
      [1, 'x', 0],
      [2, 'y', 0],
    ],
  });
  const ids = (elements) => elements.map(({ id }) => id);
  expect([graph.edgesFrom(0), graph.edgesTo(0), graph.edgesTo(0, 'y')].map(ids)).toEqual([[3], [4, 5], [5]]);
  expect([graph.neighbours(0), graph.neighbours(0, 'x')].map(ids)).toEqual([[1, 2], [1]]);
  expect(() => graph.node(1, 'a')).toThrow('Node 1 is labelled "b", not "a".');
  expect(() => graph.node(3)).toThrow('The graph has no node 3.');
});

const edge = { nodes: { p: 'a', q: 'b' }, edges: { e: ['p', 'x', 'q'] } };
test.each([
  [{}, 'The stage "s" has not ended after 2003 steps, and the rule "sprout" still fits.'],
  [{ weight: NaN }, 'The weight of the rule "sprout" must be'],
  [{ limit: 1.5 }, 'The limit of the rule "sprout" must be'],
  [{ apply: undefined }, 'needs an "apply" function'],
  [{ edges: { e: ['p', 'x', 'q'] } }, 'has an edge at "p", which is not one of its nodes'],
  [{ nodes: { p: 'a' }, edges: { p: ['p', 'x', 'p'] } }, 'for both a node and an edge'],
  [{ without: [['*', 'x', '*']] }, 'must touch one of'],
  [{ apply: (_, edit) => edit.addEdge(0, 'x', 1) }, 'touches something that it neither matched nor made'],
  [{ ...edge, apply: ({ p, e }, edit) => [p, e].forEach(edit.remove) }, 'has already removed'],
  [{ ...edge, apply: ({ p, e }, edit) => edit.addEdge(p, 'x', e) }, 'joins an edge to another edge'],
])('a faulty rule is named: %#', (fault, message) => {
  expect(() => run({ name: 's', rules: [sprout(fault)] })).toThrow(message);
});

describe('Random', () => {
  test('gives the same numbers in every release', () => {
    const random = Random.fromSeed(Uint8Array.from({ length: 32 }, (_, index) => index * index));
    const draws = [
      random.int(0, 999_999),
      random.shuffle([...'abcdef']).join(''),
      random.weighted([1, 2, 3, 4], (weight) => weight),
      random.fork().int(0, 999_999),
    ];
    expect(draws.join(' ')).toMatchInlineSnapshot(`"74627 afbdce 4 481063"`);
  });

  test('depends on every byte of the seed', () => {
    const firsts = Array.from({ length: 33 }, (_, changed) =>
      Random.fromSeed(Uint8Array.from({ length: 32 }, (_, at) => (at === changed ? at + 1 : 0))).int(
        0,
        2 ** 40,
      ),
    );
    expect(new Set(firsts).size).toBe(33);
  });

  test('shuffles evenly from the first draw, even with seeds that count upwards', () => {
    const counts = new Map<string, number>();
    for (let seed = 0; seed < 6000; seed++) {
      const order = seeded(seed).shuffle(['a', 'b', 'c']).join('');
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    expect([...counts.values()].map((count) => Math.abs(count - 1000) < 100)).toEqual(Array(6).fill(true));
  });

  test('refuses impossible draws', () => {
    expect(() => Random.fromSeed(new Uint8Array(16))).toThrow('must be 32 bytes');
    expect(() => seeded(0).pick([])).toThrow('empty list');
    expect(() => seeded(0).int(2, 1)).toThrow('from 2 to 1');
    expect(() => seeded(0).weighted([0, 0], (weight) => weight)).toThrow('above zero');
  });
});
