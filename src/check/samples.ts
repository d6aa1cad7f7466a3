// Reads a regex, to write answers that it should pass and answers that may make it backtrack.
import type { AST } from '@eslint-community/regexpp';
import { MAX_ANSWER_LENGTH, normaliseAnswer } from '../story/answers';

/** Stand-ins for the classes that patterns use most. The pattern's own characters are tried too. */
const COMMON_CHARACTERS = [...'a0A _-.!éя東🔑'];

/** The most texts that are kept for one part of a pattern. */
const MOST_SAMPLES = 32;

/** Stress answers aim at this many repeats, with this many things to repeat, so a huge pattern costs no more. */
const MOST_TARGETS = { repeats: 40, pumps: 200 };

/** Texts that a part of a pattern matches. `all` means that it matches no others, letter case aside. */
interface Samples {
  texts: string[];
  all: boolean;
}

const limited = (texts: string[], all: boolean): Samples => {
  const distinct = [...new Set(texts.map((text) => text.slice(0, MAX_ANSWER_LENGTH + 1)))];
  return { texts: distinct.slice(0, MOST_SAMPLES), all: all && distinct.length <= MOST_SAMPLES };
};

const either = (parts: Samples[]): Samples =>
  limited(
    parts.flatMap(({ texts }) => texts),
    parts.every(({ all }) => all),
  );

const inTurn = (parts: Samples[]): Samples =>
  parts.reduce(
    (heads, tails) =>
      limited(
        tails.texts.flatMap((tail) => heads.texts.map((head) => head + tail)),
        heads.all && tails.all,
      ),
    { texts: [''], all: true },
  );

const isEdge = (element: AST.Element | undefined, kind: 'start' | 'end'): boolean =>
  element?.type === 'Assertion' && element.kind === kind;

export class PatternReader {
  private readonly pattern: AST.Pattern;
  private readonly quantifiers: AST.Quantifier[] = [];
  private readonly branches: AST.Alternative[] = [];
  private readonly alphabet = new Set(COMMON_CHARACTERS);
  private readonly known = new Map<AST.Node, Samples>();
  /** Whether it has an assertion, so that what stands around a match can spoil it. */
  private minds = false;

  constructor(
    source: string,
    private readonly flags: string,
  ) {
    // Most games have no regex, and need not load the parser.
    const regexpp = require('@eslint-community/regexpp') as typeof import('@eslint-community/regexpp');
    const mode = { unicode: flags.includes('u'), unicodeSets: flags.includes('v') };
    this.pattern = new regexpp.RegExpParser().parsePattern(source, 0, source.length, mode);
    regexpp.visitRegExpAST(this.pattern, {
      onQuantifierEnter: (quantifier) => this.quantifiers.push(quantifier),
      onAlternativeEnter: (branch) => this.branches.push(branch),
      onCharacterEnter: ({ value }) => this.alphabet.add(String.fromCodePoint(value)),
      onAssertionEnter: () => (this.minds = true),
    });
  }

  /** Texts that the pattern is likely to pass. With `all`, whatever it passes contains one of them. */
  get samples(): Samples {
    return this.samplesOf(this.pattern);
  }

  /** Whether a match must be the whole answer. */
  get isAnchored(): boolean {
    return this.pattern.alternatives.every(
      ({ elements }) => isEdge(elements[0], 'start') && isEdge(elements.at(-1), 'end'),
    );
  }

  /** Whether it passes any answer that contains one that it passes. */
  get looksAnywhere(): boolean {
    return !this.minds && !this.flags.includes('y');
  }

  /** Whether it is one of the usual ways to write "anything". */
  get passesAll(): boolean {
    return /^(\^?(\.[*+]\??|\(\.[*+]\))\$?|\^?\.?|\$|\(\?:\))$/.test(this.pattern.raw);
  }

  /** Answers of the greatest length that reach each repeated part, repeat something, and then go wrong. */
  *stressAnswers(): Generator<string> {
    const repeatsChoice = this.quantifiers.some(({ element }) => element.type.endsWith('Group'));
    // Two plain repeats and the search for a start are at worst 200³ / 6 steps, for each of a few branches.
    if (this.quantifiers.length <= 2 && !repeatsChoice && this.branches.length < 12) return;
    const parts = [...this.quantifiers.map(({ element }) => element), ...this.branches];
    const pumps = new Set([
      ...parts.flatMap((part) => this.samplesOf(part).texts.slice(0, 4)),
      ...this.alphabet,
    ]);
    // With the end cut off, a whole match can be begun again and again, and never finished.
    for (const text of this.samples.texts.slice(0, 4)) pumps.add(text.slice(0, -1));
    for (const letter of 'a0') for (const gap of ' ,.-') pumps.add(letter + gap);
    pumps.delete('');
    const leads = new Set([
      '',
      ...this.quantifiers.slice(0, MOST_TARGETS.repeats).map((quantifier) => this.leadTo(quantifier)),
    ]);
    for (const pump of [...pumps].slice(0, MOST_TARGETS.pumps)) {
      for (const lead of leads) {
        const body = (lead + pump.repeat(MAX_ANSWER_LENGTH / pump.length + 1)).slice(
          0,
          MAX_ANSWER_LENGTH - 1,
        );
        for (const last of ['!', 'a', '0']) yield normaliseAnswer(body + last).slice(0, MAX_ANSWER_LENGTH);
      }
    }
  }

  /** A text that takes the pattern as far as this part. */
  private leadTo(part: AST.Node): string {
    const { parent } = part;
    if (!parent) return '';
    const before =
      parent.type === 'Alternative' ? parent.elements.filter(({ end }) => end <= part.start) : [];
    return this.leadTo(parent) + before.map((element) => this.samplesOf(element).texts[0] ?? '').join('');
  }

  private samplesOf(part: AST.Node): Samples {
    if (!this.known.has(part)) this.known.set(part, this.findSamples(part));
    return this.known.get(part)!;
  }

  private findSamples(part: AST.Node): Samples {
    switch (part.type) {
      case 'Character':
        return { texts: [String.fromCodePoint(part.value)], all: true };
      case 'Alternative':
        return inTurn(part.elements.map((element) => this.samplesOf(element)));
      case 'Pattern':
      case 'Group':
      case 'CapturingGroup': {
        const { texts, all } = either(part.alternatives.map((branch) => this.samplesOf(branch)));
        return { texts, all: all && !('modifiers' in part && part.modifiers) };
      }
      case 'Quantifier': {
        const once = this.samplesOf(part.element);
        const times = (count: number): Samples =>
          inTurn(Array(Math.min(count, MAX_ANSWER_LENGTH + 1)).fill(once));
        const { texts, all } = either(
          part.min < part.max ? [times(part.min), times(part.min + 1)] : [times(part.min)],
        );
        return { texts, all: all && part.max <= part.min + 1 };
      }
      case 'Assertion':
        return { texts: [''], all: true };
      case 'Backreference':
        return { texts: [''], all: false };
      default: {
        const listed =
          part.type === 'CharacterClass' && !part.negate ? (part.elements as AST.Node[]) : undefined;
        if (listed?.every(({ type }) => type === 'Character'))
          return either(listed.map((each) => this.samplesOf(each)));
        const test = new RegExp(part.raw, this.flags.replace(/[gy]/g, ''));
        return {
          texts: [...this.alphabet].filter((character) => test.test(character)).slice(0, 2),
          all: false,
        };
      }
    }
  }
}
