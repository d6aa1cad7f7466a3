// What the screens work out without a page.
import fc from 'fast-check';
import { START, replay } from '../../src/mystery/play';
import { householdOf, constraintOf, holds } from '../../src/mystery/play/logic';
import { solvingWalk } from '../../src/mystery/play/next';
import { stateOf } from '../../src/player/case/log';
import { layOutPlan } from '../../src/player/case/parts/plan-layout';
import { isSpent, matchesOf, readPencil } from '../../src/player/case/pencil';
import { resultOf, shareText } from '../../src/player/case/result';
import { statisticsOf } from '../../src/player/case/series/record';
import { caseFor } from '../mystery/helpers';

const CASES = [5, 6, 7, 8, 12].flatMap((suspects) =>
  ['medium', 'hard'].map((difficulty) => caseFor(suspects, { budget: { suspects, difficulty } })),
);
const mystery = CASES[2]!;

test('the drawn plan has a thread for each hand-over and no other, and no two notes overlap', () => {
  for (const each of CASES) {
    const { rows } = layOutPlan(each);
    const ends = (slot) => slot.below.flatMap((next) => (next.isLane ? ends(next) : next.note));
    const drawn = rows
      .flat()
      .flatMap((slot) => (slot.isLane ? [] : ends(slot).map((to) => `${slot.note}>${to}`)));
    const needed = each.notes.flatMap(({ needs }, to) => needs.map(({ from }) => `${from}>${to}`));
    expect(drawn.sort()).toEqual(needed.sort());
    for (const row of rows)
      row
        .slice(1)
        .forEach(({ x, width }, at) =>
          expect(x - width / 2 + 1e-9).toBeGreaterThan(row[at]!.x + row[at]!.width / 2),
        );
  }
});

test('a clue ticks itself off only when it can rule nothing more out', () => {
  let spent = 0;
  for (const each of CASES.slice(0, 4)) {
    const household = householdOf(each);
    const orders = (left: number[]): number[][] =>
      left.length
        ? left.flatMap((one) => orders(left.filter((other) => other !== one)).map((rest) => [one, ...rest]))
        : [[]];
    const everyWay = orders([...each.secrets.keys()]);
    for (const { before } of solvingWalk(each).steps.filter(({ action }) => action.kind === 'confront')) {
      const possible = everyWay.filter((owners) =>
        each.suspects.every(
          ({ secret }, who) => !((before.opened.suspect >> who) & 1) || owners[secret] === who,
        ),
      );
      for (const find of each.finds) {
        if (find.kind !== 'clue' || !isSpent(each, before, find.claim)) continue;
        spent++;
        const constraint = constraintOf(find.claim, household);
        expect(possible.every((owners) => holds(constraint, owners))).toBe(true);
      }
    }
  }
  expect(spent).toBeGreaterThan(20);
});

test('a match comes from the player’s marks alone, right or wrong', () => {
  const pairs = (grid) =>
    matchesOf(mystery, START, readPencil(mystery, { grid })).map(({ secret, suspect }) => [secret, suspect]);
  const crosses = (...people: number[]) => Object.fromEntries(people.map((person) => [`2,${person}`, 'no']));
  expect(pairs({})).toEqual([]);
  expect(pairs({ '1,3': 'yes' })).toEqual([[1, 3]]);
  expect(pairs(crosses(0, 1, 2, 3, 4))).toEqual([]);
  expect(pairs(crosses(0, 1, 2, 3, 4, 6))).toEqual([[2, 5]]);
  expect(pairs(crosses(0, 1, 2, 3, 4, 5))).toEqual([]);
});

test('any JSON in a save is safe as a move or as pencil marks', () => {
  const anything = fc.oneof(fc.jsonValue(), fc.integer({ min: -1, max: 8 }));
  const kind = fc.constantFrom('visit', 'unlock', 'confront', 'board', 'accuse', 'hint');
  const move = fc.record({
    kind,
    at: anything,
    failed: anything,
    room: anything,
    suspect: anything,
    secret: anything,
    box: anything,
    board: anything,
  });
  const marks = fc.record({ grid: anything, used: anything, board: anything, cleared: anything });
  fc.assert(
    fc.property(fc.array(fc.oneof(move, anything)), fc.oneof(marks, anything), (moves, stored) => {
      const state = stateOf(
        mystery,
        moves.map((each, at) => ({ at, move: each })),
      );
      const pencil = readPencil(mystery, stored);
      expect(matchesOf(mystery, state, pencil)).toEqual([]);
      expect(pencil.board.map((lines) => lines.length)).toEqual(
        mystery.notes.map(({ needs }) => needs.length),
      );
      expect(resultOf(mystery, state).seconds).toBeGreaterThanOrEqual(0);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('the share text is the same whoever was struck at, accused or guilty, and a long break counts as ten minutes', () => {
  const texts = mystery.suspects.map((_, culprit) => {
    const variant = { ...mystery, ending: { ...mystery.ending, culprit } };
    const other = (culprit + 1) % 6;
    const actions = [
      { kind: 'confront', suspect: other, secret: culprit, failed: true },
      { kind: 'hint', topic: `secret ${culprit}`, step: 1 },
      ...solvingWalk(mystery)
        .steps.slice(0, -1)
        .map(({ action }) => action),
      { kind: 'accuse', suspect: other, failed: true },
    ].map((action, at) => ({ ...action, at: at * 1000 }));
    const moves = [...actions, { kind: 'accuse', suspect: culprit, at: 86_400_000 }];
    return shareText('Day', resultOf(variant, replay(variant, moves as any)));
  });
  const { par } = mystery;
  expect(new Set(texts)).toEqual(
    new Set([
      `Day\n🟥💡🟩🟩🟩🟩🟩🟩❌🔎 Solved, unscored\n${par + 2} moves (par ${par}) · 10:${par + 1}\nNotes read once`,
    ]),
  );
});

test.each([
  ['SSS', 3, 3],
  ['SS.', 2, 2],
  ['SSb', 2, 2],
  ['SSu', 0, 2],
  ['SSg', 0, 2],
  ['SS..', 0, 2],
  ['SSS.S', 1, 3],
  ['.', 0, 0],
])('the days %s make a streak of %i and a best of %i', (days, streak, best) => {
  const verdicts = { S: 'solved', b: 'begun', u: 'unscored', g: 'givenUp' };
  const dates = ['2024-02-27', '2024-02-28', '2024-02-29', '2024-03-01', '2024-03-02'];
  const results = days
    .split('')
    .flatMap((day, at) => (day === '.' ? [] : [[dates[at], { verdict: verdicts[day] }]]));
  expect(statisticsOf(new Map(results as any), dates[days.length - 1]!)).toMatchObject({ streak, best });
});
