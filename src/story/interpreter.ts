import { MAX_ANSWER_LENGTH, matches, normaliseAnswer } from './answers';
import type { Action, Flag, InputNode, Option, StoryNode } from './types';

/** Where flags live. The player, the checker and the tests each bring their own. */
export interface Flags {
  get(flag: Flag): boolean;
  set(flag: Flag, value: boolean): void;
}

/** What a player does at an input: picks an option, types, or clicks a region (-1 for outside all of them). */
export type Answer = { option: number } | { text: string } | { region: number };

/** The index of the next node, or why play stops here. */
export type Next = number | 'input' | 'end' | 'penalty';

export function isOnOffer(option: Option, flags: Flags): boolean {
  return (
    (!option.showFlag || flags.get(option.showFlag)) && !(option.oneUseFlag && flags.get(option.oneUseFlag))
  );
}

/** Runs one node. */
export function step(node: StoryNode, flags: Flags): Next {
  switch (node.type) {
    case 'html':
    case 'goto':
    case 'set-completed-flag':
      return node.goto ?? 'end';
    case 'set-flag':
      flags.set(node.flag, node.value);
      return node.goto;
    case 'check-flag':
      return flags.get(node.flag) ? node.gotoIfTrue : node.gotoIfFalse;
    case 'option-input':
      return node.options.some((option) => isOnOffer(option, flags))
        ? 'input'
        : (node.fallthroughGoto ?? 'end');
    case 'text-input':
    case 'click-image-input':
      return 'input';
    case 'penalty-kick-to-start':
      return 'penalty';
  }
}

/** Answers an input. `undefined` means that nothing happens: the answer fits nothing and the node has no reply. */
export function respond(node: InputNode, answer: Answer, flags: Flags): Action | undefined {
  if (node.type === 'option-input') {
    const option = 'option' in answer ? node.options[answer.option] : undefined;
    if (!option || !isOnOffer(option, flags)) return undefined;
    if (option.oneUseFlag) flags.set(option.oneUseFlag, true);
    return { type: 'goto', goto: option.goto };
  }
  let action: Action | undefined;
  if (node.type === 'text-input' && 'text' in answer) {
    const typed = normaliseAnswer(answer.text).slice(0, MAX_ANSWER_LENGTH);
    action = node.responses.find(({ check }) => matches(check, typed))?.action;
  } else if (node.type === 'click-image-input' && 'region' in answer) {
    action = node.actions[answer.region]?.action;
  }
  if (action || node.fallthroughResponse === undefined) return action;
  return { type: 'message', message: node.fallthroughResponse };
}

/** Every node that a node can lead to, whatever the flags. */
export function linksOf(node: StoryNode): number[] {
  const targets = (entries: { action: Action }[]): number[] =>
    entries.flatMap(({ action }) => (action.type === 'goto' ? [action.goto] : []));
  switch (node.type) {
    case 'check-flag':
      return [node.gotoIfTrue, node.gotoIfFalse];
    case 'option-input':
      return node.options.map((option) => option.goto).concat(node.fallthroughGoto ?? []);
    case 'text-input':
      return targets(node.responses);
    case 'click-image-input':
      return targets(node.actions);
    case 'penalty-kick-to-start':
      return [];
    default:
      return node.goto === undefined ? [] : [node.goto];
  }
}
