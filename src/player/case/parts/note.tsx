import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../art/icons';
import { say } from '../say';
import { useSession } from '../session';
import { Face } from './person';

interface Props {
  note: number;
  /** Drawn under each line of need. */
  answer?(line: number): ComponentChildren;
  children?: ComponentChildren;
}

/** One of the murderer's notes, or the card of the murder itself. */
export function NoteCard({ note, answer, children }: Props): VNode {
  const { mystery } = useSession();
  const { order, needs } = mystery.notes[note]!;
  const suspect = mystery.suspects[note];
  return (
    <div class="note paper" data-murder={!suspect}>
      <p class="note-head">
        {suspect ? <Face person={note} /> : <Icon name="accuse" />}
        <b>{suspect ? say('note.to', { person: suspect.short }) : say('murder')}</b>
      </p>
      {order && <p class="script">{order}</p>}
      {needs.map(({ text }, line) => (
        <div key={line} class="need">
          <p class="script">{text}</p>
          {answer?.(line)}
        </div>
      ))}
      {children}
    </div>
  );
}
