// What the screens show, from a case and its state.
import { firstBits, hasBit, members, range } from './bits';
import type { Box, Case, Find, Place, Term } from './case';
import { carriers, planOf } from './evidence';
import { householdOf } from './logic';
import { decipherable, enterable, isOpen } from './reach';
import type { State } from './rules';
import type { ReasoningStrings } from './strings';
import { personOf, Words } from './words';

/** A find with its index in the case. */
export type Found<Kind extends Find['kind'] = Find['kind']> = Find & { kind: Kind; index: number };

const numbered = (mystery: Case): Found[] => mystery.finds.map((find, index) => ({ ...find, index }));

/** What a room, a suspect or a box gives up. */
export function findsAt(mystery: Case, [kind, index]: Place): Found[] {
  return numbered(mystery).filter(({ at }) => at[0] === kind && at[1] === index);
}

/** The finds of one kind that the player has, in the order they were found. */
export function held<Kind extends Find['kind']>(mystery: Case, state: State, kind: Kind): Found<Kind>[] {
  const places = new Map<string, Place>([['room,0', ['room', 0]]]);
  const note = (...place: Place): unknown => isOpen(state.opened, place) && places.set(String(place), place);
  for (const move of state.history) {
    if (move.failed) continue;
    if (move.kind === 'visit') note('room', move.room);
    if (move.kind === 'unlock') note('box', move.box);
    if (move.kind === 'confront') note('suspect', move.suspect);
  }
  return [...places.values()]
    .flatMap((place) => findsAt(mystery, place))
    .filter((find): find is Found<Kind> => find.kind === kind);
}

/** `shut` is a room that is locked, or lies beyond one that is. */
export function roomStatus(mystery: Case, state: State, room: number): 'searched' | 'unsearched' | 'shut' {
  if (hasBit(state.opened.room, room)) return 'searched';
  return hasBit(enterable(mystery, state.opened), room) ? 'unsearched' : 'shut';
}

/** A box is `ready` once both it and its wheel have been found. */
export function boxStatus(mystery: Case, state: State, box: number): 'open' | 'ready' | 'shut' {
  if (hasBit(state.opened.box, box)) return 'open';
  return hasBit(decipherable(mystery, state.opened), box) ? 'ready' : 'shut';
}

export const isBroken = (state: State, suspect: number): boolean => hasBit(state.opened.suspect, suspect);

/** The suspect who has confessed to a secret, if any. */
export function confessedOwner(mystery: Case, state: State, secret: number): number | undefined {
  return members(state.opened.suspect).find((suspect) => mystery.suspects[suspect]!.secret === secret);
}

/** The suspects who carry the mark of a note. Not to be shown until the board is accepted. */
export const markCarriers = (mystery: Case, note: number): number[] =>
  members(carriers(planOf(mystery), note));

/** The notes in rows, for drawing the plan: each comes below all that supplied it, and the murder is alone last. */
export function planRows(mystery: Case): number[][] {
  const plan = planOf(mystery);
  const notes = range(plan.length);
  const stepsToMurder = (note: number): number =>
    Math.max(0, ...notes.filter((user) => plan[user]!.includes(note)).map((user) => stepsToMurder(user) + 1));
  const rows: number[][] = [];
  for (const note of notes) (rows[stepsToMurder(note)] ??= []).push(note);
  return rows.reverse();
}

/** Moves each letter from A to Z along the alphabet. */
export function shiftLetters(word: string, by: number): string {
  const turn = ((by % 26) + 26) % 26;
  return word.replace(/[A-Z]/g, (letter) =>
    String.fromCharCode(65 + ((letter.charCodeAt(0) - 65 + turn) % 26)),
  );
}

/** The letters on a box, read with the wheel set as its scratch says. */
export const deciphered = ({ scrambled, key: [coded, plain] }: Box): string =>
  shiftLetters(scrambled, plain.charCodeAt(0) - coded.charCodeAt(0));

/** What a term means. It gives away nothing that the player cannot see from the start. */
export function define(mystery: Case, [kind, index]: Term, strings?: Partial<ReasoningStrings>): string {
  const words = new Words(mystery, strings);
  const { size, traits, categories } = householdOf(mystery);
  switch (kind) {
    case 'person': {
      const { name, role } = personOf(mystery, index);
      return words.say('term.person', { name, role });
    }
    case 'secret': {
      const { ledger, category } = mystery.secrets[index]!;
      return words.say('term.secret', { ledger, category: mystery.categories[category]!.about });
    }
    case 'trait':
      return words.say('term.trait', { people: words.people(traits[index]!) });
    case 'category':
      return words.say('term.category', { secrets: words.secrets(categories[index]!, 'or') });
    case 'seating':
      return words.say('term.seating', { seating: mystery.seating, people: words.people(firstBits(size)) });
    case 'mark':
      return words.say('term.mark');
  }
}
