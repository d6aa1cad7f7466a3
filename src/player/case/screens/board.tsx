import type { VNode } from 'preact';
import { boardOpen, capitalised, isBroken } from '../../../mystery/play';
import { isRefused, notesInOrder, questionOf, whyRefused } from '../actions';
import { Icon } from '../art/icons';
import { NoteCard } from '../parts/note';
import { Face } from '../parts/person';
import { Plan } from '../parts/plan';
import { Tip } from '../parts/tip';
import { say } from '../say';
import { useSession } from '../session';

function Answer({ note, line }: { note: number; line: number }): VNode {
  const session = useSession();
  const { mystery, pencil, show } = session;
  const from = pencil.board[note]![line] ?? null;
  return (
    <button class="slot" data-filled={from !== null} onClick={() => show({ kind: 'line', note, line })}>
      {from !== null && <Face person={from} />}
      <span class="sr-only">{mystery.notes[note]!.needs[line]!.text} </span>
      {from === null ? questionOf(session, note) : capitalised(mystery.notes[from]!.object)}
    </button>
  );
}

function Accepted(): VNode {
  const { mystery } = useSession();
  return (
    <>
      <p class="lead">{say('board.right')}</p>
      <Plan
        card={(suspect) => (
          <div class="plan-card paper">
            <Face person={suspect} />
            <b>{mystery.suspects[suspect]!.short}</b>
            <span>{capitalised(mystery.notes[suspect]!.object)}</span>
            <span class="remark">{mystery.notes[suspect]!.purpose}</span>
          </div>
        )}
      />
    </>
  );
}

export function BoardScreen(): VNode {
  const session = useSession();
  const { mystery, state } = session;
  const isWorking = boardOpen(mystery, state) && !state.boardAccepted && !state.outcome;
  const total = mystery.suspects.length;
  const count = mystery.suspects.filter((_, suspect) => isBroken(state, suspect)).length;
  return (
    <>
      {isWorking && <Tip />}
      {state.boardAccepted && <Accepted />}
      {count < total && (
        <p class="lead">
          {say('board.shut')} <span class="label">{say('board.count', { count, total })}</span>
        </p>
      )}
      {isWorking && isRefused(session) && <p class="lead setback">{whyRefused(session)}</p>}
      <ul class="board">
        {notesInOrder(total + 1).map((note) => (
          <li key={note}>
            {note === total || isBroken(state, note) ? (
              <NoteCard
                note={note}
                answer={isWorking ? (line) => <Answer note={note} line={line} /> : undefined}
              >
                {note < total && (
                  <p class="note-foot">{say('note.leaves', { object: mystery.notes[note]!.object })}</p>
                )}
              </NoteCard>
            ) : (
              <p class="unopened">
                <Icon name="envelope" />
                {say('note.missing', { person: mystery.suspects[note]!.short })}
              </p>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
