// Lays the map out in a worker, so that the game beside it never waits.
import { Graph, layout } from '@dagrejs/dagre';
import { BOX, LABEL_HEIGHT, type Layout, type LayoutRequest, type Point } from './geometry';

onmessage = ({ data: { passages, lines } }: MessageEvent<LayoutRequest>) => {
  const graph = new Graph().setGraph({ nodesep: 24, edgesep: 14, ranksep: 52, marginx: 24, marginy: 32 });
  for (const index of passages) graph.setNode(String(index), { ...BOX });
  for (const [from, to, width] of lines) {
    graph.setEdge(String(from), String(to), width ? { width, height: LABEL_HEIGHT, labelpos: 'c' } : {});
  }
  layout(graph);
  const { width, height } = graph.graph();
  // dagre is as likely to set options from right to left, against the order in which they are written.
  const xOf = (index: number): number => graph.node(String(index)).x;
  const lean = lines.reduce(
    (sum, [from, to], at) =>
      lines[at - 1]?.[0] === from ? sum + Math.sign(xOf(to) - xOf(lines[at - 1]![1])) : sum,
    0,
  );
  const pointOf = ({ x, y }: Point): Point => ({ x: lean < 0 ? width - x : x, y });
  const result: Layout = {
    width,
    height,
    centres: new Map(passages.map((index) => [index, pointOf(graph.node(String(index)))])),
    routes: lines.map(([from, to, labelWidth]) => {
      const edge = graph.edge(String(from), String(to));
      return { bends: edge.points.slice(1, -1).map(pointOf), label: labelWidth ? pointOf(edge) : undefined };
    }),
  };
  postMessage(result);
};
