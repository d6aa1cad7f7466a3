import type { Path } from '../compile/json';
import type { Action, Html, StoryNode } from '../story/types';

/** Something that a player can read, and the way to it from its node. */
export interface Text {
  html: Html;
  path: Path;
}

export function textsOf(node: StoryNode): Text[] {
  const texts: Text[] = [];
  const add = (html: Html | undefined, ...path: Path): void => void (html && texts.push({ html, path }));
  const reply = (action: Action): Html | undefined =>
    action.type === 'message' ? action.message : undefined;
  if ('content' in node) add(node.content, 'content');
  if ('prompt' in node) add(node.prompt, 'prompt');
  if ('options' in node) node.options.forEach(({ label }, at) => add(label, 'options', at, 'label'));
  if ('responses' in node)
    node.responses.forEach(({ action }, at) => add(reply(action), 'responses', at, 'action', 'message'));
  if ('actions' in node)
    for (const { action, colour } of node.actions) add(reply(action), 'clickActions', colour, 'message');
  if ('fallthroughResponse' in node) add(node.fallthroughResponse, 'fallthroughResponse');
  if ('hints' in node) node.hints?.forEach((hint, at) => add(hint, 'hints', at));
  return texts;
}
