import { CASE_STRINGS, type CaseStringName } from '../../page/case-strings';
import { fillSlots } from '../../page/strings';

export type Phrase = CaseStringName extends `case.${infer Name}` ? Name : never;

let replacements: Record<string, string> = {};

export function replaceStrings(strings: Record<string, string>): void {
  replacements = strings;
}

export const say = (name: Phrase, slots?: Record<string, string | number>): string =>
  fillSlots(replacements[`case.${name}`] ?? CASE_STRINGS[`case.${name}`], slots);

/** Speech in quotation marks. Any that it has of its own become single. */
export const quoted = (words: string): string =>
  say('speech', { words: words.replaceAll('“', '‘').replaceAll('”', '’') });
