import type { Grammar, Random as Dice } from '../src/grammar';
import type { Row } from './measure';
import { grammar } from './shipped';

const { derive, orderOf, Random, rulesFor } = grammar;

interface Dungeon {
  nodes: { room: void; key: { number: number }; door: { number: number } };
  edges: { path: void; corridor: void };
}

const rule = rulesFor<Dungeon>();
const onePath = { nodes: { a: '*', b: '*' }, edges: { path: ['a', 'path', 'b'] } } as const;

const growth = [
  rule({
    name: 'split an edge with a room',
    ...onePath,
    apply({ a, b, path }, edit) {
      const room = edit.addNode('room');
      edit.remove(path);
      edit.addEdge(a, 'path', room);
      edit.addEdge(room, 'path', b);
    },
  }),
  rule({
    name: 'add a dead end',
    nodes: { room: 'room' },
    apply: ({ room }, edit) => edit.addEdge(room, 'path', edit.addNode('room')),
  }),
  rule({
    name: 'add a parallel route',
    ...onePath,
    apply({ a, b }, edit) {
      const room = edit.addNode('room');
      edit.addEdge(a, 'path', room);
      edit.addEdge(room, 'path', b);
    },
  }),
  rule({
    name: 'add a key and door',
    ...onePath,
    limit: 3,
    apply({ a, b, path }, edit) {
      const door = edit.addNode('door', { number: edit.random.int(1, 999) });
      edit.remove(path);
      edit.addEdge(a, 'path', edit.addNode('key', door.data));
      edit.addEdge(a, 'path', door);
      edit.addEdge(door, 'path', b);
    },
  }),
];

const relabel = rule({
  name: 'relabel an edge',
  ...onePath,
  apply: ({ path }, edit) => edit.relabel(path, 'corridor'),
});

/** Grows a graph from one edge for this many steps, and then relabels every edge. */
export function dungeon(steps: number): Grammar<Dungeon> {
  return {
    start: (edit) => edit.addEdge(edit.addNode('room'), 'path', edit.addNode('room')),
    stages: [
      { name: 'grow', rules: growth, steps },
      { name: 'finish', rules: [relabel] },
    ],
  };
}

function meanMilliseconds(runs: number, work: (random: Dice) => unknown): number {
  const random = Random.fromSeed(new Uint8Array(32));
  const started = performance.now();
  for (let run = 0; run < runs; run++) work(random);
  return (performance.now() - started) / runs;
}

/** Mean times for the engine alone. There is no warm-up: the first runs count too. */
export function benchGrammar(): Row[] {
  const grow = (steps: number, runs: number) => ({
    name: `Grammar: grow ${steps.toLocaleString('en')} steps, relabel every edge`,
    value: meanMilliseconds(runs, (random) => derive(dungeon(steps), random)),
    unit: 'ms',
  });
  return [
    { ...grow(20, 100), limit: 3 },
    { ...grow(100, 50), limit: 50 },
    grow(1000, 10),
    {
      name: 'Grammar: 1,000 steps as above, with the width and height of their order',
      value: meanMilliseconds(5, (random) => {
        const order = orderOf(derive(dungeon(1000), random), { only: (step) => step.stage === 'grow' });
        return [order.width(), order.height()];
      }),
      unit: 'ms',
    },
  ];
}
