// Answers are normalised before they are matched, so the literals of a pattern must be too.
import { foldCharacters } from '../story/answers';
import { LIMITS } from './limits';
import { InputError, plural } from './problems';

const LITERAL = String.raw`\\u[\da-fA-F]{4}|\\?[^\0-\x7f][\p{M}\uff9e\uff9f]*`;
const TOKEN = new RegExp(
  String.raw`\[(?:\\.|[^\]\\])*\]|(?:\(\?|\\k)<(?![=!])[^>]*>|(${LITERAL})|\\.`,
  'gsu',
);
const CLASS_MEMBER = new RegExp(String.raw`(${LITERAL}|\\.|.)(?:-(${LITERAL}|\\.|[^\]]))?`, 'gsu');

/** What a literal becomes in an answer, or nothing when it stays as it is. */
function folded(literal: string): string[] | undefined {
  const character = /^\\u.{4}$/.test(literal)
    ? String.fromCharCode(parseInt(literal.slice(2), 16))
    : literal.replace(/^\\/, '');
  const result = foldCharacters(character);
  return result === character ? undefined : [...result];
}

// `？` folds to `?`. As an escape it stays a literal, inside a class or outside.
const escape = (character: string): string =>
  character < '\x7f' && character !== ' '
    ? `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`
    : character;

function normaliseClass(members: string): string {
  return members.replace(CLASS_MEMBER, (member, first: string, last?: string) => {
    const ends = (last === undefined ? [first] : [first, last]).map((end) => folded(end));
    if (!ends.every((end): end is [string] => end?.length === 1) || ends[0]![0] > ends.at(-1)![0])
      return member;
    return ends.map(([end]) => escape(end)).join('-');
  });
}

/** @throws InputError when the pattern or its flags are invalid */
export function normalisePattern(pattern: string, flags: string): string {
  if (pattern.length > LIMITS.regexLength) {
    throw new InputError(
      'limit',
      `This regex has ${plural(pattern.length, 'character')}, and the limit is ${plural(LIMITS.regexLength, 'character')}. Split it into several responses.`,
    );
  }
  try {
    new RegExp(pattern, flags);
  } catch (error) {
    const reason = (error as Error).message.replace(/^.*: |(?<=Invalid flags) .*/g, '').toLowerCase();
    throw new InputError('invalid-regex', `This is not a valid regular expression: ${reason}.`);
  }
  return (
    pattern
      .normalize('NFC')
      .replace(TOKEN, (token, literal?: string) => {
        if (token.startsWith('[')) return normaliseClass(token);
        const characters = literal === undefined ? undefined : folded(literal);
        if (!characters) return token === '\\ ' ? ' ' : token;
        // `…` folds to three characters, and a quantifier after it must still cover them all.
        const text = characters.map(escape).join('');
        return characters.length === 1 ? text : `(?:${text})`;
      })
      .replace(/ {2,}(?![ *?{])/g, ' ')
      // Answers are trimmed, so a space at either end of a pattern also stands for that end of the answer.
      .replace(/^(\^?) (?![*+?{])(?=.)/s, '$1(?:^| )')
      .replace(/(?<=.) (\$?)$/s, '(?: |$$)$1')
  );
}
