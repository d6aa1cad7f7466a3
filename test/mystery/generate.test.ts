import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { mysteryRule } from '../../src';
import {
  budgetForWeekday,
  checkFairness,
  generateCase,
  measureCase,
  RuleError,
  SETTING_IDS,
  streamFor,
  UnfairCaseError,
} from '../../src/mystery';
import { BUDGET_LIMITS, budgetConflicts, DIFFICULTIES } from '../../src/mystery/budget';
import { solvingWalk } from '../../src/mystery/play';
import { range } from '../../src/mystery/play/bits';
import { SETTINGS } from '../../src/mystery/settings';
import { caseFor, keyFor, plainSetting } from './helpers';

/** Everything but the words. */
const structureOf = ({ suspects, rooms, passages, finds, notes, ending }) => ({
  suspects: suspects.map(({ room, secret, traits }) => [room, secret, traits]),
  rooms: rooms.map(({ x, y, locked }) => [x, y, locked]),
  passages,
  finds: finds.map(({ kind, at, claim, question, answer }) => [kind, at, claim, question, answer]),
  plan: notes.map(({ needs }) => needs.map(({ from }) => from)),
  culprit: ending.culprit,
});

test('any budget within the limits is met exactly, at its tier and not the one below', () => {
  const figures = Object.entries(BUDGET_LIMITS).map(([name, [min, max]]) => [name, fc.integer({ min, max })]);
  const budgets = fc
    .record({ ...Object.fromEntries(figures), difficulty: fc.constantFrom(...DIFFICULTIES) })
    .filter((budget) => budgetConflicts(budget).length === 0);
  fc.assert(
    fc.property(budgets, fc.nat(), fc.constantFrom(...SETTING_IDS), (budget, seed, setting) => {
      const made = generateCase({ budget, setting }, keyFor(seed));
      const { difficulty, ...counts } = budget;
      const tier = DIFFICULTIES.indexOf(difficulty) + 1;
      expect(made.measures).toMatchObject({ ...counts, tier, setting });
      expect(checkFairness(JSON.parse(JSON.stringify(made.case)), budget)).toEqual([]);
      expect([tier - 1, tier].map((at) => solvingWalk(made.case, at).end.outcome)).toEqual([
        undefined,
        'solved',
      ]);
      expect(Math.max(...made.case.rooms.map(({ x }) => x))).toBeLessThan(4);
      expect(measureCase(made.case)).toEqual({ measures: made.measures, solution: made.solution });
    }),
    { seed: 11, numRuns: 60 },
  );
});

test('most hard cases need their top tier more than once', () => {
  const several = range(60).filter((seed) => {
    const { steps } = solvingWalk(caseFor(seed, { budget: { difficulty: 'hard' } }));
    return steps.filter(({ tier }) => tier === 3).length > 1;
  });
  expect(several.length).toBeGreaterThan(33);
});

test('names and prose affect neither the structure nor the culprit', () => {
  for (const seed of range(10)) {
    const variants = [
      ...SETTING_IDS.map((setting) => caseFor(seed, { setting })),
      caseFor(seed, { setting: plainSetting() }),
      caseFor(seed, { cast: ['Ann', 'Bo', 'Cy'], victim: 'Di', rooms: ['Shed'], title: 'Another' }),
      generateCase({}, keyFor(seed), 5).case,
    ];
    for (const variant of variants) expect(structureOf(variant)).toEqual(structureOf(variants[0]));
  }
});

test.each(SETTING_IDS)('a proof in the %s is described wherever it turns up', (setting) => {
  const places = new Set();
  for (const seed of range(12)) {
    for (const { kind, at, name, text } of caseFor(seed, { setting }).finds) {
      if (kind !== 'proof') continue;
      const { hidingPlace, description } = SETTINGS[setting].secrets.find(({ proof }) => proof.a === name);
      expect(text).toContain(at[0] === 'room' ? hidingPlace : description);
      places.add(at[0]);
    }
  }
  expect([...places].sort()).toEqual(['box', 'room', 'suspect']);
  expect(SETTINGS[setting].secrets.filter(({ description }) => !description)).toEqual([]);
});

test('the bytes are the same in another process, locale and time zone', () => {
  const script = `process.stdout.write(JSON.stringify(require('./test/mystery/helpers').caseFor('same')))`;
  const env = { ...process.env, TZ: 'Pacific/Kiritimati', LC_ALL: 'tr_TR.UTF-8' };
  const there = execFileSync(process.execPath, ['--import', 'tsx', '-e', script], { env, encoding: 'utf8' });
  expect(there).toBe(JSON.stringify(caseFor('same')));
});

