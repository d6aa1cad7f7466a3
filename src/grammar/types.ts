import type { Random } from './random';

/**
 * The labels of a kind of graph, each with the type of the data it carries (`void` for none).
 *
 * @example
 * interface House { nodes: { room: { name: string }; key: void }; edges: { passage: void; liesIn: void } }
 */
export interface Schema {
  nodes: object;
  edges: object;
}

export type NodeLabel<S extends Schema> = keyof S['nodes'] & string;
export type EdgeLabel<S extends Schema> = keyof S['edges'] & string;

/** Names a node or an edge for life: relabelling keeps it, and so does a replay in another order. */
export type Id = number;

/** A node as it was when it was read. Treat its data as frozen; `Edit.relabel` changes it. */
export type GraphNode<S extends Schema, L extends NodeLabel<S> = NodeLabel<S>> = {
  [Label in L]: { readonly id: Id; readonly label: Label; readonly data: S['nodes'][Label] };
}[L];

/** A directed edge as it was when it was read. Two nodes may be joined by any number of edges. */
export type GraphEdge<S extends Schema, L extends EdgeLabel<S> = EdgeLabel<S>> = {
  [Label in L]: {
    readonly id: Id;
    readonly label: Label;
    readonly data: S['edges'][Label];
    readonly from: Id;
    readonly to: Id;
  };
}[L];

export type Element<S extends Schema> = GraphNode<S> | GraphEdge<S>;

/** A node, or its id. */
export type NodeRef = Id | { readonly id: Id };

/** A graph, for reading. Every list is a fresh array in order of creation. */
export interface Graph<S extends Schema> {
  /** The node with this id as it is now. Throws if there is none, or if it has not the given label. */
  node<L extends NodeLabel<S> = NodeLabel<S>>(node: NodeRef, label?: L): GraphNode<S, L>;
  /** All nodes, or those with one label. */
  nodes<L extends NodeLabel<S> = NodeLabel<S>>(label?: L): GraphNode<S, L>[];
  /** All edges, or those with one label. */
  edges<L extends EdgeLabel<S> = EdgeLabel<S>>(label?: L): GraphEdge<S, L>[];
  /** How many nodes have this label. */
  count(label: NodeLabel<S>): number;
  /** The edges that leave a node. */
  edgesFrom<L extends EdgeLabel<S> = EdgeLabel<S>>(node: NodeRef, label?: L): GraphEdge<S, L>[];
  /** The edges that arrive at a node. */
  edgesTo<L extends EdgeLabel<S> = EdgeLabel<S>>(node: NodeRef, label?: L): GraphEdge<S, L>[];
  /** The nodes one edge away in either direction, each once. */
  neighbours(node: NodeRef, label?: EdgeLabel<S>): GraphNode<S>[];
}

/** One label, any of several, or `'*'` for any at all. */
export type Labels<L extends string> = L | readonly L[] | '*';

/** The nodes of a pattern: a name of your choice for each, and the label that it must have. */
export type NodePatterns<S extends Schema> = Record<string, Labels<NodeLabel<S>>>;

/** The edges of a pattern, each `[from, label, to]`. Add `'either way'` to ignore its direction. */
export type EdgePatterns<S extends Schema, Name = string> = Record<
  string,
  readonly [from: Name, label: Labels<EdgeLabel<S>>, to: Name, direction?: 'either way']
>;

type Chosen<Given, All> = Given extends '*' ? All : (Given extends readonly (infer L)[] ? L : Given) & All;

/** One site: the node or edge that each name in a pattern stands for. No two names share one. */
export type Match<S extends Schema, N = NodePatterns<S>, E extends EdgePatterns<S, unknown> = {}> = {
  readonly [Name in keyof N]: GraphNode<S, Chosen<N[Name], NodeLabel<S>>>;
} & { readonly [Name in keyof E]: GraphEdge<S, Chosen<E[Name][1], EdgeLabel<S>>> };

/** A site of a rule whose pattern is not known to the type checker. */
export type Site<S extends Schema> = Readonly<Record<string, Element<S>>>;

type DataArgument<Data> = undefined extends Data ? [data?: Data] : [data: Data];

/** How a rule changes the graph. It may touch only what it matched and what it has just made. */
export interface Edit<S extends Schema> {
  /** This step's own random numbers. A replay draws the same ones. */
  readonly random: Random;
  addNode<L extends NodeLabel<S>>(label: L, ...data: DataArgument<S['nodes'][L]>): GraphNode<S, L>;
  addEdge<L extends EdgeLabel<S>>(
    from: NodeRef,
    label: L,
    to: NodeRef,
    ...data: DataArgument<S['edges'][L]>
  ): GraphEdge<S, L>;
  /** Gives an edge a new label and data. It keeps its id and its ends. */
  relabel<L extends EdgeLabel<S>>(
    edge: GraphEdge<S>,
    label: L,
    ...data: DataArgument<S['edges'][L]>
  ): GraphEdge<S, L>;
  /** Gives a node a new label and data (or new data under the same label). It keeps its id and its edges. */
  relabel<L extends NodeLabel<S>>(
    node: GraphNode<S>,
    label: L,
    ...data: DataArgument<S['nodes'][L]>
  ): GraphNode<S, L>;
  /** Deletes an edge, or a node with all its edges. */
  remove(element: Element<S>): void;
}

