// Boards on which two objects suit the same lines.
import { SETTING_IDS } from '../../src/mystery';
import { hintFor, solvingWalk } from '../../src/mystery/play';
import { range } from '../../src/mystery/play/bits';
import { hasRival } from '../../src/mystery/play/board';
import { planOf } from '../../src/mystery/play/evidence';
import { caseFor, plainSetting } from './helpers';

const pairsIn = ({ notes }) => notes.length - new Set(notes.map(({ purpose }) => purpose)).size;
const casesOf = (budget) =>
  range(30).map((seed) => caseFor(seed, { budget, setting: SETTING_IDS[seed % 3] }));

/** Runs whichever errands have what they need until none is left, as the plotters would have had to. */
function canBeCarriedOut(board) {
  const done = new Set();
  for (const _ of board)
    board.forEach((suppliers, note) => suppliers.every((from) => done.has(from)) && done.add(note));
  return done.size === board.length && new Set(board.flat()).size === board.length - 1;
}

const choices = (lists) =>
  lists.reduce((rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])), [[]]);

test('the harder the case, the more objects have a twin', () => {
  const pairs = (budget) => [...new Set(casesOf(budget).map(pairsIn))].sort();
  expect(pairs({ difficulty: 'gentle' })).toEqual([0]);
  expect(pairs({ difficulty: 'medium' })).toEqual([0, 1]);
  expect(pairs({ difficulty: 'hard', suspects: 8 })).toEqual([1, 2]);
});

test('of all the boards whose objects suit their lines, only the plan can be carried out', () => {
  for (const mystery of casesOf({ difficulty: 'hard', suspects: 9 })) {
    const { notes } = mystery;
    const suiting = ({ from }) => range(9).filter((note) => notes[note].purpose === notes[from].purpose);
    const boards = choices(notes.map(({ needs }) => choices(needs.map(suiting))));
    expect(boards.length).toBeGreaterThanOrEqual(4);
    expect(boards.filter(canBeCarriedOut)).toEqual([planOf(mystery)]);
  }
});

test('two pairs that are each fair can together give a second answer', () => {
  const chain = [[], [0], [1], [2], [3], [4], [5], [6]];
  expect(
    [[...'abcdafg'], [...'abcdefc'], [...'abcdafc']].map((purposes) => hasRival(chain, purposes)),
  ).toEqual([false, false, true]);
});

test('the hint says why a twin will not do', () => {
  const mystery = caseFor('twins', { budget: { difficulty: 'hard', suspects: 5 } });
  const { before } = solvingWalk(mystery).steps.find(({ action }) => action.kind === 'board');
  const plan = planOf(mystery);
  const reasons = plan.flatMap((suppliers, note) =>
    suppliers.flatMap((_, line) =>
      hintFor(mystery, before, plan.with(note, suppliers.with(line, null))).steps[2].lines.slice(1),
    ),
  );
  expect(
    [...new Set(reasons.map((line) => /would serve too, but (could not|then nothing)/.exec(line)[1]))].sort(),
  ).toEqual(['could not', 'then nothing']);
});

test('a setting with one object for each means still gives a hard case', () => {
  const setting = plainSetting();
  setting.errands.forEach((errand, at) => (errand.object = setting.errands[at % 15].object));
  expect(pairsIn(caseFor('lone', { setting, budget: { difficulty: 'hard' } }))).toBe(0);
});
