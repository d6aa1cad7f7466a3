import type { ComponentChildren, VNode } from 'preact';
import type { Found } from '../../../mystery/play';
import { IconButton } from '../art/icons';
import { say } from '../say';
import { SentenceView } from './sentence';

interface Props {
  kind: 'clue' | 'tell';
  finds: Found[];
  at: number;
  onMove(at: number): void;
  children?: ComponentChildren;
}

/** One clue or tell at a time, kept beside the thing that it is used on. */
export function InHand({ kind, finds, at, onMove, children }: Props): VNode {
  const total = finds.length;
  return (
    <div class="in-hand paper">
      <div class="in-hand-text" aria-live="polite" aria-atomic="true">
        <span class="label">{say(`${kind}.number`, { number: at + 1, total })} </span>
        <SentenceView key={at} sentence={finds[at]!.sentence} />
      </div>
      <div class="in-hand-controls">
        <IconButton name="back" label={say('previous')} onClick={() => onMove((at + total - 1) % total)} />
        {children}
        <IconButton name="forward" label={say('following')} onClick={() => onMove((at + 1) % total)} />
      </div>
    </div>
  );
}
