import type { Flag, StoryNode } from '../story/types';

export function flagsOf(node: StoryNode): Flag[] {
  if (node.type !== 'option-input') return 'flag' in node ? [node.flag] : [];
  return node.options.flatMap(({ showFlag, oneUseFlag }) => [showFlag ?? [], oneUseFlag ?? []].flat());
}
