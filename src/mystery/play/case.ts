// A case as it is sealed, and as lock files keep it. It must play in every later release: add, never change.
//
// People are numbered in the order they sat, which is the order of their cards: suspects from 0 to n - 1, then
// the victim, n. Secrets are numbered from 0 to n in the ledger's order. Note i is suspect i's, and note n is the
// murder itself. Every text is plain text.
import type { Look, TraitPicture } from './look';

export const CASE_FORMAT = 1;

/** Something that a sentence names and a tap defines. The index of a mark is its note's; seating has index 0. */
export type Term = [kind: 'person' | 'secret' | 'trait' | 'category' | 'mark' | 'seating', index: number];

/** A sentence in pieces, of which some are terms. */
export type Sentence = (string | [text: string, ...term: Term])[];

export interface Person {
  name: string;
  /** Used in clues and on the grid. */
  short: string;
  role: string;
  look: Look;
  /** Indices into the case's `traits`. */
  traits: number[];
}

export interface Suspect extends Person {
  /** Where the map shows them. They can be confronted from anywhere. */
  room: number;
  /** Said while they are silent. */
  greeting: string;
  /** Said after a failed confrontation. */
  brushOff: string;
  /** Not to be shown until they are broken, like the four texts that follow, which play in this order. */
  secret: number;
  /** Said by the detective. */
  confrontation: string;
  evasion: string;
  admission: string;
  /** Said on handing over the note. */
  confession: string;
}

export interface Secret {
  /** "the forger". */
  epithet: string;
  category: number;
  /** The victim's entry. */
  ledger: string;
}

export interface Room {
  name: string;
  /** "the library". */
  the: string;
  description: string;
  /** A cell of a grid at most 4 wide, counted from 0 at the top left. No two rooms share one. */
  x: number;
  y: number;
  /** It opens to whoever holds its key. */
  locked?: true;
}

export interface Box {
  /** "the dispatch box". */
  name: string;
  /** The password's first letter and then the rest in any order, each moved the same distance along A to Z. */
  scrambled: string;
  /** Scratched on the wheel: this letter of the cipher stands for that plain letter. */
  key: [coded: string, plain: string];
  password: string;
}

/** What a clue says. `has` and `is` are false for the negative sentence. */
export type Claim =
  | { kind: 'trait'; secret: number; trait: number; has: boolean }
  | { kind: 'exclusion'; secret: number; person: number }
  | { kind: 'eitherPerson'; secret: number; people: [number, number] }
  | { kind: 'eitherSecret'; person: number; secrets: [number, number] }
  | { kind: 'category'; person: number; category: number; is: boolean }
  | { kind: 'beside'; secret: number; person: number }
  | { kind: 'adjacent'; secrets: [number, number] }
  | { kind: 'same' | 'different'; secrets: [number, number]; trait: number }
  | { kind: 'count'; category: number; trait: number; has: boolean; count: number };

/** Does the killer carry this note's mark, have a secret of this category, or have this trait? */
export type Question = [kind: 'mark' | 'category' | 'trait', index: number];

/** Where a find is: lying in a room, given up by a broken suspect, or inside a box. */
export type Place = [kind: 'room' | 'suspect' | 'box', index: number];

/** What a find is, apart from its words. */
export type Thing =
  | { kind: 'proof'; secret: number }
  | { kind: 'clue'; claim: Claim; /** The index of the witness's find, if one says it. */ witness?: number }
  | { kind: 'tell'; question: Question; answer: boolean }
  | { kind: 'key'; room: number }
  | { kind: 'box' | 'wheel'; box: number }
  | { kind: 'witness' }
  | { kind: 'herring'; suspect: number };

export type Find = Thing & {
  at: Place;
  /** Shown on finding it. For a clue it leads up to `sentence`, and is speech if a suspect or witness gives it. */
  text: string;
  /** The label of anything but a clue or a tell: "a pawn ticket". */
  name?: string;
  /** What a clue or a tell says, to be kept in the notebook. */
  sentence?: Sentence;
  /** What a herring's suspect says of it, once it is found and they are broken. */
  explanation?: string;
};

/** A line of a note that promises help. On the board the player says which note supplied it. */
export interface Need {
  text: string;
  /** The answer. */
  from: number;
}

export interface Note {
  /** The body of the note. The murder's is empty: its card shows only its needs. */
  order: string;
  needs: Need[];
  /** What the errand left: "a ham knuckle". A good label for the note. Empty for the murder, as are the next two. */
  object: string;
  /** What the object was for: "a way past the dog". Not to be shown until the board is accepted. */
  purpose: string;
  /** What the errand left on the hands. It passes to every errand further down the plan. */
  mark: string;
}

export interface Ending {
  culprit: number;
  /** For each suspect's note, a line on their errand. */
  errands: string[];
  /** Said by the murderer when rightly accused. */
  unmasked: string;
  /** Paragraphs: how, why, and the victim's own secret. */
  epilogue: string[];
  /** The last words of a case that is solved, and of one that is given up. */
  closing: string;
  escape: string;
}

export interface Case {
  kind: 'case';
  format: typeof CASE_FORMAT;
  /** The setting's id, which chooses the look. */
  setting: string;
  title: string;
  /** "Harrowgate Hall, 1926". */
  place: string;
  /** Paragraphs. */
  opening: string[];
  suspects: Suspect[];
  victim: Person;
  /** `has` ends a sentence: "wears spectacles". */
  traits: { picture: TraitPicture; label: string; has: string }[];
  /** `about` ends a sentence: "a matter of money". */
  categories: { label: string; about: string }[];
  /** How everyone sat: in one row, in the order of their numbers. */
  seating: string;
  secrets: Secret[];
  /** Room 0 is the scene of the crime, where play starts. */
  rooms: Room[];
  /** Pairs of rooms. Most are neighbours on the grid; draw any other as a secret passage. */
  passages: [number, number][];
  boxes: Box[];
  /** Those of one place are in the order to show them. */
  finds: Find[];
  notes: Note[];
  /** The moves of a solve with no mistake that looks in every room. */
  par: number;
  ending: Ending;
  /** From the definition, for a case that is a chapter of an event: shown and set once it is solved. */
  closingText?: string;
  globalFlag?: string;
  completesGame?: boolean;
}
