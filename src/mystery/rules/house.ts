// The house grows over a grid of plots, so that its map can be drawn with no passage crossing another.
import type { Edit, GraphNode, Stage } from '../../grammar';
import type { Budget } from '../budget';
import { type World, worldRule } from './world';

const MAIN_ROOM = ['scene', 'room'] as const;

/** Narrow enough for a phone, with a few plots to spare so that houses differ in outline. */
export function layOutPlots(edit: Edit<World>, rooms: number): void {
  const width = rooms <= 10 ? 3 : 4;
  const height = Math.max(3, Math.ceil((rooms + 2) / width));
  const scene = edit.random.int(0, width * height - 1);
  const plots: GraphNode<World>[] = [];
  for (let cell = 0; cell < width * height; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const plot = edit.addNode(cell === scene ? 'scene' : 'plot', { x, y });
    if (x > 0) edit.addEdge(plots[cell - 1]!, 'borders', plot);
    if (y > 0) edit.addEdge(plots[cell - width]!, 'borders', plot);
    plots.push(plot);
  }
}

const build = (name: string, label: 'room' | 'sideRoom') =>
  worldRule({
    name,
    nodes: { from: MAIN_ROOM, plot: 'plot' },
    edges: { border: ['from', 'borders', 'plot', 'either way'] },
    apply({ from, plot }, edit) {
      edit.addEdge(from, 'passage', edit.relabel(plot, label, plot.data));
    },
  });

const addRoom = build('add a room', 'room');
const addSideRoom = build('add a side room', 'sideRoom');

const closeLoop = worldRule({
  name: 'close a loop',
  nodes: { a: MAIN_ROOM, b: MAIN_ROOM },
  edges: { border: ['a', 'borders', 'b'] },
  without: [['a', 'passage', 'b', 'either way']],
  apply: ({ a, b }, edit) => edit.addEdge(a, 'passage', b),
});

export function houseStages({ rooms, doors }: Budget): Stage<World>[] {
  const sideRooms = Math.max(doors, Math.floor(rooms / 4));
  return [
    { name: 'rooms', rules: [addRoom], steps: Math.max(0, rooms - sideRooms - 1) },
    { name: 'loops', rules: [closeLoop], steps: Math.floor(rooms / 4) },
    { name: 'side rooms', rules: [addSideRoom], steps: sideRooms },
  ];
}
