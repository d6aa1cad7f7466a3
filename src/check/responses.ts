// Finds an answer for each response of a text input, or the reason why there is none.
import { append } from '../lists';
import { MAX_ANSWER_LENGTH, matches, normaliseAnswer } from '../story/answers';
import type { Check, TextNode } from '../story/types';
import { PatternReader } from './samples';
import { STALL_MS, endsWithin, findStall } from './stalls';

export interface ResponseStudy {
  /** An answer that gets this response. */
  text?: string;
  /** An earlier response that takes answers meant for this one, when earlier ones take them all. */
  shadowedBy?: number;
  /** The earlier response that takes a regex's example. */
  exampleTakenBy?: number;
  failsExample?: boolean;
  /** An answer on which its regex stalls. */
  stallsOn?: string;
}

type RegexCheck = Extract<Check, { type: 'regex' }>;

/** Every way to capitalise an answer is tried when there are no more than this many. */
const MOST_SPELLINGS = 1024;

const asTyped = (text: string): string => normaliseAnswer(text).slice(0, MAX_ANSWER_LENGTH);
const ignoresCase = (check: Check): boolean =>
  check.type === 'regex' ? check.regexFlags.includes('i') : !check.isCaseSensitive;

/** Kept by their source, since each save of a file makes new chapters of all that it holds. */
const patterns = new Map<string, { reader: PatternReader; stallsOn?: string }>();

function readPattern(check: RegexCheck): { reader: PatternReader; stallsOn?: string } {
  const key = `${check.regexFlags}/${check.regex}`;
  if (!patterns.has(key)) {
    const reader = new PatternReader(check.regex, check.regexFlags);
    patterns.set(key, { reader, stallsOn: findStall(check, [...new Set(reader.stressAnswers())]) });
  }
  return patterns.get(key)!;
}

function spellingsOf(text: string): { spellings: string[]; all: boolean } {
  let spellings = [''];
  for (const letter of text) {
    const forms = [...new Set([letter, letter.toLowerCase(), letter.toUpperCase()])];
    spellings = forms.flatMap((form) => spellings.map((head) => head + form));
    if (spellings.length > MOST_SPELLINGS)
      return { spellings: [text.toLowerCase(), text.toUpperCase()], all: false };
  }
  return { spellings, all: true };
}

export function studyResponses({ responses }: TextNode): ResponseStudy[] {
  const checks = responses.map(({ check }) => check);
  const studies: ResponseStudy[] = checks.map((check) =>
    check.type === 'regex' ? { stallsOn: readPattern(check).stallsOn } : {},
  );
  // The responses so far. Strings are indexed, so that a list of thousands is not compared pair by pair.
  const strings = new Map<string, number[]>();
  const regexes: number[] = [];
  let running: { index: number; text: string } | undefined;

  function passes(index: number, text: string): boolean {
    running = { index, text };
    return studies[index]!.stallsOn === undefined && matches(checks[index]!, text);
  }

  const takersOf = (text: string): number[] =>
    [...(strings.get(text.toUpperCase()) ?? []), ...regexes]
      .filter((index) => passes(index, text))
      .sort((a, b) => a - b);

  /** Decides a response that passes only these answers, or only answers that contain them. */
  function studyListed(index: number, texts: string[], isWhole: boolean): ResponseStudy {
    const covers = (earlier: number): boolean => {
      const check = checks[earlier]!;
      return isWhole || (check.type === 'regex' && readPattern(check).reader.looksAnywhere);
    };
    const anyCase = ignoresCase(checks[index]!);
    let shadowedBy: number | undefined;
    for (const text of texts) {
      const takers = takersOf(text).filter(covers);
      if (takers.length === 0) return {};
      shadowedBy ??= takers[0];
      if (!anyCase || takers.some((taker) => ignoresCase(checks[taker]!))) continue;
      const { spellings, all } = spellingsOf(text);
      const free = spellings.find((spelling) => !takersOf(spelling).some(covers));
      if (free !== undefined || !all)
        return isWhole && free !== undefined && passes(index, free) ? { text: free } : {};
    }
    return { shadowedBy };
  }

  function study(index: number): ResponseStudy {
    const check = checks[index]!;
    const catchAll = regexes.find((earlier) => {
      const other = checks[earlier] as RegexCheck;
      const isSame =
        check.type === 'regex' && check.regex === other.regex && check.regexFlags === other.regexFlags;
      return isSame || readPattern(other).reader.passesAll;
    });
    const isFree = (text: string): boolean =>
      text !== '' && passes(index, text) && takersOf(text).length === 0;
    if (check.type === 'string') {
      if (isFree(check.string)) return { text: check.string };
      return catchAll === undefined ? studyListed(index, [check.string], true) : { shadowedBy: catchAll };
    }
    const { reader } = readPattern(check);
    const example = check.example === undefined ? undefined : asTyped(check.example);
    const failsExample =
      example !== undefined && studies[index]!.stallsOn === undefined && !passes(index, example);
    if (catchAll !== undefined) return { failsExample, shadowedBy: catchAll };
    if (example !== undefined && isFree(example)) return { text: check.example };
    const exampleTakenBy = example === undefined || failsExample ? undefined : takersOf(example)[0];
    const { texts, all } = reader.samples;
    const text = texts.map(asTyped).find(isFree);
    const verdict = text === undefined && all ? studyListed(index, texts, reader.isAnchored) : { text };
    return { failsExample, exampleTakenBy, ...verdict };
  }

  let done = 0;
  const studyRest = (): void => {
    for (; done < checks.length; done++) {
      const check = checks[done]!;
      Object.assign(studies[done]!, study(done));
      if (check.type === 'regex') regexes.push(done);
      else append(strings, check.string.toUpperCase(), done);
    }
  };
  if (checks.every(({ type }) => type === 'string')) studyRest();
  // The author's own answers can stall a regex that the stress answers did not.
  for (let allowed = STALL_MS; done < checks.length && !endsWithin(allowed, studyRest); allowed *= 2) {
    if (running) studies[running.index]!.stallsOn ??= findStall(checks[running.index]!, [running.text]);
  }
  return studies;
}
