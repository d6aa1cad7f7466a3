import fc from 'fast-check';
import { dungeon } from '../../bench/grammar';
import { derive, orderOf, replay } from '../../src/grammar';
import { rule, seeded, smallGraph, smallPattern, snapshot, startWith } from './helpers';

/** Reads all that it matched, and then adds, relabels and removes at random. */
function meddle(match, edit) {
  const { random } = edit;
  const matched = Object.values<any>(match);
  const data = matched.reduce((sum, { label, data }) => (sum * 31 + data + label.charCodeAt(0)) % 9973, 1);
  const nodes = matched.filter((element) => !('from' in element));
  if (nodes.length === 0 || random.chance(0.6)) nodes.push(edit.addNode(random.pick(['a', 'b']), data));
  edit.addEdge(random.pick(nodes), random.pick(['x', 'y']), random.pick(nodes), data + random.int(0, 99));
  if (matched.length === 0) return;
  const target = random.pick(matched);
  const fate = random.int(0, 9);
  if (fate < 3) edit.relabel(target, random.pick('from' in target ? ['x', 'y'] : ['a', 'b']), data);
  else if (fate < 5) edit.remove(target);
}

const derivations = fc
  .tuple(smallGraph, fc.array(smallPattern, { minLength: 2, maxLength: 5 }), fc.integer(), fc.nat(20))
  .map(([shape, patterns, seed, steps]) => {
    const rules = patterns.map((pattern, index) => rule({ name: `r${index}`, ...pattern, apply: meddle }));
    return derive(
      { start: startWith(shape), stages: [{ name: 's', rules, steps, draw: 'rule' }] },
      seeded(seed),
    );
  });

test('every valid order gives the same graph, under rules that add, relabel and remove', () => {
  let reordered = 0;
  fc.assert(
    fc.property(derivations, fc.integer(), (derivation, seed) => {
      const random = seeded(seed);
      for (let round = 0; round < 3; round++) {
        const order = orderOf(derivation).shuffled(random);
        expect(snapshot(replay(derivation, order))).toEqual(snapshot(derivation.graph));
        if (order.some((step, place) => step !== place)) reordered++;
      }
    }),
    { seed: 2, numRuns: 300 },
  );
  expect(reordered).toBeGreaterThan(500);
});

test('the benchmark grammar keeps its limit, relabels every edge and replays', () => {
  const derivation = derive(dungeon(300), seeded(3));
  expect(derivation.graph.count('door')).toBe(3);
  expect(derivation.graph.edges('path')).toEqual([]);
  expect(derivation.stages).toEqual([
    { name: 'grow', steps: 300, ended: 'steps' },
    { name: 'finish', steps: derivation.graph.edges('corridor').length, ended: 'no site' },
  ]);
  const order = orderOf(derivation).shuffled(seeded(4));
  expect(snapshot(replay(derivation, order))).toEqual(snapshot(derivation.graph));
});

test('precedence, width and height agree with brute force, over all steps and over some', () => {
  fc.assert(
    fc.property(derivations, fc.nat(4095), fc.constantFrom('after', 'causes'), (derivation, mask, by) => {
      const reaches = (a, b) => derivation.steps[b][by].some((parent) => parent === a || reaches(a, parent));
      const order = orderOf(derivation, { only: ({ index }) => ((mask >> index) & 1) === 1, by });
      const { steps } = order;
      const below = steps.map((a) => steps.map((b) => reaches(a, b)));
      expect(steps.map((a) => steps.map((b) => order.precedes(a, b)))).toEqual(below);
      steps.forEach((step, b) => {
        const nearest = steps.filter(
          (_, a) => below[a][b] && !steps.some((_, c) => below[a][c] && below[c][b]),
        );
        expect(order.justBefore(step)).toEqual(nearest);
      });

      const largest = (related: boolean, chosen: number[] = [], next = 0) =>
        next === steps.length
          ? chosen.length
          : Math.max(
              largest(related, chosen, next + 1),
              chosen.every((a) => below[a][next] === related)
                ? largest(related, [...chosen, next], next + 1)
                : 0,
            );
      expect([order.width(), order.height()]).toEqual([largest(false), largest(true)]);
    }),
    { seed: 3, numRuns: 400 },
  );
});

describe('a removal', () => {
  const once = (name, apply) => ({ name, rules: [rule({ name, nodes: { n: 'a' }, limit: 1, apply })] });
  const derivation = derive(
    {
      start: startWith({ nodes: ['a'] }),
      stages: [
        once('read', ({ n }, edit) => edit.addEdge(n, 'x', edit.addNode('b'))),
        once('remove', ({ n }, edit) => edit.remove(n)),
      ],
    },
    seeded(0),
  );

  test('waits for an earlier reader without being caused by it, and takes its edges along', () => {
    expect(derivation.steps[1]).toMatchObject({ causes: [], after: [0] });
    expect(snapshot(derivation.graph)).toEqual({ nodes: [{ id: 1, label: 'b' }], edges: [] });
  });

  test('cannot be replayed out of turn', () => {
    expect(() => replay(derivation, [1, 0])).toThrow('Step 1 cannot come before step 0.');
    expect(() => replay(derivation, [0, 0])).toThrow('Step 0 cannot be replayed twice.');
    expect(() => replay(derivation, [2])).toThrow('The derivation has no step 2.');
  });
});
