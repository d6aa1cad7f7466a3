// Which passages and links are drawn. The rest of the links are named on their passages, as jumps.
import type { Graph, Link } from './graph';

export const MOST_PASSAGES = 300;
/** A line past more rows than this is harder to follow than a name. */
const LONGEST_LINE = 4;
/** Beyond the one line that places each passage. */
const MOST_EXTRA_LINES = 300;

export interface Plan {
  /** Ascending. */
  shown: number[];
  lines: Link[];
}

/** Some of what leads to a passage, and then what follows. An ending that all paths share would flood a mere radius. */
function nearest({ passages }: Graph, centre: number): Set<number> {
  if (passages.length <= MOST_PASSAGES) return new Set(passages.keys());
  const near = new Set([centre]);
  const spread = (way: 'into' | 'out', most: number): void => {
    for (const index of near) {
      for (const { from, to } of passages[index]![way]) {
        if (near.size >= most) return;
        near.add(from).add(to);
      }
    }
  };
  spread('into', MOST_PASSAGES / 3);
  spread('out', MOST_PASSAGES);
  spread('into', MOST_PASSAGES);
  return near;
}

/** An order in which every link leads onwards, but for those that close a loop. */
function readingOrder({ passages }: Graph, shown: number[]): number[] {
  const left = new Set(shown);
  const finished: number[] = [];
  const visit = (index: number): void => {
    if (!left.delete(index)) return;
    for (const { to } of passages[index]!.out) visit(to);
    finished.push(index);
  };
  shown.forEach(visit);
  return finished.reverse();
}

export function planMap(graph: Graph, centre: number): Plan {
  const shown = [...nearest(graph, centre)].sort((a, b) => a - b);
  const order = readingOrder(graph, shown);
  const turn = new Map(order.map((index, at) => [index, at]));
  const onward = order.flatMap((index) =>
    graph.passages[index]!.out.filter(({ to }) => (turn.get(to) ?? -1) > turn.get(index)!),
  );
  const rows = new Map<number, number>();
  const rowOf = (index: number): number => rows.get(index) ?? 0;
  const placing = new Map<number, Link>();
  for (const link of onward) {
    if (rowOf(link.from) < rowOf(link.to)) continue;
    rows.set(link.to, rowOf(link.from) + 1);
    placing.set(link.to, link);
  }
  const span = ({ from, to }: Link): number => rowOf(to) - rowOf(from);
  const extra = onward
    .filter((link) => placing.get(link.to) !== link && span(link) <= LONGEST_LINE)
    .sort((a, b) => span(a) - span(b))
    .slice(0, MOST_EXTRA_LINES);
  const drawn = new Set([...placing.values(), ...extra]);
  return { shown, lines: onward.filter((link) => drawn.has(link)) };
}
