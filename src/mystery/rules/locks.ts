// Locks, and the hiding of what opens them. A thing is only ever hidden where it can already be reached.
// These rules do not know who is who, so no hiding place can betray whose secret a proof is.
import type { Edit, Graph, GraphNode, Stage } from '../../grammar';
import type { Budget } from '../budget';
import { ANY_ROOM, guardsOf, type MysteryRule, OPEN_ROOM, type World, worldRule } from './world';

type Node = GraphNode<World>;
type Label = Node['label'];

const CONTAINER = ['lockedRoom', 'box'] as const;
const HOLDER = [...ANY_ROOM, 'box', 'suspect'] as const;

/** Brings in the social locks that the plan made, one for each errand. */
export function addSuspects(edit: Edit<World>, errands: number): void {
  for (let errand = 0; errand < errands; errand++) {
    edit.addEdge(edit.addNode('proof'), 'opens', edit.addNode('suspect', errand));
  }
}

const depthOf = (graph: Graph<World>, node: Node): number => guardsOf(graph, node)?.length ?? Infinity;

const lockDoor = worldRule({
  name: 'lock a door',
  nodes: { room: 'sideRoom' },
  apply({ room }, edit) {
    edit.addEdge(edit.addNode('key'), 'opens', edit.relabel(room, 'lockedRoom', room.data));
  },
});

const addCipherLock = worldRule({
  name: 'add a cipher lock',
  nodes: { room: OPEN_ROOM },
  without: [['room', 'holds', '*']],
  apply({ room }, edit) {
    const box = edit.addNode('box');
    edit.addEdge(room, 'holds', box);
    edit.addEdge(edit.addNode('wheel'), 'opens', box);
  },
});

const holdsA = (graph: Graph<World>, holder: Node, label: Label): boolean =>
  graph.edgesFrom(holder, 'holds').some(({ to }) => graph.node(to).label === label);

const addWitness = worldRule({
  name: 'add a witness',
  nodes: { room: ['room', 'sideRoom'] },
  where: ({ room }, graph) => !holdsA(graph, room, 'witness'),
  apply: ({ room }, edit) => edit.addEdge(room, 'holds', edit.addNode('witness')),
});

const addHerring = worldRule({
  name: 'add a red herring',
  nodes: { suspect: 'suspect' },
  // Nobody gets a second until everybody has one.
  where: ({ suspect }, graph) =>
    graph.edgesTo(suspect, 'implicates').length <= graph.count('herring') / graph.count('suspect'),
  apply: ({ suspect }, edit) => edit.addEdge(edit.addNode('herring'), 'implicates', suspect),
});

interface Hiding {
  weight?: number;
  /** Only in a place that holds nothing yet. */
  empty?: boolean;
  where?(holder: Node, graph: Graph<World>, thing: Node): boolean;
}

function hide(things: readonly Label[], holders: readonly Label[], how: Hiding = {}): MysteryRule {
  const loose = ['*', 'holds', 'thing'] as const;
  return worldRule({
    name: `hide a ${things.join(' or ')} in a ${holders.join(' or ')}`,
    nodes: { thing: things, holder: holders },
    without: how.empty ? [loose, ['holder', 'holds', '*']] : [loose],
    weight: how.weight,
    where: ({ holder, thing }, graph) => how.where?.(holder, graph, thing) ?? true,
    apply: ({ thing, holder }, edit) => edit.addEdge(holder, 'holds', thing),
  });
}

/** While the chain is being built, its links are the only suspects who hold anything. */
function isDeepest(suspect: Node, graph: Graph<World>): boolean {
  const depth = guardsOf(graph, suspect)?.length;
  const isLink = (other: Node): boolean => graph.edgesFrom(other, 'holds').length > 0;
  return depth !== undefined && depth > graph.nodes('suspect').filter(isLink).length;
}

const nest = hide(['proof'], ['suspect'], { empty: true, weight: 2, where: isDeepest });

const nestBehindLock = worldRule({
  name: 'hide a proof behind a lock whose key a suspect holds',
  nodes: { key: ['key', 'wheel'], lock: CONTAINER, suspect: 'suspect', proof: 'proof' },
  edges: { fits: ['key', 'opens', 'lock'] },
  without: [
    ['*', 'holds', 'key'],
    ['*', 'holds', 'proof'],
    ['suspect', 'holds', '*'],
  ],
  where: ({ suspect }, graph) => isDeepest(suspect, graph),
  weight: 3,
  apply({ key, lock, suspect, proof }, edit) {
    edit.addEdge(suspect, 'holds', key);
    edit.addEdge(lock, 'holds', proof);
  },
});

