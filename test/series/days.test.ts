import { SETTING_IDS } from '../../src/mystery';
import { solvingWalk } from '../../src/mystery/play';
import { varietyOf } from '../../src/series/report/variety';
import { chapter, say, writeFiles } from '../support/game';
import { changed, days, plainGame } from './support';

const week = { seed: 'x', daily: days(4, 10) };

test('a day depends on the id, the seed and its date, and not on the range or the clock', async () => {
  const { compile } = plainGame();
  const { hashes, codes } = await compile(week);
  const later = await compile({ seed: 'x', daily: days(8, 12) }, { now: Date.UTC(2150, 0) });
  expect([later.hashes.slice(0, 3), later.codes.slice(0, 3)]).toEqual([hashes.slice(4), codes.slice(4)]);
  for (const other of [
    await compile({ ...week, seed: 'y' }),
    await plainGame({ 'game.json': { id: 'a1'.repeat(8) + '0123456789abcdef' } }).compile(week),
  ]) {
    expect([changed(hashes, other.hashes).length, changed(codes, other.codes).length]).toEqual([7, 7]);
  }
});

test("the seed is the file's name unless one is given", async () => {
  const { compile } = plainGame();
  expect((await compile({ code: 'COBALT' })).hashes).toEqual(
    (await compile({ code: 'INDIGO', seed: 'daily' })).hashes,
  );
});

test("a veto or a day's budget changes that day's case and nothing else", async () => {
  const { compile } = plainGame();
  const plain = await compile(week);
  const curated = (more: object) => compile({ seed: 'x', daily: days(4, 10, more) });
  const once = await curated({ veto: ['2100-01-05'], budgets: { '2100-01-07': { suspects: 9, depth: 6 } } });
  const twice = await curated({ veto: ['2100-01-05', '2100-01-05'] });
  expect(changed(plain.hashes, once.hashes)).toEqual([1, 3]);
  expect(once.entries[3].measures).toMatchObject({ suspects: 9, depth: 6 });
  expect(new Set([plain, once, twice].map(({ hashes }) => hashes[1])).size).toBe(3);
  expect([once.codes, twice.codes]).toEqual([plain.codes, plain.codes]);
});

test.each([{ suspects: 5 }, { depth: 5 }, { rooms: 5 }, { doors: 4 }, { difficulty: 'gentle' }])(
  'the budget %j holds on every day, and the rest of the weekday gives way',
  async (budget) => {
    const { entries, said } = await plainGame().compile({ ...week, budget }, { recording: 'never' });
    expect([said, entries.length]).toEqual(['', 7]);
    for (const { measures } of entries)
      expect(measures).toMatchObject('difficulty' in budget ? { tier: 1 } : budget);
  },
);

test('a year is varied, gentle on Monday and hard at the weekend', async () => {
  const { entries, codes } = await plainGame().compile({
    seed: 'x',
    daily: { from: '2100-01-04', to: '2101-01-03' },
  });
  const { shapes, difficulty } = varietyOf(entries);
  expect(shapes).toBeGreaterThanOrEqual(100);
  expect(difficulty.most - difficulty.least).toBeGreaterThanOrEqual(8);
  expect(new Set(codes).size).toBe(365);
  const tiersOn = (weekday: number) => [
    ...new Set(entries.filter((_, at) => at % 7 === weekday).map(({ measures }) => measures.tier)),
  ];
  expect([0, 3, 5, 6].map(tiersOn)).toEqual([[1], [2], [3], [3]]);
  for (const { read, measures } of entries.slice(0, 28)) {
    expect(solvingWalk(read(), measures.tier).end.outcome).toBe('solved');
    if (measures.tier > 1) expect(solvingWalk(read(), (measures.tier - 1) as 1).end.outcome).toBeFalsy();
  }
  const settings = entries.map(({ measures }) => measures.setting);
  expect(new Set(settings)).toEqual(new Set(SETTING_IDS));
  if (SETTING_IDS.length > 1)
    expect(settings.filter((setting, at) => setting === settings[at - 1])).toEqual([]);
});

test("a day's code avoids chapters, aliases, other cases and other series", async () => {
  const { dir, compile, define } = plainGame();
  const { codes } = await compile(week);
  writeFiles(dir, {
    'story.puzzle.json': { [codes[0].toLowerCase()]: chapter({ a: say('a') }, { aliases: [codes[1]] }) },
  });
  define('single', { code: codes[2] });
  const moved = await compile(week);
  expect(changed(codes, moved.codes)).toEqual([0, 1, 2]);

  const twin = await compile(week, { name: 'twin' });
  expect(new Set([...codes.slice(0, 3), ...moved.codes, ...twin.codes]).size).toBe(17);
  expect((twin.cases[0].content as any).group).not.toBe((moved.cases[0].content as any).group);
  expect((await compile(week)).codes).toEqual(moved.codes);
});

test('a log of moves keeps its name when the wording changes, and not when the puzzle does', async () => {
  const { compile } = plainGame();
  const idOf = async (more: object) => (await compile({ code: 'COBALT', ...more })).entries[0].read().id;
  expect(await idOf({ title: 'Another', closingText: 'Well done.' })).toBe(await idOf({}));
  expect(await idOf({ victim: 'Sam' })).toBe(await idOf({ victim: 'Pam' }));
  expect(await idOf({ seed: 'other' })).not.toBe(await idOf({}));
});

test.each<[object, RegExp]>([
  [{ from: '2027-02-29', to: '2027-03-01' }, /^"from" should be a real date/],
  [{ from: '2027-1-1', to: '2027-03-01' }, /^"from" should be a real date/],
  [{ from: new Date(0), to: '2027-03-01' }, /^"from" should be a real date in quotes/],
  [{ from: '2027-03-01' }, /^"to" is missing/],
  [{ from: '2027-03-02', to: '2027-03-01' }, /ends on 2027-03-01, before it begins on 2027-03-02/],
  [{ from: '0027-03-01', to: '2027-03-01' }, /years 1970 to 2199/],
  [{ from: '1970-01-01', to: '2199-12-31' }, /has 84,006 days, and the limit is 5,000 days/],
  [days(4, 5, { veto: ['2100-13-01'] }), /^Item 1 of "veto" should be a real date/],
  [days(4, 5, { budgets: { monday: {} } }), /^"monday" should be a real date/],
  [
    days(4, 5, { budgets: { '2100-01-04': { suspects: 5, depth: 5 } } }),
    /On 2100-01-04, "depth" should be at most 4/,
  ],
  [days(4, 5, { codeLength: 5 }), /"codeLength" should be at least 6/],
])('the series %j is refused', async (daily, message) => {
  const { said, cases, problems } = await plainGame().compile({ daily });
  expect(said).toMatch(message);
  expect([cases, problems.map(({ severity }) => severity)]).toEqual([[], ['error']]);
});

test('a slip in "holdBack" ships no day early', async () => {
  const misspelt = await plainGame().compile({ daily: days(4, 5, { holdback: true }) });
  expect(misspelt.cases.map(({ releaseAt }) => releaseAt)).toEqual(
    ['2100-01-03T10:00Z', '2100-01-04T10:00Z'].map(Date.parse),
  );
  const misplaced = await plainGame().compile({ daily: days(4, 5), holdBack: true });
  expect([misplaced.cases, misplaced.said]).toEqual([[], expect.stringContaining('inside the "daily"')]);
});
