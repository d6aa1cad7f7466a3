// Pieces that the walkthrough and the proofreading copy share.
import type { CompiledChapter } from '../compile/types';
import { linksOf } from '../story/interpreter';
import type { Check } from '../story/types';
import { type Content, type Markup, code, markup } from './markup';

export const typed = (text: string): Markup => markup`<kbd dir="auto">${text}</kbd>`;

export function describeCheck(check: Check): Markup {
  if (check.type === 'string')
    return markup`${typed(check.string)}${check.isCaseSensitive && ' with those capitals'}`;
  const example = check.example !== undefined && markup` (such as ${typed(check.example)})`;
  return markup`anything that fits ${typed(`/${check.regex}/${check.regexFlags}`)}${example}`;
}

/** The indexes of a chapter's nodes as a reader meets them, one branch after another, and then the offcuts. */
export function readingOrder({ content: { start, nodes } }: CompiledChapter): number[] {
  const order = new Set<number>();
  const pending = [...nodes.keys()].reverse().concat(start);
  while (pending.length > 0) {
    const node = pending.pop()!;
    if (order.size === order.add(node).size) continue;
    for (const next of linksOf(nodes[node]!).reverse()) pending.push(next);
  }
  return [...order];
}

export interface Section {
  code: string;
  title?: string;
  body: Content;
}

/** A section for each chapter, after a list of them if there are enough to need one. */
export function sections(list: Section[]): Content {
  const links = list.map(
    (each) => markup`<li><a href="#${each.code}">${code(each.code)} <bdi>${each.title}</bdi></a></li>`,
  );
  return [
    list.length > 3 && markup`<nav aria-label="Chapters"><ul class="contents">${links}</ul></nav>`,
    list.map(
      (each) =>
        markup`<section id="${each.code}"><h2><bdi>${each.title ?? 'Untitled'}</bdi> ${code(each.code)}</h2>${each.body}</section>\n`,
    ),
  ];
}