/** A rule as its author writes it. */
export interface RuleDefinition<S extends Schema, N, E extends EdgePatterns<S, unknown>> {
  /** Names the rule in the derivation and in error messages. */
  name: string;
  /** The nodes to find, such as `{ a: 'room', b: 'room' }`. They need not be connected. With none, the rule always fits. */
  nodes?: N;
  /** The edges to find between them, such as `{ way: ['a', 'passage', 'b'] }`. */
  edges?: E;
  /** Edges that must be absent, such as `[['a', 'passage', 'b', 'either way']]`. `'*'` as an end is any node. */
  without?: readonly EdgePatterns<S, NoInfer<keyof N> | '*'>[string][];
  /** Any further condition on a site. It may be called for any site, any number of times, so it must change nothing. */
  where?(match: Match<S, N, E>, graph: Graph<S>): boolean;
  /** How likely each of this rule's sites is to be drawn, against those of other rules. Default 1; 0 turns it off. */
  weight?: number;
  /** The most times that the rule may be applied in one derivation. */
  limit?: number;
  /** Rewrites one site. To be replayable it must depend on nothing but `match` and `edit.random`. */
  apply(match: Match<S, N, E>, edit: Edit<S>): void;
}

/** An edge of a pattern, with its ends as positions in `Pattern.nodes`; -1 is any node. */
export interface PatternEdge {
  readonly labels: readonly string[];
  readonly from: number;
  readonly to: number;
  readonly eitherWay: boolean;
}

/** What a rule looks for, in the form that the matcher uses. */
export interface Pattern {
  /** The names of the nodes, then of the edges. */
  readonly names: readonly string[];
  readonly nodes: readonly (readonly string[])[];
  /** Ordered so that each edge touches an earlier one wherever it can. */
  readonly edges: readonly PatternEdge[];
  /** The nodes that no edge touches. */
  readonly loneNodes: readonly number[];
  readonly without: readonly PatternEdge[];
}

/** A checked rule, made by the function that `rulesFor` returns. */
export interface Rule<S extends Schema> {
  readonly name: string;
  readonly weight: number;
  readonly limit: number;
  readonly pattern: Pattern;
  where?(match: Site<S>, graph: Graph<S>): boolean;
  apply(match: Site<S>, edit: Edit<S>): void;
}

/** Rules that compete for a while. A stage ends when `steps` or `until` says so, or when no rule fits. */
export interface Stage<S extends Schema> {
  name: string;
  rules: readonly Rule<S>[];
  /** The most steps to take. */
  steps?: number;
  /** Asked before each step, with all the steps so far; true ends the stage. */
  until?(graph: Graph<S>, steps: readonly Step<S>[]): boolean;
  /**
   * `'site'` (the default) draws among all sites of all rules, so a rule that fits in more places is applied
   * more often. `'rule'` draws among the rules that fit somewhere, and then among that rule's sites.
   */
  draw?: 'site' | 'rule';
}

export interface Grammar<S extends Schema> {
  /** Builds the graph that the first stage starts from. It is not a step. */
  start(edit: Edit<S>): void;
  stages: readonly Stage<S>[];
}

/** One application of a rule. */
export interface Step<S extends Schema> {
  /** Its position in `Derivation.steps`. */
  readonly index: number;
  readonly stage: string;
  readonly rule: Rule<S>;
  /** What it matched, as it was before the step. */
  readonly match: Site<S>;
  readonly created: readonly Element<S>[];
  readonly relabelled: readonly Element<S>[];
  readonly removed: readonly Element<S>[];
  /** The steps that made, or last relabelled, something that this one matched. */
  readonly causes: readonly number[];
  /** The steps that must come first: its causes, and those that matched what it relabels or removes. */
  readonly after: readonly number[];
  readonly origin: Origin;
}

/** What a step needs, besides its site, to come out the same again. */
export interface Origin {
  readonly firstId: Id;
  readonly random: Random;
}

/** A grown graph, with the record of how it grew. */
export interface Derivation<S extends Schema> {
  readonly grammar: Grammar<S>;
  readonly graph: Graph<S>;
  readonly steps: readonly Step<S>[];
  /** How many steps each stage took, and why it ended. */
  readonly stages: readonly { name: string; steps: number; ended: 'steps' | 'until' | 'no site' }[];
  readonly origin: Origin;
}