test('names stay as they are given, whatever they look like', () => {
  const cast = ['__proto__', 'constructor', '{victim}', '$& <b>', 'Łukasz', 'ßeta'];
  const mystery = caseFor('names', { cast, rooms: ['Sam’s room', 'The {Den}', 'Kitchen'] });
  expect(mystery.suspects.map(({ name }) => name).sort()).toEqual(cast.toSorted());
  expect(
    mystery.rooms
      .slice(0, 3)
      .map(({ the }) => the)
      .sort(),
  ).toEqual(['Sam’s room', 'The {Den}', 'the Kitchen']);
  expect(mystery.opening[1]).toContain('Sam’s room');
});

test('a year of weekday budgets is varied, gentle on Monday and hard at the weekend', () => {
  const year = range(365).map((day) => {
    const budget = budgetForWeekday(day % 7, streamFor(keyFor(day), 'budget'));
    return generateCase(
      { budget, setting: SETTING_IDS[day % SETTING_IDS.length] },
      keyFor(day),
      Math.floor(day / 3),
    ).measures;
  });
  const shapes = year.map((day) =>
    [day.suspects, day.rooms, day.depth, day.herrings, day.planWidth, day.planHeight].join(),
  );
  const difficulties = year.map(({ difficulty }) => difficulty);
  expect(new Set(shapes).size).toBeGreaterThanOrEqual(100);
  expect(Math.max(...difficulties) - Math.min(...difficulties)).toBeGreaterThanOrEqual(8);
  expect(year.map(({ tier }) => tier)).toEqual(year.map((_, day) => [3, 1, 1, 2, 2, 2, 3][day % 7]));
});

test('successive turns of a setting share no secret', () => {
  const epithets = range(3).flatMap((turn) =>
    generateCase({}, keyFor(turn), turn).case.secrets.map(({ epithet }) => epithet),
  );
  expect(new Set(epithets).size).toBe(21);
});

test.each(SETTING_IDS)('few suspects of the %s return within two turns', (setting) => {
  const casts = range(36).map((turn) =>
    generateCase({ setting }, keyFor(turn), turn).case.suspects.map(({ name }) => name),
  );
  const returning = casts.flatMap((cast, turn) =>
    cast.filter((name) => [casts[turn - 1], casts[turn - 2]].flat().includes(name)),
  );
  expect(returning.length / casts.flat().length).toBeLessThan(0.1);
});

describe('an author’s rule', () => {
  const failure = (rule) => {
    try {
      caseFor('rule', { rules: [mysteryRule({ name: 'mine', ...rule })] });
    } catch (error) {
      return error;
    }
  };

  test('counts towards the budget', () => {
    const vault = mysteryRule({
      name: 'a vault',
      nodes: { from: 'room', plot: 'plot', holder: 'scene' },
      edges: { border: ['from', 'borders', 'plot', 'either way'] },
      apply({ from, plot, holder }, edit) {
        const key = edit.addNode('key');
        edit.addEdge(from, 'passage', edit.relabel(plot, 'lockedRoom', plot.data));
        edit.addEdge(key, 'opens', plot);
        edit.addEdge(holder, 'holds', key);
      },
    });
    for (const seed of range(10)) {
      const made = generateCase({ rules: [vault] }, keyFor(seed));
      expect(made.measures).toMatchObject({ rooms: 8, doors: 1 });
      expect(made.case.finds.find(({ kind }) => kind === 'key').at).toEqual(['room', 0]);
    }
  });

  test('that cannot be fair fails with the criterion and a counterexample', () => {
    const error = failure({
      nodes: { key: 'key', room: 'lockedRoom', holder: '*' },
      edges: { fits: ['key', 'opens', 'room'], place: ['holder', 'holds', 'key'] },
      apply({ key, room, place }, edit) {
        edit.remove(place);
        edit.addEdge(room, 'holds', key);
      },
    });
    expect(error).toBeInstanceOf(UnfairCaseError);
    expect(error).toMatchObject({
      criterion: 'F1',
      counterexample: expect.stringMatching(/^The key that opens room 8 is in room 8/),
    });
  });

  test.each([
    ['throws', { apply: () => JSON.parse('') }, /"mine"/],
    ['never ends', { limit: Infinity, apply: () => {} }, /"mine" still fits/],
    ['adds a suspect', { apply: (_, edit) => edit.addNode('suspect', 6) }, /a suspect has been added/],
    ['adds a room that is nowhere', { apply: (_, edit) => edit.addNode('room') }, /no place on the map/],
    [
      'builds a town',
      { limit: 40, apply: (_, edit) => edit.addNode('room', { x: 0, y: 0 }) },
      /more than 16 rooms/,
    ],
    [
      'removes a tell',
      { nodes: { tell: 'tell' }, apply: ({ tell }, edit) => edit.remove(tell) },
      /a tell has been/,
    ],
  ])('that %s is refused in words', (_, rule, message) => {
    expect(failure(rule)).toBeInstanceOf(RuleError);
    expect(failure(rule).message).toMatch(message);
  });
});
