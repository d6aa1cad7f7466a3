// The rules of play. A save is a list of moves that only grows, and the state is a fold over it.
import { bit, firstBits, hasBit } from './bits';
import type { Case } from './case';
import { evidenceIn } from './evidence';
import { decipherable, enterable, isOpen, type Opened, proved, withinReach } from './reach';
import { entails } from './solver';

export const MAX_STRIKES = 3;

/** For each note, for each of its needs, the note that the player says supplied it. */
export type Board = readonly (readonly (number | null)[])[];

export type Action =
  /** Goes to any room that can be walked to, and takes all that is there. */
  | { kind: 'visit'; room: number }
  | { kind: 'unlock'; box: number; word: string }
  /** Lays the proof of `secret` before a suspect. */
  | { kind: 'confront'; suspect: number; secret: number }
  | { kind: 'board'; board: Board }
  | { kind: 'accuse'; suspect: number }
  /** Records that step 1, 2 or 3 of a hint was shown. */
  | { kind: 'hint'; topic: string; step: number }
  /** Records that the notes were read again. */
  | { kind: 'reread' }
  /** Ends the case unsolved, to see the ending. */
  | { kind: 'giveUp' };

/** An action as it is stored. It keeps its own failure, so that no merge can turn a strike into a success. */
export type Move = Action & {
  /** Milliseconds since 1970, and later than every move that its tab knew of. */
  at: number;
  failed?: true;
};

export interface State {
  opened: Opened;
  /** Where the player stands. */
  room: number;
  strikes: number;
  boardAccepted: boolean;
  wronglyAccused: number[];
  /** Set once the case is over. */
  outcome?: 'solved' | 'givenUp';
  /** False after three strikes, a wrong accusation or giving up. Play may go on. */
  scored: boolean;
  /** To compare with par: rooms searched, and tries at boxes, suspects, the board and the accusation. */
  moves: number;
  /** The moves that took effect, in order. */
  history: Move[];
}

export const START: State = {
  opened: { room: bit(0), suspect: 0, box: 0 },
  room: 0,
  strikes: 0,
  boardAccepted: false,
  wronglyAccused: [],
  scored: true,
  moves: 0,
  history: [],
};

/** The board opens once every note is in hand. */
export const boardOpen = (mystery: Case, state: State): boolean =>
  state.opened.suspect === firstBits(mystery.suspects.length);

export const accusationOpen = (mystery: Case, state: State): boolean =>
  state.boardAccepted && mystery.finds.every((find) => find.kind !== 'tell' || isOpen(state.opened, find.at));

const isIndex = (value: number, list: readonly unknown[]): boolean =>
  Number.isInteger(value) && value >= 0 && value < list.length;

/** Whether an action succeeds, or undefined if it cannot be tried now. */
function judge(mystery: Case, state: State, action: Action): boolean | undefined {
  const { opened } = state;
  if (state.outcome) return undefined;
  switch (action.kind) {
    case 'visit':
      return (
        (isIndex(action.room, mystery.rooms) && hasBit(enterable(mystery, opened), action.room)) || undefined
      );
    case 'unlock':
      if (!isIndex(action.box, mystery.boxes)) return undefined;
      if (!hasBit(decipherable(mystery, opened) & ~opened.box, action.box)) return undefined;
      return (
        typeof action.word === 'string' &&
        action.word.trim().toUpperCase() === mystery.boxes[action.box]!.password
      );
    case 'confront': {
      if (!isIndex(action.suspect, mystery.suspects) || !isIndex(action.secret, mystery.secrets))
        return undefined;
      if (hasBit(opened.suspect, action.suspect) || !hasBit(proved(mystery, opened), action.secret))
        return undefined;
      const { grid, constraints } = evidenceIn(mystery, withinReach(mystery, opened.suspect));
      return entails(grid, constraints, action.secret, action.suspect);
    }
    case 'board':
      if (!boardOpen(mystery, state) || state.boardAccepted) return undefined;
      return mystery.notes.every((note, index) =>
        note.needs.every((need, line) => action.board?.[index]?.[line] === need.from),
      );
    case 'accuse':
      if (!isIndex(action.suspect, mystery.suspects) || !accusationOpen(mystery, state)) return undefined;
      return state.wronglyAccused.includes(action.suspect)
        ? undefined
        : action.suspect === mystery.ending.culprit;
    case 'hint':
    case 'reread':
    case 'giveUp':
      return true;
    default:
      return undefined;
  }
}

function afterSuccess(state: State, action: Action): Partial<State> {
  const moves = state.moves + 1;
  const open = (kind: keyof Opened, index: number): Opened => ({
    ...state.opened,
    [kind]: state.opened[kind] | bit(index),
  });
  switch (action.kind) {
    case 'visit':
      if (hasBit(state.opened.room, action.room)) return { room: action.room };
      return { room: action.room, opened: open('room', action.room), moves };
    case 'unlock':
      return { opened: open('box', action.box), moves };
    case 'confront':
      return { opened: open('suspect', action.suspect), moves };
    case 'board':
      return { boardAccepted: true, moves };
    case 'accuse':
      return { outcome: 'solved', moves };
    case 'giveUp':
      return { outcome: 'givenUp', scored: false };
    default:
      return {};
  }
}

function afterFailure(state: State, action: Action): Partial<State> {
  const moves = state.moves + 1;
  if (action.kind === 'accuse') {
    return { wronglyAccused: [...state.wronglyAccused, action.suspect], scored: false, moves };
  }
  if (action.kind !== 'confront') return { moves };
  const strikes = state.strikes + 1;
  return { strikes, scored: state.scored && strikes < MAX_STRIKES, moves };
}

/** The change that a stored move makes, if any. A failure always counts, wherever a merge has put it. */
function effect(mystery: Case, state: State, move: Move): Partial<State> | undefined {
  const succeeds = move.failed ? false : judge(mystery, state, move);
  if (succeeds === undefined) return undefined;
  return succeeds ? afterSuccess(state, move) : afterFailure(state, move);
}

/** The state after a list of moves, from `from` on. A move that does not apply is ignored. */
export function replay(mystery: Case, moves: readonly Move[], from: State = START): State {
  const state = { ...from, history: from.history.slice() };
  for (const move of moves) {
    const change = effect(mystery, state, move);
    if (change) Object.assign(state, change).history.push(move);
  }
  return state;
}

/**
 * Turns an action into the move to store, or undefined if it cannot be tried now. Store the move before showing
 * whether it `failed`.
 */
export function attempt(mystery: Case, state: State, action: Action, now: number): Move | undefined {
  const succeeds = judge(mystery, state, action);
  if (succeeds === undefined) return undefined;
  const at = Math.max(now, (state.history.at(-1)?.at ?? 0) + 1);
  return succeeds ? { ...action, at } : { ...action, at, failed: true };
}

/**
 * The union of lists of moves, in the order they were made. The order of the lists does not matter.
 * What is not a move at all, as in a damaged save, is left out.
 */
export function mergeMoves(...lists: readonly (readonly Move[])[]): Move[] {
  const moves = lists.flat().filter((move) => typeof move?.kind === 'string' && Number.isFinite(move.at));
  const byText = new Map(moves.map((move) => [JSON.stringify(move, Object.keys(move).sort()), move]));
  return [...byText]
    .sort(([textA, a], [textB, b]) => a.at - b.at || (textA < textB ? -1 : 1))
    .map(([, move]) => move);
}
