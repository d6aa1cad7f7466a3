import type { Check } from './types';

export const MAX_ANSWER_LENGTH = 200;

/** Folds the differences that keyboards introduce: width, composition and the shape of quotes. */
export function foldCharacters(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[‘’‚‛ʼ]/g, "'")
    .replace(/[“”„‟]/g, '"')
    .replace(/[\ufe0e\ufe0f]/g, ''); // Phones disagree on whether an emoji carries a presentation selector.
}

/** The form in which typed text and an author's strings are compared. */
export function normaliseAnswer(text: string): string {
  return foldCharacters(text).replace(/\s+/g, ' ').trim();
}

// Through upper case first, so that ß meets SS and both Greek sigmas meet.
const foldCase = (text: string): string => text.toUpperCase().toLowerCase();

/** Whether an answer, already normalised, passes a check. */
export function matches(check: Check, answer: string): boolean {
  if (check.type === 'regex') return new RegExp(check.regex, check.regexFlags).test(answer);
  return check.isCaseSensitive ? check.string === answer : foldCase(check.string) === foldCase(answer);
}
