// The pieces that a setting is made of. The rules for every text, and the slots, are with `Setting`.
import type { Look, TraitPicture } from './play/look';

/** A thing, with its articles written out. */
export interface Noun {
  /** As a label: "a pawn ticket", "some love letters". [36] */
  a: string;
  /** In a sentence: "the pawn ticket". [36] */
  the: string;
  plural?: boolean;
}

/** The words for a person in a language, or for pronouns, that `he`, `she` and `they` do not cover. */
export interface Pronouns {
  they: string;
  them: string;
  their: string;
  self: string;
  /** Whether a verb after `they` takes its plural form. */
  plural?: boolean;
}

export interface Person {
  /** "Colonel Ambrose Thring". [32] */
  name: string;
  /** Used in clues and on the grid, with no article: "Thring", "Lady Maud". [14] */
  short: string;
  /** Under the name: "the family solicitor". It hints at no secret. [40] */
  role: string;
  pronouns: 'he' | 'she' | 'they' | Pronouns;
  look: Look;
}

export interface Suspect extends Person {
  /** The id of a voice. Spread the cast evenly over them. */
  voice: string;
}

/** A way of talking (clipped, gushing, sardonic) that suits either sex. Two suspects in a case may share one. */
export interface Voice {
  id: string;
  /** At least 3, better 6. Said on the suspect's card while they are silent. [70] */
  greetings: string[];
  /** At least 3, better 6. Said after a failed confrontation, even a lucky guess, so it denies nothing. [60] */
  brushOffs: string[];
  /** At least 4, better 10. Said just before a clue, once broken: "One hears things. For instance:" [50] */
  leads: string[];
  /** At least 2, better 4. Said by the murderer when rightly accused. [120] */
  unmasked: string[];
}

/** Somebody above suspicion who talks freely, in whatever room they are found. */
export interface Witness {
  /** "Tibbs, the boot boy". [32] */
  name: string;
  /** What you see on coming in. A whole sentence that names them. [90] */
  found: string;
  /** At least 3, better 5. Said just before a clue. [50] */
  leads: string[];
}

export interface Room {
  /** On the map: "Library". [16] */
  name: string;
  /** In a sentence: "the library". [24] */
  the: string;
  /** `scene`: the body can be found here. `side`: small, a dead end, fit to be locked. */
  kind?: 'scene' | 'side';
  /** At least 1, better 3. Shown on entering. No people, no body, no doors. [80] */
  descriptions: string[];
}

/** Something that each person, the victim too, visibly has or lacks. The generator decides who. */
export interface Trait {
  picture: TraitPicture;
  /** On a card: "Spectacles". [14] */
  label: string;
  /** Ends "The forger …": "wears spectacles". [30] */
  has: string;
  /** "does not wear spectacles". [36] */
  lacks: string;
  /** Words that flavour must avoid: `['spectacles', 'glasses']`. */
  words: string[];
}

/** Everyone sat in one row, in the order of the cards, with the victim at the end. */
export interface Seating {
  /** Goes between two people: "sat next to". [24] */
  nextTo: string;
  /** Ends that sentence: "at dinner". [24] */
  when: string;
  /** Shown on tapping the term, before the order: "At dinner they sat along one side of the table." [80] */
  definition: string;
  /** Words that flavour must avoid: `['next to', 'sat beside']`. */
  words: string[];
}

/** A kind of secret. The ledger shows each secret's kind. */
export interface Category {
  id: string;
  /** "Money". [12] */
  label: string;
  /** Ends "Thring's secret is …": "a matter of money". It includes the label, which is all the grid shows. [28] */
  about: string;
}

/**
 * A secret that anyone might have, the victim included. A confrontation plays as `confrontation`, `evasion`,
 * `admission`, then the `confession` of the suspect's errand.
 */
export interface Secret {
  /** The id of a category. It should be obvious which. */
  category: string;
  /** What clues call its owner, without regard to sex: "the forger". One word after "the" if you can. [20] */
  epithet: string;
  /** The victim's entry, waspish and nameless: "Signs my name better than I do" will not do, for it may be the victim's own. "Has a gift for other people's signatures." will. [70] */
  ledger: string;
  /** It shows that the secret is real, and not whose it is. */
  proof: Noun;
  /** Follows the proof's name when a suspect or a box gives it up, in place of `hidingPlace`: "It is for one ruby necklace." [80] */
  description?: string;
  /** The proof in its hiding place, which could be in any room, a cellar or a deck too: in a hatbox, not up the chimney. [100] */
  hidingPlace: string;
  /** You say this, laying down the proof. Slot: `{who}`. [70] */
  confrontation: string;
  /** Their last wriggle. [50] */
  evasion: string;
  /** They own up. [100] */
  admission: string;
  /** In the epilogue, if its owner is the murderer: why the victim had to die. Slot: `{who}`. [130] */
  motive: string;
}

