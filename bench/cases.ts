import { deflateRawSync } from 'node:zlib';
import type { CaseOptions } from '../src/mystery';
import { range } from '../src/mystery/play/bits';
import { keyFor } from './fairness';
import type { Row } from './measure';
import { mystery } from './shipped';

const { budgetForWeekday, checkFairness, generateCase, SETTING_IDS, streamFor, UnfairCaseError } = mystery;

/** Means over a run of cases, each generated, measured, written as JSON and checked again from that, as a build does. The first ones count too. */
export function benchCases(): Row[] {
  const time = (name: string, runs: number, budget: CaseOptions['budget']): Row => {
    const write = (seed: number): void => {
      const made = generateCase({ budget }, keyFor(seed));
      const [fault] = checkFairness(JSON.parse(JSON.stringify(made.case)), made.budget);
      if (fault) throw new UnfairCaseError(fault);
    };
    const started = performance.now();
    for (let seed = 0; seed < runs; seed++) write(seed);
    return { name: `Case: ${name}`, value: (performance.now() - started) / runs, unit: 'ms' };
  };
  const times = [
    { ...time('default, generated, checked and written', 1000, {}), limit: 6 },
    time('hard, 8 suspects', 200, { suspects: 8, difficulty: 'hard' }),
    time('largest budget', 50, {
      suspects: 12,
      rooms: 16,
      depth: 11,
      herrings: 6,
      minigames: 2,
      doors: 4,
      witnesses: 3,
      difficulty: 'hard',
    }),
  ];
  const sizes = range(364).map((day) => {
    const budget = budgetForWeekday(day % 7, streamFor(keyFor(day), 'budget'));
    const made = generateCase({ budget, setting: SETTING_IDS[day % SETTING_IDS.length] }, keyFor(day));
    return deflateRawSync(JSON.stringify(made.case)).length;
  });
  const size = sizes.reduce((sum, bytes) => sum + bytes) / sizes.length / 1000;
  return [...times, { name: 'Case: a daily case, deflated', value: size, unit: 'kB', limit: 5.5 }];
}
