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
  const pointOf = ({ x, y }: Point): Point => ({ x, y });
  const result: Layout = {
    width: graph.graph().width,
    height: graph.graph().height,
    centres: new Map(passages.map((index) => [index, pointOf(graph.node(String(index)))])),
    routes: lines.map(([from, to, width]) => {
      const edge = graph.edge(String(from), String(to));
      return { bends: edge.points.slice(1, -1), label: width ? pointOf(edge) : undefined };
    }),
  };
  postMessage(result);
};
