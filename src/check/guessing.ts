// How long codes would hold against someone who has the file and tries guesses at it.
import { plural } from '../compile/problems';
import type { CompiledGame, Openable } from '../compile/types';
import { normaliseCode } from '../seal/format';

/**
 * How surprising each letter is after another, in bits, as a hex digit. Rows and columns run from A to Z and then
 * the edge of the word. Counted over the words of 4 to 10 letters in SCOWL's American English list.
 */
const SURPRISE = [
  'a54587575a635395a3436668674',
  '35983ab938c3983af35739af6f6',
  '3e6c3ff34f34bb3f94644dff6b5',
  '4895296839c58849f549587f6b1',
  '475356787a94647693358676793',
  '39cd33ab3cc3ba3bf4643fdf5f5',
  '4ada3a554cb4864ae4585e9f7b1',
  '389929b93ba6773ad5654c7f5f3',
  '5645365baa845256954485b8c66',
  '2eee3eee4eaeee2eea9e2eeeee9',
  '479828a62a848558f6386f7f5f3',
  '3876278a3c737947e95657ab4c4',
  '24aa39da3fd85734b95b4daf7f4',
  '48443728496795599843679a793',
  '565576585a644345a3444557785',
  '399939a43ca49934f3454f9f7d5',
  '8adddddd7ddddddddddd0ddddd9',
  '366538683a666637a545578c5b3',
  '595a4aa44c7667558a435b7f7d1',
  '486a28a43fb68849f4455c7f583',
  '5555565a5a834375c334a9b8977',
  '3ffa1fcc2ff9fc4ffa9b68ff7f7',
  '279638943f758438f5488faf8a5',
  '494e38953ee89953a99357866a3',
  '566748785a955565f6477a79b91',
  '48a91eb73e958848ba98698e534',
  '44345455566546548434665a88f',
];
const EDGE = 26;

/** In bits a letter. It takes in 96% of that list's six-letter words, and 5% of random codes. */
const MOST_SURPRISE = 4.6;

/** One Argon2id run takes a core about 56 ms. */
const GUESSES_A_SECOND = 8 / 0.056;

/** About as many words of one length as a large English word list has. */
const WORDS = 10_000;

export function looksEnglish(code: string): boolean {
  const letters = [EDGE, ...Array.from(code, (letter) => letter.charCodeAt(0) - 65), EDGE];
  const bits = letters
    .slice(1)
    .reduce((sum, letter, at) => sum + parseInt(SURPRISE[letters[at]!]?.[letter] ?? 'f', 16), 0);
  return bits / (code.length + 1) <= MOST_SURPRISE;
}

export function isPublic({ settings }: CompiledGame, { codes }: Openable): boolean {
  return settings.public.some((written) => codes.some(({ code }) => code === normaliseCode(written)));
}

/** The codes, aliases included, of all that does not open without one. */
export function secretCodes(game: CompiledGame): string[] {
  return [...game.chapters, ...game.cases]
    .filter((openable) => !isPublic(game, openable))
    .flatMap(({ codes }) => codes.map(({ code }) => code));
}

const UNITS = [
  ['year', 31_557_600],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

function timeFor(guesses: number): string {
  const seconds = Math.max(1, guesses / GUESSES_A_SECOND);
  const [unit, length] = UNITS.find(([, each]) => seconds >= each)!;
  if (seconds > 1e6 * UNITS[0][1]) return 'over a million years';
  return `about ${plural(Number(Math.round(seconds / length).toPrecision(2)), unit)}`;
}

export function describeStrength(game: CompiledGame): string {
  const codes = secretCodes(game);
  if (!codes.length) return 'No chapter needs a code, so anyone with the file can read it all.';
  // A day's code is drawn at random, whatever it looks like.
  const drawn = new Set(game.cases.flatMap(({ codes: [own] }) => (own.owner ? own.code : [])));
  const random = codes.filter((code) => drawn.has(code) || !looksEnglish(code));
  const words = codes.length - random.length;
  const share = (count: number): string =>
    codes.length === 1
      ? 'the code'
      : `${count === codes.length ? (count === 2 ? 'the' : 'all') : `${count} of the`} ${codes.length} codes`;
  const clauses: string[] = [];
  if (words)
    clauses.push(
      `${share(words)} ${words === 1 ? 'looks like a word' : 'look like words'}, and a word list falls in ${timeFor(WORDS)}`,
    );
  if (random.length) {
    const untilFirst = 1 / random.reduce((chance, code) => chance + 26 ** -code.length, 0);
    const found =
      random.length === 1
        ? 'looks random, and would fall within'
        : 'look random, and the first would fall in';
    clauses.push(`${share(random.length)} ${found} ${timeFor(untilFirst)}`);
  }
  return `Against a guesser with one 8-core computer: ${clauses.join('; ')}.`;
}
