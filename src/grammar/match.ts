import type { Random } from './random';
import { ANY } from './rule';
import type { LabelIndex, Store, StoredEdge, StoredNode } from './store';
import type { Graph, Pattern, PatternEdge, Rule, Schema, Site } from './types';

const fits = (labels: readonly string[], { label }: StoredNode): boolean =>
  labels[0] === ANY || labels.includes(label);

/** A site in the making: what each name of the pattern stands for so far. */
class Binding<S extends Schema> {
  readonly slots: (StoredNode | undefined)[];
  private readonly pattern: Pattern;

  constructor(
    private readonly rule: Rule<S>,
    private readonly store: Store,
  ) {
    this.pattern = rule.pattern;
    this.slots = rule.pattern.names.map(() => undefined);
  }

  bindNode(slot: number, node: StoredNode): boolean {
    if (this.slots[slot]) return this.slots[slot] === node;
    if (!fits(this.pattern.nodes[slot]!, node) || this.slots.includes(node)) return false;
    this.slots[slot] = node;
    return true;
  }

  bindEdge(position: number, edge: StoredEdge, reversed: boolean): boolean {
    const { labels, from, to } = this.pattern.edges[position]!;
    if (!fits(labels, edge) || this.slots.includes(edge)) return false;
    this.slots[this.pattern.nodes.length + position] = edge;
    return (
      this.bindNode(reversed ? to : from, this.store.elements[edge.from]!) &&
      this.bindNode(reversed ? from : to, this.store.elements[edge.to]!)
    );
  }

  /** The finished site, unless one of the rule's conditions forbids it. */
  site(): Site<S> | undefined {
    const { names, without } = this.pattern;
    if (without.some((edge) => this.isPresent(edge))) return undefined;
    const site: Record<string, unknown> = Object.create(NO_NAMES);
    for (let slot = 0; slot < names.length; slot++) site[names[slot]!] = this.slots[slot];
    const allowed = !this.rule.where || this.rule.where(site as Site<S>, this.store.asGraph());
    return allowed ? (site as Site<S>) : undefined;
  }

  private isPresent({ labels, from, to, eitherWay }: PatternEdge): boolean {
    const isAt = (slot: number, id: number): boolean => slot < 0 || this.slots[slot]!.id === id;
    for (const edge of this.store.incident[this.slots[from < 0 ? to : from]!.id]!) {
      if (!fits(labels, edge)) continue;
      if (isAt(from, edge.from) && isAt(to, edge.to)) return true;
      if (eitherWay && isAt(from, edge.to) && isAt(to, edge.from)) return true;
    }
    return false;
  }
}

/** A prototype that inherits nothing, so that `__proto__` is a name like any other. */
const NO_NAMES: object = Object.create(null);

function labelled<T extends StoredNode>(index: LabelIndex<T>, labels: readonly string[]): readonly T[] {
  if (labels.length === 1) return index.withLabel(labels[0]!);
  const found: T[] = [];
  for (const label of labels) for (const element of index.withLabel(label)) found.push(element);
  return found;
}

/** Every site at which a rule could be applied. A symmetrical pattern fits once for each way round. */
export function findSites<S extends Schema>(graph: Graph<S>, rule: Rule<S>): Site<S>[] {
  const store = graph as unknown as Store;
  const { nodes, edges, loneNodes } = rule.pattern;
  const binding = new Binding(rule, store);
  const { slots } = binding;
  const sites: Site<S>[] = [];

  function placeEdge(position: number): void {
    const wanted = edges[position];
    if (!wanted) return placeLoneNode(0);
    const [from, to] = [slots[wanted.from], slots[wanted.to]];
    const anchor = from ?? to;
    for (const edge of anchor ? store.incident[anchor.id]! : labelled(store.edgeIndex, wanted.labels)) {
      for (let way = wanted.eitherWay ? 2 : 1; way > 0; way--) {
        if (binding.bindEdge(position, edge, way === 2)) placeEdge(position + 1);
        slots[wanted.from] = from;
        slots[wanted.to] = to;
        slots[nodes.length + position] = undefined;
      }
    }
  }

  function placeLoneNode(position: number): void {
    const slot = loneNodes[position];
    if (slot === undefined) {
      const site = binding.site();
      if (site) sites.push(site);
      return;
    }
    for (const node of labelled(store.nodeIndex, nodes[slot]!)) {
      if (binding.bindNode(slot, node)) placeLoneNode(position + 1);
      slots[slot] = undefined;
    }
  }

  placeEdge(0);
  return sites;
}

/** How many ways there are to choose each edge and lone node by its label alone. Every site is one of them. */
export function countGuesses(store: Store, { nodes, edges, loneNodes }: Pattern): number {
  let count = 1;
  for (const edge of edges) count *= store.edgeIndex.count(edge.labels) * (edge.eitherWay ? 2 : 1);
  for (const slot of loneNodes) count *= store.nodeIndex.count(nodes[slot]!);
  return count;
}

/** Takes one of the choices that `countGuesses` counts, all equally likely, and returns it if it is a site. */
export function guessSite<S extends Schema>(
  store: Store,
  rule: Rule<S>,
  random: Random,
): Site<S> | undefined {
  const { nodes, edges, loneNodes } = rule.pattern;
  const binding = new Binding(rule, store);
  const pick = <T extends StoredNode>(index: LabelIndex<T>, labels: readonly string[]): T =>
    index.nth(labels, random.int(0, index.count(labels) - 1));
  const bound =
    edges.every(({ labels, eitherWay }, position) =>
      binding.bindEdge(position, pick(store.edgeIndex, labels), eitherWay && random.chance(0.5)),
    ) && loneNodes.every((slot) => binding.bindNode(slot, pick(store.nodeIndex, nodes[slot]!)));
  return bound ? binding.site() : undefined;
}
