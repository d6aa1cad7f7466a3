// What can be told about a chapter from its links alone, whatever the flags.
import { linksOf } from '../story/interpreter';
import type { StoryNode } from '../story/types';

function closure(starts: number[], next: (index: number) => number[]): Set<number> {
  const reached = new Set(starts);
  for (const index of reached) for (const target of next(index)) reached.add(target);
  return reached;
}

export function linkedFrom(start: number, nodes: StoryNode[]): Set<number> {
  return closure([start], (index) => (nodes[index] ? linksOf(nodes[index]) : []));
}

function canStop(node: StoryNode): boolean {
  const links = linksOf(node);
  if (!links.length || links.includes(-1)) return true;
  return node.type === 'option-input' ? node.options.length > 0 : node.type.endsWith('-input');
}

const MOST_IN_ROUTE = 8;

/** A loop's nodes for a message, back to the first unless there are too many. */
export const describeLoop = (ids: string[]): string =>
  [...ids.slice(0, MOST_IN_ROUTE), ids.length > MOST_IN_ROUTE ? '…' : ids[0]].join(' → ');

/** The cycles from which no link leads to an input or an ending, each as its nodes in order. */
export function endlessLoops(nodes: StoryNode[]): number[][] {
  const sources = nodes.map((): number[] => []);
  nodes.forEach((node, index) => linksOf(node).forEach((target) => sources[target]?.push(index)));
  const stops = nodes.flatMap((node, index) => (canStop(node) ? [index] : []));
  const seen = closure(stops, (index) => sources[index]!);
  return nodes.flatMap((_, first) => {
    const walk: number[] = [];
    let index = first;
    for (; !seen.has(index); index = linksOf(nodes[index]!)[0]!) {
      seen.add(index);
      walk.push(index);
    }
    return walk.includes(index) ? [walk.slice(walk.indexOf(index))] : [];
  });
}
