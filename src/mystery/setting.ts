import type {
  Box,
  Category,
  Errand,
  Herring,
  Key,
  Means,
  Method,
  Person,
  Room,
  Seating,
  Secret,
  Suspect,
  Tells,
  Trait,
  Voice,
  Witness,
} from './packets';
import type { Phrases } from './prose/phrases';

export type * from './packets';

/**
 * All the words of a case. The generator builds a case with no words in it and then deals these packets onto it,
 * so any packet must read well beside any other.
 *
 * **The story is always this one.** The victim collected secrets and kept a ledger of them, without names. The
 * murderer got at the ledger and sent everyone an unsigned note: run this small errand, or be exposed. Each errand
 * looked harmless and left an object for somebody else's errand, and together they made a murder. The murderer
 * ran one too, as cover. The player works out whose secret is whose, confronts each suspect and gets their note,
 * joins the notes into the plan, and accuses.
 *
 * **Rules for every text**
 * - Plain text, with curly quotes and apostrophes. Speech is written without quotation marks around it.
 * - Narration speaks to the detective as "you", in the present tense. Epilogues are in the past tense.
 * - Anyone can have any secret and run any errand, and anyone can be guilty. So no packet assumes a person's sex,
 *   age or rank, and nothing said before the ending claims guilt or innocence. Every statement is true.
 * - Rooms on the map change from case to case, and an author can replace them. Only a room's own packet speaks of
 *   it. Errands happen in places and to people that are never on the map or in the cast (the boot room, the cook).
 * - Flavour never uses clue vocabulary: a trait's or the seating's `words`, a category's `about`, another
 *   secret's `epithet`, another errand's `mark`, or "either", "neither" and "exactly".
 * - The number in brackets is the most characters allowed. Aim at three quarters of it: a case is read on a phone
 *   in ten minutes, and a year of cases must fit in one file.
 *
 * **Slots.** `{victim}` works in every text; others are named where they apply. A capital (`{Who}`, `{Who.they}`)
 * capitalises the result.
 *
 * | Slot holds | Forms |
 * |---|---|
 * | a person | `{who}` (short name), `{who.full}`, `{who.they}`, `{who.them}`, `{who.their}`, `{who.self}`, and `{who:was/were}` for a verb after `{who.they}` |
 * | a noun or a room | `{room}` (with "the"), and `{room:is/are}` for a verb |
 *
 * `validateSetting` checks counts, lengths, slots and vocabulary.
 */
export interface Setting {
  /** Chooses the look of the screens: `manor`, `liner` or `theatre`. Any other id gets the plain look. */
  id: string;
  /** Where it happens, as a heading: "Harrowgate Hall, 1926". [40] */
  place: string;
  /** At least 3, better 8. The first paragraph of a case: the place, the night, the victim. Not the death. [220] */
  openings: string[];
  /** At least 3, better 6. Follows the discovery: you find the ledger, nameless, the victim's own secret in it. [170] */
  ledgers: string[];
  /** At least 3, better 6. The last words of a solved case. Slot: `{who}`, the murderer. [130] */
  closings: string[];
  /** At least 2, better 4. The last words after a wrong accusation. Slot: `{who}`, the murderer. [130] */
  escapes: string[];
  /** At least 1, better 6. */
  victims: Person[];
  /** At least 12, better 20, with short names that start with different letters as far as possible. */
  cast: Suspect[];
  /** At least 6. */
  voices: Voice[];
  /** At least 3, better 6. */
  witnesses: Witness[];
  /** At least 16, better 24: at least 3 that are `scene` and 6 that are `side`. */
  rooms: Room[];
  /** At least 4, each with a different picture. A case uses 3 or 4. */
  traits: Trait[];
  seating: Seating;
  /** Exactly 3. */
  categories: Category[];
  /** About 30: at least 5 in each category, better 10. */
  secrets: Secret[];
  /** About 15, and at least 14. */
  means: Means[];
  /** About 30: two for each means. */
  errands: Errand[];
  /** About 6. */
  methods: Method[];
  /**
   * At least 8, better 24. Introduces a clue found in writing, in any room or box: the victim's jottings, a
   * blotter, a torn letter. The clue follows as a sentence of its own. "Pencilled on a bridge score:" [60]
   */
  papers: string[];
  tells: Tells;
  /** At least 4, better 8. */
  keys: Key[];
  /** At least 2, better 6. */
  boxes: Box[];
  /** At least 6, better 30. Words that open a box: 5 to 7 capitals, A to Z, familiar and of the setting. The player meets each as an anagram. */
  passwords: string[];
  /** At least 6, better 14. */
  herrings: Herring[];
  /** Replaces the fixed sentences: `handOver` for a setting’s own diction, or all of them for another language. */
  phrases?: Partial<Phrases>;
}
