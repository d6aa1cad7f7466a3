import fc from 'fast-check';
import { derive, Random, rulesFor } from '../../src/grammar';

export const rule = rulesFor<any>() as (definition: any) => any;

export function seeded(seed: number) {
  const bytes = new Uint8Array(32);
  new DataView(bytes.buffer).setInt32(0, seed);
  return Random.fromSeed(bytes);
}

export const snapshot = (graph) => ({ nodes: graph.nodes(), edges: graph.edges() });

export const smallGraph = fc.record({
  nodes: fc.array(fc.constantFrom('a', 'b'), { minLength: 1, maxLength: 5 }),
  edges: fc.array(fc.tuple(fc.nat(4), fc.constantFrom('x', 'y'), fc.nat(4)), { maxLength: 8, size: 'max' }),
});

export const startWith =
  ({ nodes, edges = [] as any[] }) =>
  (edit) => {
    const made = nodes.map((label) => edit.addNode(label, 0));
    for (const [from, label, to] of edges)
      edit.addEdge(made[from % made.length], label, made[to % made.length], 0);
  };

export const graphOf = (shape) => derive({ start: startWith(shape), stages: [] }, seeded(0)).graph;

/** Patterns that may be empty or disconnected, with loops, parallel edges and forbidden edges. */
export const smallPattern = fc
  .array(fc.constantFrom<any>('a', 'b', '*', ['a', 'b']), { maxLength: 3 })
  .chain((labels) => {
    const names = labels.map((_, index) => `n${index}`);
    if (names.length === 0) return fc.constant<any>({ nodes: {}, edges: {}, without: [] });
    const name = fc.constantFrom(...names);
    const label = fc.constantFrom<any>('x', 'y', '*', ['y', 'x']);
    const direction = fc.constantFrom(undefined, 'either way');
    return fc.record({
      nodes: fc.constant(Object.fromEntries(names.map((key, index) => [key, labels[index]]))),
      edges: fc
        .array(fc.tuple(name, label, name, direction), { maxLength: 3 })
        .map((edges) => Object.fromEntries(edges.map((edge, index) => [`e${index}`, edge]))),
      without: fc.array(
        fc.oneof(
          fc.tuple(name, label, fc.constantFrom('*', ...names), direction),
          fc.tuple(fc.constant('*'), label, name, direction),
        ),
        { maxLength: 1 },
      ),
    });
  });

export const siteKey = (site) =>
  Object.keys(site)
    .sort()
    .map((name) => `${name}=${site[name].id}`)
    .join(' ');
