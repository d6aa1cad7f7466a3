import type { VNode } from 'preact';
import { capitalised } from '../../../mystery/play';
import { linesOf, openLines, questionOf } from '../actions';
import { Face } from '../parts/person';
import { say } from '../say';
import { useSession } from '../session';
import { Sheet } from './sheet';

/** One line of need, with every object that could answer it. Answering it brings up the next. */
export function LineSheet({ note, line }: { note: number; line: number }): VNode {
  const session = useSession();
  const { mystery, pencil, write, show } = session;
  const { order, needs } = mystery.notes[note]!;
  const recipient = mystery.suspects[note];
  const chosen = pencil.board[note]![line];
  const choose = (from: number): void => {
    const answers = pencil.board[note]!.with(line, from === chosen ? null : from);
    const board = pencil.board.with(note, answers);
    const [next] = chosen === null ? openLines(board) : [];
    write({ board });
    show(next && { kind: 'line', ...next });
  };
  // By the player's own board, so that they can tell which of two like objects came too late.
  const about = (from: number): string => {
    const nameOf = (suspect: number) => ({ person: mystery.suspects[suspect]!.short });
    const suppliers = pencil.board[from]!.filter((supplier) => supplier !== null);
    const isTaken = from !== chosen && pencil.board.flat().includes(from);
    return [
      say('board.from', nameOf(from)),
      ...suppliers.map((supplier) => say('board.after', { object: mystery.notes[supplier]!.object })),
      ...(isTaken ? [say('board.taken')] : []),
    ].join(' · ');
  };
  const hasTwins = new Set(mystery.notes.map(({ purpose }) => purpose)).size < mystery.notes.length;
  const lines = linesOf(pencil.board);
  const number = lines.findIndex((each) => each.note === note && each.line === line) + 1;
  const subtitle = (
    <>
      <p class="remark">
        {recipient ? `${say('note.to', { person: recipient.short })}: ${order}` : say('murder')}
      </p>
      <p class="script asked">{needs[line]!.text}</p>
    </>
  );
  return (
    <Sheet title={say('board.line', { number, total: lines.length })} subtitle={subtitle}>
      <p class="label">{questionOf(session, note)}</p>
      {hasTwins && <p class="remark">{say('board.twins')}</p>}
      <div class="choices">
        {mystery.suspects.map(
          (_, from) =>
            from !== note && (
              <button key={from} class="choice" aria-pressed={from === chosen} onClick={() => choose(from)}>
                <Face person={from} />
                <span>
                  <b>{capitalised(mystery.notes[from]!.object)}</b> <span class="remark">{about(from)}</span>
                </span>
              </button>
            ),
        )}
      </div>
    </Sheet>
  );
}
