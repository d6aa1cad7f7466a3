import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Position, Problem } from '../../compile/problems';
import { linksOf } from '../../story/interpreter';
import type { Chapter, StoryNode } from '../../story/types';
import { addressOf, ask } from '../data';
import { openInEditor } from '../editor';
import { Icon, IconButton } from '../icon';
import { ProblemText } from '../panels/problems';
import { kindOf, linkLabels, textOf } from '../words';
import type { Passage } from './graph';

interface Props {
  code: string;
  chapter: Chapter;
  passage: Passage;
  selected: string;
  problems: Map<string | undefined, Problem[]>;
  onSelect(node: string): void;
  onPlay(node: string): void;
}

/** The nodes of the selected passage, and its ways out. */
export function Inspector({
  code,
  chapter,
  passage: { nodes },
  selected,
  problems,
  onSelect,
  onPlay,
}: Props): VNode {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current!.querySelector('.selected')?.scrollIntoView({ block: 'nearest' });
  }, [selected]);
  const edit = (node: string): void =>
    void ask<Position>(addressOf('position', { code, node })).then(openInEditor, () => {});

  const exits = (node: StoryNode): VNode[] => {
    const labels = linkLabels(node);
    return linksOf(node).map((target, way) => (
      <button class="exit" onClick={() => onSelect(chapter.nodes[target]!.id)}>
        <span>{labels[way]}</span> <code>→ {chapter.nodes[target]!.id}</code>
      </button>
    ));
  };
  return (
    <ol class="inspector" ref={list} aria-label="Nodes of the selected passage">
      {nodes.map((node, at) => (
        <li class={`${kindOf(node)} ${node.id === selected ? 'selected' : ''}`}>
          <span class="name" title={node.type}>
            <Icon name={kindOf(node)} /> <code>{node.id}</code>
          </span>
          <div>
            {node.type !== 'option-input' && <p class="text">{textOf(node)}</p>}
            {problems.get(node.id)?.map((problem) => (
              <ProblemText problem={problem} />
            ))}
            {at === nodes.length - 1 && exits(node)}
          </div>
          <IconButton name="edit" label={`Open ${node.id} in your editor`} onClick={() => edit(node.id)} />
          <IconButton name="play" label={`Play from ${node.id}`} onClick={() => onPlay(node.id)} />
        </li>
      ))}
    </ol>
  );
}
