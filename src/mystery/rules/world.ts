// The graph of a house and all that is in it. Authors' own rules are written against it.
import { type DefineRule, rulesFor } from '../../grammar/rule';
import type { Graph, GraphNode, Id, Rule } from '../../grammar/types';

/** A cell of the map's grid. */
export interface Plot {
  x: number;
  y: number;
}

export interface World {
  nodes: {
    /** Ground that is not built on. Relabel it, keeping its data, to make a room. */
    plot: Plot;
    /** Where the body lies and play starts. There is exactly one. */
    scene: Plot;
    room: Plot;
    /** A dead end. */
    sideRoom: Plot;
    /** A key `opens` it. */
    lockedRoom: Plot;
    /** A social lock: silent until confronted with the proof that `opens` them. The data is their errand. */
    suspect: number;
    /** The one that opens nobody is the victim's. */
    proof: void;
    key: void;
    /** A cipher lock. A wheel `opens` it. */
    box: void;
    wheel: void;
    witness: void;
    /** It `implicates` a suspect. */
    herring: void;
    /** One fact about the killer. Each `opens` the accusation, which needs them all. */
    tell: void;
    accusation: void;
  };
  edges: {
    /** Between neighbouring cells of the grid, built on or not. Match it `'either way'`. */
    borders: void;
    /** Between rooms. It can be walked either way. */
    passage: void;
    /** From a room, a box or a suspect to a thing that is found there. */
    holds: void;
    opens: void;
    implicates: void;
  };
}

export type MysteryRule = Rule<World>;

export const worldRule = rulesFor<World>();

/**
 * Defines a grammar rule of your own, for `rules` in a definition. It runs on the finished house, after the
 * built-in rules and before the clues are placed, once unless you give it a `limit`. What it adds counts towards
 * the budget, and the case must still pass every fairness check.
 *
 * @example
 * const secretPassage = mysteryRule({
 *   name: 'a secret passage',
 *   nodes: { a: 'scene', b: 'room' },
 *   without: [['a', 'passage', 'b', 'either way']],
 *   apply: ({ a, b }, edit) => edit.addEdge(a, 'passage', b),
 * });
 */
export const mysteryRule: DefineRule<World> = (definition) => worldRule({ limit: 1, ...definition });

export const OPEN_ROOM = ['scene', 'room', 'sideRoom'] as const;
export const ANY_ROOM = [...OPEN_ROOM, 'lockedRoom'] as const;

/**
 * The suspects who must be broken, in order, to get a thing or to open a place. Undefined while some key on the
 * way has not been hidden yet.
 */
export function guardsOf(graph: Graph<World>, node: GraphNode<World>): Id[] | undefined {
  if (node.label === 'scene' || node.label === 'room' || node.label === 'sideRoom') return [];
  const isLock = node.label === 'suspect' || node.label === 'lockedRoom' || node.label === 'box';
  const [edge] = graph.edgesTo(node, isLock ? 'opens' : 'holds');
  const guards = edge && guardsOf(graph, graph.node(edge.from));
  return guards && node.label === 'suspect' ? [...guards, node.id] : guards;
}
