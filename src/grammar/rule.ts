import type { EdgePatterns, NodePatterns, Pattern, PatternEdge, Rule, RuleDefinition, Schema } from './types';

export const ANY = '*';

/** A mistake in a grammar or in one of its rules. */
export class GrammarError extends Error {
  override name = 'GrammarError';
}

/** Checks a rule and prepares its pattern. The names in the pattern become the typed fields of `match`. */
export type DefineRule<S extends Schema> = <
  const N extends NodePatterns<S> = {},
  const E extends EdgePatterns<S, keyof N> = {},
>(
  definition: RuleDefinition<S, N, E>,
) => Rule<S>;

/**
 * Gives the function that defines rules over one kind of graph.
 *
 * @example
 * const rule = rulesFor<House>();
 * const split = rule({
 *   name: 'split a passage',
 *   nodes: { a: 'room', b: 'room' },
 *   edges: { way: ['a', 'passage', 'b'] },
 *   apply({ a, b, way }, edit) {
 *     const between = edit.addNode('room', { name: edit.random.pick(['Gallery', 'Landing']) });
 *     edit.remove(way);
 *     edit.addEdge(a, 'passage', between);
 *     edit.addEdge(between, 'passage', b);
 *   },
 * });
 */
export function rulesFor<S extends Schema>(): DefineRule<S> {
  return defineRule as DefineRule<S>;
}

type Labelled = { nodes: Record<string, unknown>; edges: Record<string, unknown> };
type Definition = RuleDefinition<Labelled, NodePatterns<Labelled>, EdgePatterns<Labelled>>;

function defineRule(definition: Definition): unknown {
  const { name, weight = 1, limit = Infinity, where, apply } = definition;
  if (!(weight >= 0 && weight < Infinity)) {
    throw new GrammarError(`The weight of the rule "${name}" must be a finite number, 0 or more.`);
  }
  requireCount(limit, `The limit of the rule "${name}"`);
  if (typeof apply !== 'function') throw new GrammarError(`The rule "${name}" needs an "apply" function.`);
  return { name, weight, limit, where, apply, pattern: compilePattern(definition) };
}

export function requireCount(count: number, subject: string): void {
  if (count !== Infinity && !(Number.isInteger(count) && count >= 0)) {
    throw new GrammarError(`${subject} must be a whole number, 0 or more.`);
  }
}

function labelList(labels: string | readonly string[]): string[] {
  const list = [...new Set([labels].flat())];
  return list.includes(ANY) ? [ANY] : list;
}

function compilePattern({ name, nodes = {}, edges = {}, without = [] }: Definition): Pattern {
  const names = Object.keys(nodes);
  const nodeCount = names.length;

  const compileEdge = (edge: EdgePatterns<Labelled>[string], openEnded: boolean): PatternEdge => {
    const [from, to] = [edge[0], edge[2]].map((end) => {
      if (Object.hasOwn(nodes, end)) return names.indexOf(end);
      if (openEnded && end === ANY) return -1;
      throw new GrammarError(`The rule "${name}" has an edge at "${end}", which is not one of its nodes.`);
    }) as [number, number];
    if (from < 0 && to < 0) {
      throw new GrammarError(
        `In the rule "${name}", an edge in "without" must touch one of the rule's nodes.`,
      );
    }
    return { labels: labelList(edge[1]), from, to, eitherWay: edge[3] === 'either way' && from !== to };
  };

  const waiting = Object.entries(edges).map(([edgeName, edge]) => {
    if (Object.hasOwn(nodes, edgeName)) {
      throw new GrammarError(`The rule "${name}" uses the name "${edgeName}" for both a node and an edge.`);
    }
    return { edgeName, edge: compileEdge(edge, false) };
  });
  const ordered: PatternEdge[] = [];
  const touched = new Set<number>();
  while (waiting.length > 0) {
    const joined = waiting.findIndex(({ edge }) => touched.has(edge.from) || touched.has(edge.to));
    const { edgeName, edge } = waiting.splice(Math.max(joined, 0), 1)[0]!;
    names.push(edgeName);
    ordered.push(edge);
    touched.add(edge.from).add(edge.to);
  }

  return {
    names,
    nodes: Object.values(nodes).map(labelList),
    edges: ordered,
    loneNodes: [...Array(nodeCount).keys()].filter((node) => !touched.has(node)),
    without: without.map((edge) => compileEdge(edge, true)),
  };
}
