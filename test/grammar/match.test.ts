import fc from 'fast-check';
import { derive, findSites } from '../../src/grammar';
import { graphOf, rule, seeded, siteKey, smallGraph, smallPattern, startWith } from './helpers';

const apply = () => {};

function bruteForce(graph, { nodes, edges, without }, where) {
  const fits = (labels, { label }) => labels === '*' || [labels].flat().includes(label);
  const joins = (site, [from, labels, to, direction], edge) => {
    const at = (name, id) => name === '*' || site[name].id === id;
    const forwards = at(from, edge.from) && at(to, edge.to);
    return fits(labels, edge) && (forwards || (direction && at(from, edge.to) && at(to, edge.from)));
  };
  let sites: any[] = [{}];
  for (const name in nodes) sites = sites.flatMap((s) => graph.nodes().map((n) => ({ ...s, [name]: n })));
  sites = sites.filter((site) => Object.keys(nodes).every((name) => fits(nodes[name], site[name])));
  for (const name in edges) {
    sites = sites.flatMap((s) => graph.edges().map((e) => ({ ...s, [name]: e })));
    sites = sites.filter((site) => joins(site, edges[name], site[name]));
  }
  return sites
    .filter((site) => new Set(Object.values(site)).size === Object.keys(site).length)
    .filter((site) => !without.some((absent) => graph.edges().some((edge) => joins(site, absent, edge))))
    .filter(where);
}

test('the matcher finds what brute force finds, and a step is taken exactly when there is a site', () => {
  let withSites = 0;
  fc.assert(
    fc.property(smallGraph, smallPattern, fc.nat(8), (shape, pattern, shunned) => {
      const where = (site) => Object.values<any>(site).every(({ id }) => id !== shunned);
      const tested = rule({ name: 'r', ...pattern, where, apply });
      const graph = graphOf(shape);
      const expected = bruteForce(graph, pattern, where).map(siteKey).sort();
      expect(findSites(graph, tested).map(siteKey).sort()).toEqual(expected);

      const stages = [{ name: 's', rules: [tested], steps: 5 }];
      const { steps } = derive({ start: startWith(shape), stages }, seeded(shunned));
      expect(steps).toHaveLength(expected.length > 0 ? 5 : 0);
      for (const step of steps) expect(expected).toContain(siteKey(step.match));
      if (expected.length > 0 && Object.keys(pattern.edges).length > 1) withSites++;
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(withSites).toBeGreaterThan(20);
});

describe('sampling', () => {
  const start = startWith({
    nodes: ['a', 'a', 'a', 'b', 'b'],
    edges: [
      [0, 'x', 1],
      [1, 'x', 2],
      [2, 'x', 3],
      [3, 'x', 4],
      [0, 'y', 4],
    ],
  });
  const rules = [
    rule({ name: 'pair', nodes: { p: 'a', q: 'a' }, without: [['p', 'x', 'q']], apply }),
    rule({
      name: 'link',
      weight: 3,
      nodes: { p: '*', q: '*' },
      edges: { e: ['p', 'y', 'q', 'either way'] },
      apply,
    }),
    rule({
      name: 'chain',
      weight: 2,
      nodes: { p: '*', q: '*', r: '*' },
      edges: { e: ['p', 'x', 'q'], f: ['q', 'x', 'r'] },
      apply,
    }),
    rule({ name: 'nowhere', weight: 9, nodes: { p: 'a' }, where: () => false, apply }),
    rule({ name: 'off', weight: 0, apply }),
  ];

  test.each([
    ['site', { pair: 1 / 16, link: 3 / 16, chain: 2 / 16 }],
    ['rule', { pair: 1 / 6 / 4, link: 3 / 6 / 2, chain: 2 / 6 / 3 }],
  ] as const)('by %s gives every site its share', (draw, shares) => {
    const total = 20_000;
    const { steps } = derive({ start, stages: [{ name: 's', rules, steps: total, draw }] }, seeded(7));
    const counts = new Map<string, number>();
    for (const step of steps) {
      const key = `${step.rule.name} ${siteKey(step.match)}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect(counts.size).toBe(4 + 2 + 3);
    let chiSquared = 0;
    for (const [key, count] of counts) {
      const expected = total * shares[key.split(' ')[0]];
      chiSquared += (count - expected) ** 2 / expected;
    }
    // The 99.9th percentile for eight degrees of freedom.
    expect(chiSquared).toBeLessThan(26.1);
  });
});

test('names and labels such as __proto__ are ordinary', () => {
  const odd = rule({ name: 'r', nodes: { ['__proto__']: 'constructor', toString: '__proto__' }, apply });
  const sites = findSites(graphOf({ nodes: ['constructor', '__proto__'] }), odd);
  expect(sites.map(siteKey)).toEqual(['__proto__=0 toString=1']);
});
