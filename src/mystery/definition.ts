import type { Daily } from '../series/daily';
import type { Budget } from './budget';
import type { Look } from './play/look';
import type { MysteryRule } from './rules/world';
import type { Person, Setting } from './setting';
import type { SettingId } from './settings';

/** A person of your own: a name, or a name with details. Their secret, errand and traits are dealt at random. */
export type Guest =
  | string
  | {
      /** At most 32 characters. */
      name: string;
      /** Used in clues and on the grid. At most 14 characters. Default: as much of the name as fits. */
      short?: string;
      /** Shown under the name, such as "the birthday girl". Default: "a guest". */
      role?: string;
      /** Default `'they'`. */
      pronouns?: Person['pronouns'];
      /** For the portrait. */
      look?: Partial<Look>;
      /** The id of one of the setting's voices. Default: one at random. */
      voice?: string;
    };

/** A room of your own: a name of at most 16 characters, or a name with details. */
export type OwnRoom =
  | string
  | {
      name: string;
      /** As it goes in a sentence. Default: "the Kitchen", but "Sam’s room". */
      the?: string;
      /** Shown on entering. At most 80 characters. */
      description?: string;
    };

/** What a case is made from. Only `budget` and `rules`, and how many guests and rooms there are, shape it. */
export interface CaseOptions {
  /** Default: one that suits the method of the murder. */
  title?: string;
  /** How large and how hard. Whatever you declare is met exactly. */
  budget?: Partial<Budget>;
  /** Where it happens, and all its words: a built-in setting's id, or a whole setting. Default `'manor'`. */
  setting?: SettingId | Setting;
  /** Replaces parts of the setting, such as its `place` and `openings`. */
  prose?: Partial<Setting>;
  /** Suspects of your own. With fewer than the budget asks for, the setting supplies the rest. */
  cast?: readonly Guest[];
  victim?: Guest;
  /** Rooms of your own. The body is found in the first. With too few, the setting supplies the rest. */
  rooms?: readonly OwnRoom[];
  /** Grammar rules of your own, made with `mysteryRule`. */
  rules?: readonly MysteryRule[];
  /** Plain text, shown once the case is solved: the place to give out the next code. */
  closingText?: string;
  /** A global flag to set once the case is solved, for other chapters to check. */
  globalFlag?: string;
  /** Whether solving the case marks the whole game as solved. */
  completesGame?: boolean;
}

/** What a `.mystery.ts` file exports. */
export interface MysteryDefinition extends CaseOptions {
  /** The code that opens the case. Leave it out of a series to give each day a code of its own. */
  code?: string;
  /** Further codes that open it. */
  aliases?: readonly string[];
  /** Any text. Change it for a different case. It never reaches the output. Default: the file's name. */
  seed?: string;
  /** Builds leave the case out until this time, such as `'2027-03-14T19:00+01:00'`. */
  releaseAt?: string;
  /**
   * Makes a series, with a case for each day.
   *
   * @example daily: { from: '2027-01-01', to: '2027-12-31' }
   */
  daily?: Daily;
}

/**
 * Defines a generated murder mystery. Make it the default export of a `.mystery.ts` file in the game's folder.
 *
 * @example
 * export default defineMystery({ code: 'COBALT', seed: 'winter-fair' });
 */
export function defineMystery(definition: MysteryDefinition): MysteryDefinition {
  return definition;
}
