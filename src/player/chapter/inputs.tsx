import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_ANSWER_LENGTH } from '../../story/answers';
import { type Answer, type Flags, isOnOffer } from '../../story/interpreter';
import type { Html, OptionNode, TextNode } from '../../story/types';
import { say } from '../config';
import { TYPED_AS_IS } from '../screens/controls';
import { type Media, Prose } from './prose';

export interface InputProps<Node> {
  node: Node;
  /** Unique in the page. */
  id: string;
  media: Media;
  given?: Answer;
  onAnswer(answer: Answer): void;
}

export function Options({
  node,
  media,
  given,
  onAnswer,
  flags,
}: InputProps<OptionNode> & { flags: Flags }): VNode {
  const chosen = given && 'option' in given ? given.option : -1;
  return (
    <div class="options" role="group" aria-label={say('choices')}>
      {node.options.map((option, index) => {
        const isOffered = isOnOffer(option, flags);
        return (
          (isOffered || index === chosen) && (
            <button
              key={index}
              aria-current={index === chosen || undefined}
              disabled={!isOffered}
              onClick={() => onAnswer({ option: index })}
            >
              <Prose as="span" html={option.label} media={media} />
            </button>
          )
        );
      })}
    </div>
  );
}

export function TextAnswer({ node, id, media, given, onAnswer }: InputProps<TextNode>): VNode {
  const field = useRef<HTMLInputElement>(null);
  const typed = given && 'text' in given ? given.text : '';
  useLayoutEffect(() => void (field.current!.value = typed), [typed]);
  const submit = (event: Event): void => {
    event.preventDefault();
    const text = field.current!.value.slice(0, MAX_ANSWER_LENGTH);
    if (text.trim()) onAnswer({ text });
  };
  return (
    <form onSubmit={submit}>
      {node.prompt && <Prose id={id} html={node.prompt} media={media} />}
      <div class="answer">
        <input
          {...TYPED_AS_IS}
          ref={field}
          dir="auto"
          autocapitalize="none"
          maxLength={MAX_ANSWER_LENGTH}
          placeholder={say('answerLabel')}
          aria-label={say('answerLabel')}
          aria-describedby={node.prompt ? id : undefined}
        />
        <button class="button">{say('answer')}</button>
      </div>
    </form>
  );
}

interface HintProps {
  hints: Html[];
  shown: number;
  media: Media;
  onMore(): void;
}

export function Hints({ hints, shown, media, onMore }: HintProps): VNode {
  const list = useRef<HTMLDivElement>(null);
  const more = (): void => {
    // The button goes with the last hint, and focus would go with it.
    if (shown + 1 === hints.length) list.current!.focus({ preventScroll: true });
    onMore();
  };
  return (
    <div class="hints" ref={list} tabIndex={-1}>
      {hints.slice(0, shown).map((html) => (
        <Prose html={html} media={media} />
      ))}
      {shown < hints.length && (
        <button class="quiet" onClick={more}>
          {say('hint', { number: shown + 1, count: hints.length })}
        </button>
      )}
    </div>
  );
}
