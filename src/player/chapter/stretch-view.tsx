import { Component, type VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Answer } from '../../story/interpreter';
import type { Stretch } from '../../story/stretch';
import { inputOf } from '../../story/transcript';
import type { InputNode, StoryNode } from '../../story/types';
import { say } from '../config';
import { Solved } from '../screens/seal';
import { ClickPicture } from './click-picture';
import { Hints, Options, TextAnswer } from './inputs';
import { type Media, Prose } from './prose';
import type { Reading } from './reading';

interface Props {
  reading: Reading;
  index: number;
  stretch: Stretch;
  media: Media;
  isOutdated: boolean;
  /** The tables of the save that this stretch shows, passed only so that a change draws it again. */
  flags: unknown;
  hints: unknown;
}

/** What the nodes on a path have to show. */
export function Passages({ nodes, media }: { nodes: StoryNode[]; media: Media }): VNode {
  return (
    <>
      {nodes.map((node) =>
        'content' in node ? (
          <Prose html={node.content} media={media} node={node.id} />
        ) : (
          node.type === 'set-completed-flag' && <Solved />
        ),
      )}
    </>
  );
}

function Input({ reading, index, stretch, media, node }: Props & { node: InputNode }): VNode {
  const [attempt, setAttempt] = useState({ count: 0, wasIgnored: false });
  const replyBox = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (attempt.count) replyBox.current?.scrollIntoView({ block: 'nearest' });
  }, [attempt]);
  const { answer, reply } = stretch.answered ?? {};
  const onAnswer = (given: Answer): void =>
    setAttempt({ count: attempt.count + 1, wasIgnored: !reading.answer(index, given) });
  const common = { id: `sealwax-input-${index}`, media, given: answer, onAnswer };
  const { hints } = node;
  return (
    <div class={answer && reply === undefined ? 'input answered' : 'input'} data-node={node.id}>
      {node.type === 'option-input' && <Options {...common} node={node} flags={reading.flagsAt(index)} />}
      {node.type === 'text-input' && <TextAnswer {...common} node={node} />}
      {node.type === 'click-image-input' && <ClickPicture {...common} node={node} />}
      {(attempt.wasIgnored || reply) && (
        // A new element each time, so that the same reply twice is seen and heard twice.
        <div class="reply" key={attempt.count} ref={replyBox}>
          {attempt.wasIgnored ? say('noReply') : <Prose html={reply!} media={media} />}
        </div>
      )}
      {!!hints?.length && (
        <Hints
          hints={hints}
          shown={reading.hintsShown(hints)}
          media={media}
          onMore={() => reading.showHint(hints)}
        />
      )}
    </div>
  );
}

/** Drawn again only when its own props change, so that a long transcript answers as fast as a short one. */
export class StretchView extends Component<Props> {
  override shouldComponentUpdate(next: Props): boolean {
    return (Object.keys(next) as (keyof Props)[]).some((name) => next[name] !== this.props[name]);
  }

  override render(props: Props): VNode {
    const { reading, index, stretch, media, isOutdated } = props;
    const { chapter } = reading.transcript;
    const input = inputOf(chapter, stretch);
    return (
      <div class="stretch" id={`sealwax-stretch-${index}`} tabIndex={-1}>
        <Passages nodes={stretch.path.map((at) => chapter.nodes[at]!)} media={media} />
        {input && <Input {...props} node={input} />}
        {stretch.stop === 'endless' && <p class="aside">{say('endless')}</p>}
        {isOutdated && (
          <p class="aside">
            {say('changed')}{' '}
            <button class="quiet" onClick={() => reading.readOn(index)}>
              {say('readOn')}
            </button>
          </p>
        )}
      </div>
    );
  }
}
