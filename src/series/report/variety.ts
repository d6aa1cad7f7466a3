// How much the cases of a series differ.
import type { Case } from '../../mystery/play';
import type { CaseEntry } from '../entry';

export interface Variety {
  /** Different combinations of suspects, rooms, depth, herrings, plan width and plan height. */
  shapes: number;
  difficulty: { least: number; most: number };
  /** Pearson's r between D and the solver's effort. NaN when either never varies. */
  correlation: number;
  /** The share of sentences that also stood in one of the six cases before. */
  repeats: number;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

export function correlation(xs: number[], ys: number[]): number {
  const centred = (values: number[], middle = mean(values)): number[] =>
    values.map((value) => value - middle);
  const [dx, dy] = [centred(xs), centred(ys)];
  const product = (a: number[], b: number[]): number => mean(a.map((value, at) => value * b[at]!));
  return product(dx, dy) / Math.sqrt(product(dx, dx) * product(dy, dy));
}

/**
 * The written sentences of a case, with people and rooms blanked, since a new name does not make a new sentence.
 * The fixed forms of clues are meant to repeat, and are left out.
 */
function sentencesOf({ opening, suspects, victim, secrets, rooms, finds, notes, ending }: Case): Set<string> {
  const names = [
    ...[...suspects, victim].flatMap(({ name, short }) => [name, short]),
    ...rooms.map(({ the }) => the),
  ];
  const text = [
    opening,
    suspects.flatMap((one) => [
      one.greeting,
      one.brushOff,
      one.confrontation,
      one.evasion,
      one.admission,
      one.confession,
    ]),
    secrets.map(({ ledger }) => ledger),
    rooms.map(({ description }) => description),
    finds.flatMap(({ text, explanation = '' }) => [text, explanation]),
    notes.flatMap(({ order, needs }) => [order, ...needs.map(({ text }) => text)]),
    [...ending.errands, ending.unmasked, ...ending.epilogue, ending.closing],
  ].flat();
  const blanked = names.reduce(
    (all, name) => all.replaceAll(name.toLowerCase(), '_'),
    text.join('\n').toLowerCase(),
  );
  return new Set(blanked.split(/\n|(?<=[.!?]) /).filter(Boolean));
}

/** `entries` are consecutive days. */
export function varietyOf(entries: CaseEntry[]): Variety {
  const measures = entries.map((entry) => entry.measures);
  const difficulties = measures.map(({ difficulty }) => difficulty);
  const week: Set<string>[] = [];
  let [repeated, all] = [0, 0];
  for (const entry of entries) {
    const sentences = sentencesOf(entry.read());
    for (const sentence of sentences) if (week.some((earlier) => earlier.has(sentence))) repeated++;
    all += sentences.size;
    if (week.push(sentences) > 6) week.shift();
  }
  return {
    shapes: new Set(
      measures.map((m) => `${[m.suspects, m.rooms, m.depth, m.herrings, m.planWidth, m.planHeight]}`),
    ).size,
    difficulty: { least: Math.min(...difficulties), most: Math.max(...difficulties) },
    correlation: correlation(
      difficulties,
      measures.map(({ effort }) => effort),
    ),
    repeats: repeated / all,
  };
}

/** Each figure with its caption. Repeats mean something only from one day to the next. */
export function describeVariety(
  { shapes, difficulty, correlation: r, repeats }: Variety,
  isSeries: boolean,
): [string, string][] {
  const figures: ([string, string] | false)[] = [
    [`${shapes}`, shapes === 1 ? 'shape of case' : 'different shapes of case'],
    [`${difficulty.least.toFixed(1)} to ${difficulty.most.toFixed(1)}`, 'in difficulty (D)'],
    Number.isFinite(r) && [r.toFixed(2), 'correlation of D with the solver’s effort'],
    isSeries && [`${(repeats * 100).toFixed(1)}%`, 'of sentences repeat within a week'],
  ];
  return figures.filter((figure) => figure !== false);
}
