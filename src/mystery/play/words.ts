import { fillSlots } from '../../page/strings';
import { members } from './bits';
import type { Case, Person, Sentence } from './case';
import { REASONING_STRINGS, type ReasoningStrings } from './strings';

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const plainText = (sentence: Sentence): string =>
  sentence.map((piece) => (typeof piece === 'string' ? piece : piece[0])).join('');

/** A suspect, or the victim. */
export const personOf = (mystery: Case, person: number): Person => mystery.suspects[person] ?? mystery.victim;

/** Puts a case's names into the reasoning strings. */
export class Words {
  constructor(
    private readonly mystery: Case,
    private readonly strings: Partial<ReasoningStrings> = {},
  ) {}

  private fill(key: keyof ReasoningStrings, slots: Record<string, string>): string {
    return fillSlots(this.strings[key] ?? REASONING_STRINGS[key], slots);
  }

  say(key: keyof ReasoningStrings, slots: Record<string, string> = {}): string {
    return capitalised(this.fill(key, slots));
  }

  private list(names: string[], joiner: 'and' | 'or'): string {
    if (names.length < 2) return names.join('');
    const first = names.slice(0, -1).join(this.fill('reason.comma', {}));
    return this.fill(`reason.${joiner}`, { first, last: names.at(-1)! });
  }

  people(mask: number, joiner: 'and' | 'or' = 'and'): string {
    const names = members(mask).map((person) => personOf(this.mystery, person).short);
    return this.list(names, joiner);
  }

  secrets(mask: number, joiner: 'and' | 'or' = 'and'): string {
    const epithets = members(mask).map((secret) => this.mystery.secrets[secret]!.epithet);
    return this.list(epithets, joiner);
  }

  quote(find: number): string {
    return this.say('reason.clue', { clue: plainText(this.mystery.finds[find]!.sentence ?? []) });
  }
}