/**
 * What an object is *good for*: getting past the dog, opening a lock, seeing in the dark, passing as a servant,
 * silencing a hinge, reaching a height, luring someone away. A medium or hard case may
 * use both errands of a means, at different stages of the plan, so write two that are equally good for it.
 *
 * On the board the player sees each note's `order` and its lines of need, and must say for each line which other
 * note supplied it. One note says "Cut the knuckle from tomorrow's ham"; another says "The mastiff sleeps across
 * that door. You will have something to win him over." No word is shared: the player sees what a ham bone is for.
 * So means must be so unlike that no object could serve another's need. Do not have both a key and a crowbar, or
 * both a sleeping draught and a bone for the dog, unless every line of need rules the other out.
 */
export interface Means {
  id: string;
  /** Shown on the finished plan and in hints: "a way past the dog". [36] */
  label: string;
}

/** A small job that leaves one object for the next pair of hands. */
export interface Job {
  /**
   * The body of the note: an order, in the murderer's cold, courteous voice, to get or make the object and leave
   * it somewhere. It names the object, and not what it is for. It names no obstacle and no time of day, since it
   * may come anywhere in the plan and may have no needs at all. [120]
   */
  order: string;
  /**
   * At least 4, better 5: from the id of a means to the line added to the note when the plan gives this job that
   * need. A note gets none, one or two, in any order. The line names an obstacle in this very job and promises
   * help, without naming the object or sharing a word with it, and either errand of that means must answer it.
   * Vary the promise. Spread needs evenly, so that every means is needed by at least 5 jobs. [90]
   */
  needs: Record<string, string>;
  object: Noun;
  /**
   * What the job leaves on the hands, and so on the object and on everyone further down the plan. It fits
   * "carries …" and "carries no …": "lamp soot". No two in a setting are alike. [20]
   */
  mark: string;
  /** Said on handing over the note. It may name the mark, and does not say what the object was for. [80] */
  confession: string;
  /** Under the note in the ending. Slot: `{who}`. "{Who} robbed the larder, and thought it a joke" will not do, for {who} may be the murderer. "{Who} robbed the larder of a bone." will. [80] */
  epilogue: string;
}

export interface Errand extends Job {
  /** The id of the means that its object is. */
  makes: string;
}

/** The murder. On the board it is the last card, and needs its weapon and one or two means. */
export interface Method {
  /** At least 1, better 3. The title of a case: "The Bitter Nightcap". [36] */
  titles: string[];
  /** The second paragraph of a case: the body and the cause of death. Slot: `{room}`. [170] */
  discovery: string;
  /** The errand that supplied the weapon, innocently. Its object can answer no other need. */
  weapon: Job;
  /** The weapon's line on the murder's card, as your own observation, not naming the object. [90] */
  weaponNeed: string;
  /** At least 5. Like a job's needs, but observed: "The mastiff on the landing never barked." [90] */
  needs: Record<string, string>;
  /** In the epilogue: how it was done. It mentions no means but the weapon. Slots: `{who}`, `{room}`. [170] */
  telling: string;
}

/**
 * Tells describe the killer. Each is found in some room or box, as a lead and then a fixed sentence that says yes
 * or no. A lead must suit both answers. Leads: at least 4 of `mark` and 2 of the others, better 8 of each. [100]
 */
export interface Tells {
  /**
   * What the killer wore on their own errand and dropped on the way to the murder, as the subject of "… carries
   * lamp soot": "the killer's glove". [30]
   */
  relic: string;
  /** Ends the opening: you find the relic by the body, soiled by an earlier job, and will need better light or tools to read it. [110] */
  relicFound: string;
  /** A chance to examine the relic for one more thing: "A reading lens lies here. You try it on the glove." */
  mark: string[];
  /** Before "The killer's secret is (not) a matter of money": the victim's last letter, a torn page. */
  category: string[];
  /** Before "The killer wears (does not wear) spectacles": a note of a figure glimpsed, a reflection. */
  trait: string[];
}

/** Opens a locked room. */
export interface Key {
  noun: Noun;
  /** Finding it, in any room. Slot: `{room}`, the room that it opens. [90] */
  found: string;
}

/** A box with a letter lock. Its password is written on it, jumbled and in cipher, and its cipher wheel lies elsewhere. */
export interface Box {
  noun: Noun;
  /** Seeing it, in any room. [90] */
  found: string;
  /** Its wheel: "a brass cipher wheel". Each box's is different. */
  wheel: Noun;
  /** Finding the wheel, in any room. [90] */
  wheelFound: string;
}

/** A find that looks bad for one suspect, chosen at random, and has nothing to do with the case. */
export interface Herring {
  noun: Noun;
  /** Finding it, in any room. Sinister, true, and plainly theirs. Slot: `{who}`. [100] */
  found: string;
  /** What they say of it once broken. It names the thing. Make it funny. [90] */
  explanation: string;
}
