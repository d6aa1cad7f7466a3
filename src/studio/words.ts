// Nodes in plain words.
import { linksOf } from '../story/interpreter';
import type { Action, Check, Html, StoryNode } from '../story/types';

/** Nothing in a template loads or runs. */
const inert = document.createElement('template');

export function plainText(html: Html): string {
  inert.innerHTML = html.replace(/<\/?(p|div|br|h\d|li|td|th)\b/gi, ' $&');
  for (const element of inert.content.querySelectorAll('style, script')) element.remove();
  for (const element of inert.content.querySelectorAll('img, svg, video, audio')) {
    const kind = /img|svg/.test(element.localName) ? 'picture' : element.localName;
    element.replaceWith(` [${element.getAttribute('alt') || kind}] `);
  }
  return inert.content.textContent!.replace(/\s+/g, ' ').trim();
}

const describeCheck = (check: Check): string =>
  check.type === 'string' ? `“${check.string}”` : `/${check.regex}/`;

function describe(node: StoryNode): string {
  switch (node.type) {
    case 'html':
    case 'penalty-kick-to-start':
      return plainText(node.content);
    case 'option-input':
      return node.options.map(({ label }) => plainText(label)).join(' · ');
    case 'text-input':
      return plainText(node.prompt ?? '') || 'Waits for an answer';
    case 'click-image-input':
      return plainText(node.prompt ?? '') || 'Waits for a click on a picture';
    case 'set-flag':
      return `${node.value ? 'Sets' : 'Clears'} ${node.flag.key}`;
    case 'check-flag':
      return `Is ${node.flag.key} set?`;
    case 'set-completed-flag':
      return 'The game is solved';
    case 'goto':
      return 'Jumps';
  }
}

const texts = new WeakMap<StoryNode, string>();

export function textOf(node: StoryNode): string {
  if (!texts.has(node)) texts.set(node, describe(node));
  return texts.get(node)!;
}

export type Kind = 'prose' | 'choice' | 'answer' | 'picture' | 'flag' | 'penalty' | 'solved' | 'end';

const KINDS: Record<StoryNode['type'], Kind> = {
  html: 'prose',
  goto: 'prose',
  'option-input': 'choice',
  'text-input': 'answer',
  'click-image-input': 'picture',
  'set-flag': 'flag',
  'check-flag': 'flag',
  'penalty-kick-to-start': 'penalty',
  'set-completed-flag': 'solved',
};

export const kindOf = (node: StoryNode): Kind =>
  KINDS[node.type] === 'prose' && !linksOf(node).length ? 'end' : KINDS[node.type];

/** What takes a player along each of `linksOf(node)`, in the same order. */
export function linkLabels(node: StoryNode): string[] {
  const leads = ({ action }: { action: Action }): boolean => action.type === 'goto';
  switch (node.type) {
    case 'check-flag':
      return [node.flag.key, `not ${node.flag.key}`];
    case 'option-input':
      return [...node.options.map(({ label }) => plainText(label)), 'none left'];
    case 'text-input':
      return node.responses.filter(leads).map(({ check }) => describeCheck(check));
    case 'click-image-input':
      return node.actions.filter(leads).map(({ label, colour }) => label ?? colour);
    default:
      return [''];
  }
}
