// `npm run fairness`: the figures in docs/mysteries.md. Exits with 1 if any of them is out of bounds.
import { createHash } from 'node:crypto';
import { type CaseOptions, checkFairness, generateCase, SETTING_IDS, streamFor } from '../src/mystery';
import type { Case } from '../src/mystery/play';
import { range } from '../src/mystery/play/bits';
import { type Bot, BOTS, guessBlindly, LEAKS, needsSeveralClues } from './bots';

/** A fair generator puts a bot this many standard deviations above chance about once in 4,000 runs. */
const SUSPICIOUS = 3.5;

export interface Finding {
  name: string;
  result: string;
  ok: boolean;
}

export const keyFor = (seed: string | number): Uint8Array =>
  createHash('sha256').update(String(seed)).digest();
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const shareOf = (outcomes: boolean[]): number => outcomes.filter(Boolean).length / outcomes.length;

function score(bot: Bot, cases: Case[]): { result: string; beatsChance: boolean } {
  const guesses = cases.flatMap(bot);
  const right = guesses.filter((guess) => guess.right).length;
  const expected = guesses.reduce((sum, { chance }) => sum + chance, 0);
  const deviations =
    (right - expected) / Math.sqrt(guesses.reduce((sum, { chance }) => sum + chance * (1 - chance), 0));
  const [rate, chance] = [right, expected].map((count) => percent(count / guesses.length));
  return {
    result: `${rate} (chance ${chance}, z = ${deviations.toFixed(1)})`,
    beatsChance: !(deviations < SUSPICIOUS),
  };
}

/** Runs the bots over `seeds` default cases, and the blind guesser over a quarter as many of each size. */
export function measureFairness(seeds: number): Finding[] {
  const fair: boolean[] = [];
  const sweep = (count: number, budget: CaseOptions['budget']): Case[] =>
    range(count).map((seed) => {
      const made = generateCase({ budget, setting: SETTING_IDS[seed % SETTING_IDS.length] }, keyFor(seed));
      const sealed: Case = JSON.parse(JSON.stringify(made.case));
      fair.push(checkFairness(sealed, made.budget).length === 0);
      return sealed;
    });
  const cases = sweep(seeds, {});
  const several = (name: string, among: Case[]): Finding => {
    const share = shareOf(among.flatMap(needsSeveralClues));
    return {
      name: `Confrontations that need more than one clue, ${name}`,
      result: percent(share),
      ok: share >= 0.5,
    };
  };
  const findings: Finding[] = [
    ...Object.entries(BOTS).map(([name, bot]) => {
      const { result, beatsChance } = score(bot, cases);
      return { name: `Bot: ${name}`, result, ok: !beatsChance };
    }),
    ...LEAKS.map(({ name, bot, spoil }) => {
      const { result, beatsChance } = score(BOTS[bot], cases.map(spoil));
      return { name: `Leaky generator is caught: ${name}`, result, ok: beatsChance };
    }),
    several('default', cases),
    ...(['gentle', 'hard'] as const).map((difficulty) =>
      several(difficulty, sweep(seeds / 4, { difficulty })),
    ),
    ...[5, 8, 12].flatMap((suspects) => {
      const random = streamFor(keyFor(suspects), 'blind guesser');
      const sized = sweep(seeds / 4, { suspects });
      const runs = sized.flatMap((mystery) => range(4).map(() => guessBlindly(mystery, random)));
      const [survives, wins] = [runs.filter((run) => run.reachesAccusation), runs.filter((run) => run.wins)];
      const result = `of ${runs.length} runs, ${survives.length} reach the accusation and ${wins.length} win`;
      return [
        several(`${suspects} suspects`, sized),
        { name: `Blind guesser, ${suspects} suspects`, result, ok: wins.length <= runs.length / 50 },
      ];
    }),
  ];
  const passed = `${fair.filter(Boolean).length} of ${fair.length}`;
  return [{ name: 'Cases that pass every check', result: passed, ok: !fair.includes(false) }, ...findings];
}

if (require.main === module) {
  const findings = measureFairness(Number(process.argv[2] ?? 2000));
  for (const { name, result, ok } of findings)
    console.log(`${ok ? 'ok  ' : 'FAIL'}  ${name.padEnd(66)} ${result}`);
  process.exitCode = findings.every(({ ok }) => ok) ? 0 : 1;
}
