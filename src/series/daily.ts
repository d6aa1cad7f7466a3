import type { Budget } from '../mystery/budget';

/**
 * One case a day, the same for everyone: gentle on Monday, hard at the weekend, and in a different setting from
 * the day before. Each day has its own code, which `sealwax kit` and `sealwax cases --spoilers` list. If the
 * definition has a `code`, that opens the whole series instead, and days open by the device's date.
 */
export interface Daily {
  /** The first day, as `'2027-01-01'`. */
  from: string;
  /** The last day, included. Move it later whenever you like: no existing day changes. */
  to: string;
  /**
   * Days whose case you do not want. Each gets another case and keeps its code. List a day twice to turn down
   * its second case too. A day that has been shipped and has begun stays as it is.
   */
  veto?: readonly string[];
  /**
   * Budgets for single days, over the definition's `budget` and the weekday's.
   *
   * @example { '2027-12-25': { suspects: 10, difficulty: 'hard' } }
   */
  budgets?: Readonly<Record<string, Partial<Budget>>>;
  /**
   * Leaves each day out of the build until it begins at UTC+14, so that not even a guessed code can open it
   * early. You then build and publish every day. Default false: the whole series ships at once.
   */
  holdBack?: boolean;
  /**
   * Letters in a day's code, from 6 to 16. Each extra one makes guessing 26 times slower. Codes that have been
   * shipped stay as they are. Default: `codeLength` in game.json, which is 6.
   */
  codeLength?: number;
}
