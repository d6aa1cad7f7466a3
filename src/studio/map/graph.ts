// A chapter as passages and the links between them.
import { linksOf } from '../../story/interpreter';
import type { Chapter, StoryNode } from '../../story/types';

export interface Link {
  from: number;
  to: number;
  /** Which of the last node's links these are, as indexes into `linksOf`. */
  ways: number[];
}

/** A straight run of nodes: play enters only at the first, and branches only at the last. */
export interface Passage {
  nodes: StoryNode[];
  out: Link[];
  into: Link[];
}

export interface Graph {
  /** The start comes first. */
  passages: Passage[];
  /** From a node's id to its passage's index. */
  passageOf: Map<string, number>;
}

/** @param longest the most nodes in one passage */
export function foldChapter({ nodes, start }: Chapter, longest: number): Graph {
  const entrances = nodes.map((_, index) => (index === start ? 1 : 0));
  for (const node of nodes) for (const target of linksOf(node)) entrances[target]!++;
  const follower = nodes.map((node) => {
    const next = 'goto' in node ? node.goto : undefined;
    return next !== undefined && entrances[next] === 1 ? next : undefined;
  });
  const followers = new Set(follower);
  const passages: Passage[] = [];
  const passageOf = new Map<string, number>();
  // Every node comes round again at the end, for the sake of a ring that nothing leads into.
  for (const head of [
    start,
    ...[...nodes.keys()].filter((index) => !followers.has(index)),
    ...nodes.keys(),
  ]) {
    let length = 0;
    for (
      let at: number | undefined = head;
      at !== undefined && !passageOf.has(nodes[at]!.id);
      at = follower[at]
    ) {
      if (length++ % longest === 0) passages.push({ nodes: [], out: [], into: [] });
      passages.at(-1)!.nodes.push(nodes[at]!);
      passageOf.set(nodes[at]!.id, passages.length - 1);
    }
  }
  passages.forEach((passage, from) => {
    const links = new Map<number, Link>();
    linksOf(passage.nodes.at(-1)!).forEach((target, way) => {
      const to = passageOf.get(nodes[target]!.id)!;
      if (!links.get(to)?.ways.push(way)) links.set(to, { from, to, ways: [way] });
    });
    passage.out = [...links.values()];
    for (const link of passage.out) passages[link.to]!.into.push(link);
  });
  return { passages, passageOf };
}
