// Moves that more than one control can make, with what a screen reader is told of them.
import { type Board, findsAt, idleErrand, loopIn, plainText, roomStatus } from '../../mystery/play';
import { say } from './say';
import type { Session } from './session';

export function whyShut({ mystery }: Session, room: number): string {
  const { the, locked } = mystery.rooms[room]!;
  return say(locked ? 'room.locked' : 'room.beyond', { room: the });
}

export function visit(session: Session, room: number): void {
  const { mystery, state, host, act } = session;
  if (roomStatus(mystery, state, room) === 'shut') return host.announce(whyShut(session, room));
  if (room !== state.room) act({ kind: 'visit', room });
  const { name, description } = mystery.rooms[room]!;
  const finds = findsAt(mystery, ['room', room]).map(
    ({ text, sentence = [] }) => `${text} ${plainText(sentence)}`,
  );
  host.announce([`${name}.`, description, ...finds].join(' '));
}

/** What a line of this note asks of the player. */
export function questionOf({ mystery }: Session, note: number): string {
  const recipient = mystery.suspects[note];
  return recipient ? say('board.sent', { person: recipient.short }) : say('board.used');
}

/** It points out only what the player could see unaided, so that the board is still judged whole. */
export function whyRefused({ mystery, pencil }: Session): string {
  const plan = pencil.board.map((answers) => answers.filter((from) => from !== null));
  const [idle, loop] = [idleErrand(plan), loopIn(plan)];
  const wrong = say('board.wrong');
  const waits = loop.map((errand, at) => {
    const supplier = loop[(at + 1) % loop.length]!;
    const [person, other] = [errand, supplier].map((suspect) => mystery.suspects[suspect]!.short);
    return say('board.waits', { person: person!, other: other!, object: mystery.notes[supplier]!.object });
  });
  if (loop.length) return [wrong, ...waits, say('board.loop')].join(' ');
  return idle === undefined
    ? wrong
    : `${wrong} ${say('board.unused', { object: mystery.notes[idle]!.object })}`;
}

export function testBoard(session: Session): void {
  const move = session.act({ kind: 'board', board: session.pencil.board });
  if (move) session.host.announce(move.failed ? whyRefused(session) : say('board.right'));
}

/** Whether the board, as it stands, has been tried and refused. */
export function isRefused({ state, pencil }: Session): boolean {
  const text = JSON.stringify(pencil.board);
  return state.history.some(
    (move) => move.kind === 'board' && move.failed && JSON.stringify(move.board) === text,
  );
}

/** The murder first, since the plan is rebuilt backwards from it. */
export const notesInOrder = (count: number): number[] => [count - 1, ...Array(count - 1).keys()];

export const linesOf = (board: Board): { note: number; line: number }[] =>
  notesInOrder(board.length).flatMap((note) => board[note]!.map((_, line) => ({ note, line })));

export const openLines = (board: Board): ReturnType<typeof linesOf> =>
  linesOf(board).filter(({ note, line }) => board[note]![line] === null);

/** Records, once, that the player has gone back to a note of their own accord. */
export function noteRereading({ state, act }: Session): void {
  if (!state.history.some(({ kind }) => kind === 'reread')) act({ kind: 'reread' });
}
