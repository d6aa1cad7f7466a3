import { ANY, GrammarError } from './rule';
import type { Graph, Id, NodeRef, Schema } from './types';

export interface StoredNode {
  readonly id: Id;
  readonly label: string;
  readonly data: unknown;
}

export interface StoredEdge extends StoredNode {
  readonly from: Id;
  readonly to: Id;
}

export const isEdge = (element: StoredNode): element is StoredEdge => 'from' in element;
export const idOf = (node: NodeRef): Id => (typeof node === 'number' ? node : node?.id);

const byId = (a: StoredNode, b: StoredNode): number => a.id - b.id;

/** Lists by label in which adding, deleting and taking the nth all cost constant time. */
export class LabelIndex<T extends StoredNode> {
  private readonly all: T[] = [];
  private readonly lists = new Map<string, T[]>();
  private readonly placeInAll: number[] = [];
  private readonly placeInList: number[] = [];

  withLabel(label: string): readonly T[] {
    return label === ANY ? this.all : (this.lists.get(label) ?? []);
  }

  count(labels: readonly string[]): number {
    return labels.reduce((sum, label) => sum + this.withLabel(label).length, 0);
  }

  /** The nth of those with any of the labels, without joining their lists. */
  nth(labels: readonly string[], n: number): T {
    let at = 0;
    for (; n >= this.withLabel(labels[at]!).length; at++) n -= this.withLabel(labels[at]!).length;
    return this.withLabel(labels[at]!)[n]!;
  }

  add(element: T): void {
    if (!this.lists.has(element.label)) this.lists.set(element.label, []);
    this.placeInAll[element.id] = this.all.push(element) - 1;
    this.placeInList[element.id] = this.lists.get(element.label)!.push(element) - 1;
  }

  delete(element: T): void {
    fillGap(this.all, this.placeInAll, element.id);
    fillGap(this.lists.get(element.label)!, this.placeInList, element.id);
  }
}

function fillGap(list: StoredNode[], places: number[], id: Id): void {
  const last = list.pop()!;
  if (last.id !== id) list[(places[last.id] = places[id]!)] = last;
}

/** The graph as the engine holds it: mutable, indexed, and blind to the types of its data. */
export class Store {
  readonly elements: (StoredNode | undefined)[] = [];
  readonly nodeIndex = new LabelIndex<StoredNode>();
  readonly edgeIndex = new LabelIndex<StoredEdge>();
  /** The edges at each node, in either direction. */
  readonly incident: Set<StoredEdge>[] = [];

  /** Adds an element, or replaces the one with the same id. */
  put(element: StoredNode): void {
    this.delete(element.id);
    this.elements[element.id] = element;
    if (isEdge(element)) {
      this.edgeIndex.add(element);
      this.incident[element.from]!.add(element);
      this.incident[element.to]!.add(element);
    } else {
      this.nodeIndex.add(element);
      this.incident[element.id] ??= new Set();
    }
  }

  delete(id: Id): void {
    const element = this.elements[id];
    if (!element) return;
    this.elements[id] = undefined;
    if (isEdge(element)) {
      this.edgeIndex.delete(element);
      this.incident[element.from]!.delete(element);
      this.incident[element.to]!.delete(element);
    } else {
      this.nodeIndex.delete(element);
    }
  }

  asGraph<S extends Schema>(): Graph<S> {
    return this as unknown as Graph<S>;
  }

  node(ref: NodeRef, label?: string): StoredNode {
    const node = this.elements[idOf(ref)];
    if (!node || isEdge(node)) throw new GrammarError(`The graph has no node ${idOf(ref)}.`);
    if (label !== undefined && node.label !== label) {
      throw new GrammarError(`Node ${node.id} is labelled "${node.label}", not "${label}".`);
    }
    return node;
  }

  nodes(label = ANY): StoredNode[] {
    return this.nodeIndex.withLabel(label).toSorted(byId);
  }

  edges(label = ANY): StoredEdge[] {
    return this.edgeIndex.withLabel(label).toSorted(byId);
  }

  count(label: string): number {
    return this.nodeIndex.withLabel(label).length;
  }

  edgesFrom(node: NodeRef, label?: string): StoredEdge[] {
    return this.edgesAt(node, label).filter((edge) => edge.from === idOf(node));
  }

  edgesTo(node: NodeRef, label?: string): StoredEdge[] {
    return this.edgesAt(node, label).filter((edge) => edge.to === idOf(node));
  }

  neighbours(node: NodeRef, label?: string): StoredNode[] {
    const ids = this.edgesAt(node, label).map((edge) => (edge.from === idOf(node) ? edge.to : edge.from));
    return [...new Set(ids)].map((id) => this.node(id)).sort(byId);
  }

  private edgesAt(node: NodeRef, label?: string): StoredEdge[] {
    const edges = [...this.incident[this.node(node).id]!];
    return edges.filter((edge) => label === undefined || edge.label === label).sort(byId);
  }
}