const hideFirstProofs = [hide(['proof'], OPEN_ROOM, { empty: true, weight: 50 }), hide(['proof'], OPEN_ROOM)];

const hideKeys = [
  hide(['key', 'wheel'], ['suspect'], {
    empty: true,
    weight: 50,
    where: (holder, graph) => depthOf(graph, holder) < Infinity,
  }),
  hide(['key', 'wheel'], OPEN_ROOM, {
    weight: 10,
    where: (room, graph, key) => key.label === 'key' || !holdsA(graph, room, 'box'),
  }),
];

function hideProofs(depth: number): MysteryRule[] {
  const where = (holder: Node, graph: Graph<World>): boolean => depthOf(graph, holder) < depth;
  return [
    hide(['proof'], OPEN_ROOM, { empty: true, weight: 20 }),
    hide(['proof'], [...CONTAINER, 'suspect'], { empty: true, weight: 10, where }),
    hide(['proof'], HOLDER, { where }),
  ];
}

/**
 * The victim's proof comes within reach together with that of a suspect who can be left till last. The last two
 * proofs then look alike, and the last match is not free.
 */
const addVictimsProof = [
  worldRule({
    name: 'add the victim’s proof beside another',
    nodes: { proof: 'proof', last: 'suspect', holder: [...CONTAINER, 'suspect'] },
    edges: { breaks: ['proof', 'opens', 'last'], place: ['holder', 'holds', 'proof'] },
    without: [['last', 'holds', '*']],
    apply: ({ holder }, edit) => edit.addEdge(holder, 'holds', edit.addNode('proof')),
  }),
  worldRule({
    name: 'add the victim’s proof in the open',
    nodes: { proof: 'proof', last: 'suspect', holder: OPEN_ROOM, room: OPEN_ROOM },
    edges: { breaks: ['proof', 'opens', 'last'], place: ['holder', 'holds', 'proof'] },
    without: [['last', 'holds', '*']],
    apply: ({ room }, edit) => edit.addEdge(room, 'holds', edit.addNode('proof')),
  }),
];

const addAccusation = (tells: number): MysteryRule =>
  worldRule({
    name: 'add the accusation',
    apply(_, edit) {
      const accusation = edit.addNode('accusation');
      for (let tell = 0; tell < tells; tell++) edit.addEdge(edit.addNode('tell'), 'opens', accusation);
    },
  });

const hasNo = (label: Label) => (holder: Node, graph: Graph<World>) => !holdsA(graph, holder, label);

// No lock may be opened for nothing.
const fillContainers = hide(['tell'], CONTAINER, { empty: true });

// The opening says that the dropped glove cannot be read where it lies.
const ELSEWHERE = ['room', 'sideRoom'] as const;

const scatter = [
  hide(['tell', 'herring'], ELSEWHERE, { empty: true, weight: 200 }),
  hide(['tell'], CONTAINER, { weight: 200, where: hasNo('tell') }),
  hide(['tell'], ELSEWHERE, { weight: 20, where: hasNo('tell') }),
  hide(['herring'], OPEN_ROOM, { weight: 20, where: hasNo('herring') }),
  hide(['tell', 'herring'], ELSEWHERE),
];

export function lockStages(budget: Budget, tells: number): Stage<World>[] {
  const { suspects, depth, doors, minigames, witnesses, herrings } = budget;
  const [nested, first] = [depth - 1, Math.min(2, suspects - depth + 1)];
  const stages: Stage<World>[] = [
    { name: 'doors', rules: [lockDoor], steps: doors },
    { name: 'cipher locks', rules: [addCipherLock], steps: minigames },
    { name: 'witnesses', rules: [addWitness], steps: witnesses },
    { name: 'first proofs', rules: hideFirstProofs, steps: first },
    { name: 'nesting', rules: [nest, nestBehindLock], steps: nested },
    { name: 'keys', rules: hideKeys },
    { name: 'proofs', rules: hideProofs(depth), steps: suspects - first - nested },
    { name: 'victim', rules: addVictimsProof, steps: 1 },
    { name: 'red herrings', rules: [addHerring], steps: herrings },
    { name: 'accusation', rules: [addAccusation(tells)], steps: 1 },
    { name: 'rewards', rules: [fillContainers] },
    { name: 'scattering', rules: scatter },
  ];
  return stages.map((stage) => ({ ...stage, draw: 'rule' }));
}
