import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { linkLabels } from '../words';
import { BOX, type Layout, type LayoutRequest } from './geometry';
import type { Graph, Link } from './graph';
import { planMap } from './plan';

export interface Drawing {
  graph: Graph;
  layout: Layout;
  lines: { link: Link; label: string; labelWidth: number }[];
}

/** In coarse steps, so that rewording an option seldom moves the map. */
const widthOf = (label: string): number =>
  label ? Math.min(BOX.width - 16, Math.ceil((label.length * 6.4 + 18) / 48) * 48) : 0;

/** The map around a passage. It is laid out only when its shape changes, and the last one stays meanwhile. */
export function useDrawing(graph: Graph, centre: number): Drawing | undefined {
  const { lines, request } = useMemo(() => {
    const plan = planMap(graph, centre);
    const labels = new Map(
      plan.shown.map((index) => [index, linkLabels(graph.passages[index]!.nodes.at(-1)!)]),
    );
    const labelled = plan.lines.map((link) => {
      const label = link.ways.map((way) => labels.get(link.from)![way]).join(' / ');
      return { link, label, labelWidth: widthOf(label) };
    });
    const asked: LayoutRequest = {
      passages: plan.shown,
      lines: labelled.map(({ link, labelWidth }) => [link.from, link.to, labelWidth]),
    };
    return { lines: labelled, request: JSON.stringify(asked) };
  }, [graph, centre]);

  const [laid, setLaid] = useState<{ request: string; layout: Layout }>();
  useEffect(() => {
    const worker = new Worker('/studio/layout.js');
    worker.onmessage = ({ data }) => {
      setLaid({ request, layout: data });
      worker.terminate();
    };
    worker.postMessage(JSON.parse(request));
    return () => worker.terminate();
  }, [request]);

  const drawing = useRef<Drawing>(undefined);
  return useMemo(() => {
    if (laid?.request === request) drawing.current = { graph, lines, layout: laid.layout };
    return drawing.current;
  }, [laid, lines]);
}
