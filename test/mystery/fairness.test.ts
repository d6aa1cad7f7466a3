import { measureFairness } from '../../bench/fairness';
import { budgetOf, checkFairness } from '../../src/mystery';
import { checkEndings } from '../../src/mystery/fairness/culprit';
import { planShape } from '../../src/mystery/fairness/plan';
import { range } from '../../src/mystery/play/bits';
import { answeringYes } from '../../src/mystery/play/evidence';
import * as rules from '../../src/mystery/play/rules';
import { growPlan } from '../../src/mystery/rules/plan';
import { streamFor } from '../../src/mystery/generate';
import { caseFor, keyFor } from './helpers';

jest.mock('../../src/mystery/play/rules', () => {
  const actual = jest.requireActual('../../src/mystery/play/rules');
  return { ...actual, attempt: jest.fn(actual.attempt) };
});

const fair = caseFor('fairness');
const first = (mystery, kind) => mystery.finds.find((find) => find.kind === kind);
const all = (mystery, kind) => mystery.finds.filter((find) => find.kind === kind);
const drop = (mystery, find) => mystery.finds.splice(mystery.finds.indexOf(find), 1);
const setPlan = (mystery, plan) =>
  mystery.notes.forEach((note, index) => (note.needs = plan[index].map((from) => ({ text: 'Help.', from }))));
const faults = (mystery, budget?) =>
  checkFairness(mystery, budget).map(({ criterion, counterexample }) => `${criterion}: ${counterexample}`);

test('a generated case passes', () => expect(faults(fair, budgetOf({}))).toEqual([]));

test.each([
  ['a key behind its own door', /^F1: The key/, (c) => (first(c, 'key').at = ['room', first(c, 'key').room])],
  ['a wheel in its own box', /^F1: The wheel/, (c) => (first(c, 'wheel').at = ['box', 0])],
  [
    'two suspects who hold each other’s proofs',
    /^F1: The proof/,
    (c) =>
      [0, 1].forEach(
        (who) =>
          (all(c, 'proof').find(({ secret }) => secret === c.suspects[who].secret).at = ['suspect', 1 - who]),
      ),
  ],
  [
    'a room with no way in',
    /^F2: Room 3/,
    (c) => (c.passages = c.passages.filter((ends) => !ends.includes(2))),
  ],
  ['a clue that is nowhere', /^F2: The clue/, (c) => (first(c, 'clue').at = ['room', 20])],
  [
    'tells that need no plan',
    /^F2: The tells name/,
    (c) => {
      c.suspects.forEach((suspect, who) => (suspect.traits = range(3).filter((trait) => who & (1 << trait))));
      all(c, 'tell').forEach((tell, index) => (tell.question = ['trait', index % 3]));
    },
  ],
  [
    'a tell too few',
    /^F3: No tell separates/,
    (c) =>
      all(c, 'tell')
        .slice(2)
        .forEach((tell) => drop(c, tell)),
  ],
  [
    'a tell that lies',
    /^F3: The tells fit/,
    (c) => all(c, 'tell').forEach((tell) => (tell.answer = !tell.answer)),
  ],
  ['another culprit', /^F3: The tells fit/, (c) => (c.ending.culprit = (c.ending.culprit + 1) % 6)],
  [
    'a tell that singles somebody out',
    /^F3: Tell 1 has fewer/,
    (c) => {
      c.suspects.forEach((suspect, who) => (suspect.traits = who ? [] : [0]));
      first(c, 'tell').question = ['trait', 0];
    },
  ],
  [
    'two visible tells',
    /^F3: More than one/,
    (c) => all(c, 'tell').forEach((tell, index) => (tell.question = ['trait', index % 3])),
  ],
  ['no clues', /^F4: With 0 of 6/, (c) => all(c, 'clue').forEach((clue) => drop(c, clue))],
  ['a plan in one line', /^Plan: The plan is 1 wide/, (c) => setPlan(c, [[], [0], [1], [2], [3], [4], [5]])],
  ['a flat plan', /^Plan: .* 2 high/, (c) => setPlan(c, [[], [], [], [0], [1], [2], [3, 4, 5]])],
  ['a plan in a circle', /^Plan: .* until its own/, (c) => setPlan(c, [[2], [0], [1], [], [3], [4], [2, 5]])],
  ['an errand for nothing', /^Plan: Nothing needs/, (c) => setPlan(c, [[], [0], [1], [], [3], [4], [5]])],
  ['a need that nothing meets', /^Plan: .* no other note/, (c) => (c.notes[6].needs[0].from = 9)],
  [
    'a board with two answers',
    /^Plan: .* two answers/,
    (c) => {
      const [one, other] = c.notes[6].needs;
      c.notes[one.from].purpose = c.notes[other.from].purpose;
    },
  ],
  ['an object that is left twice', /^Plan: .* same object/, (c) => (c.notes[1].object = c.notes[0].object)],
  ['a door with no key', /^Coherence: 0 things open room/, (c) => drop(c, first(c, 'key'))],
  ['a key with no door', /^Coherence: There is a key/, (c) => delete c.rooms[first(c, 'key').room].locked],
  [
    'a secret with two owners',
    /^Coherence: The secrets/,
    (c) => (c.suspects[0].secret = c.suspects[1].secret),
  ],
  [
    'no proof of the victim’s secret',
    /^Coherence: The 7 secrets/,
    (c) =>
      drop(
        c,
        all(c, 'proof').find(({ secret }) => c.suspects.every((suspect) => suspect.secret !== secret)),
      ),
  ],
  [
    'a false clue',
    /^Coherence: The clue .* is false/,
    (c) => (first(c, 'clue').claim = { kind: 'exclusion', person: 0, secret: c.suspects[0].secret }),
  ],
  [
    'a clue in other words',
    /^Coherence: The clue .* does not say/,
    (c) => (first(c, 'clue').sentence = first(c, 'tell').sentence),
  ],
  [
    'a secret that is renamed',
    /^Coherence: The clue .* does not say/,
    (c) => c.secrets.forEach((secret) => (secret.epithet += 's')),
  ],
  ['a proof named as a key', /^Coherence: .* named as a key/, (c) => (first(c, 'proof').name = 'a red key')],
  [
    'a silent witness',
    /^Coherence: .* nothing to say/,
    (c) => all(c, 'clue').forEach((clue) => delete clue.witness),
  ],
  [
    'a cipher that does not work',
    /^Coherence: The wheel of box/,
    (c) => (c.boxes[0].scrambled = c.boxes[0].password),
  ],
  ['two people of one name', /^Coherence: Two people/, (c) => (c.victim.short = c.suspects[0].short)],
  ['an empty slot', /^Coherence: The text at opening.0/, (c) => (c.opening[0] = 'Good evening, {who}.')],
  ['an empty text', /^Coherence: The text at suspects.1.admission/, (c) => (c.suspects[1].admission = '')],
])('a case with %s fails', (_, fault, spoil) => {
  const mystery = structuredClone(fair);
  spoil(mystery);
  expect(faults(mystery)).toContainEqual(expect.stringMatching(fault));
});

test.each([
  ['suspects', 7],
  ['rooms', 9],
  ['depth', 2],
  ['herrings', 3],
  ['minigames', 0],
  ['doors', 2],
  ['witnesses', 0],
  ['difficulty', 'gentle'],
  ['difficulty', 'hard'],
])('a case fails a budget whose %s is %s', (name, value) => {
  expect(faults(fair, { ...budgetOf({}), [name]: value })).toEqual([
    expect.stringContaining(`Budget: "${name}" is ${value}`),
  ]);
});

test('rules of play that hear an early accusation fail F4', () => {
  jest.mocked(rules.attempt).mockImplementationOnce((_mystery, _state, action) => ({ ...action, at: 1 }));
  expect(faults(fair)).toEqual([expect.stringMatching(/^F4: An accusation is heard/)]);
});

test('endings that differ in more than the tells and the epilogue fail F3', () => {
  const endings = range(6).map((culprit) => {
    const mystery = structuredClone(fair);
    mystery.ending.culprit = culprit;
    for (const tell of all(mystery, 'tell'))
      tell.answer = Boolean(answeringYes(mystery, tell.question) & (1 << culprit));
    return mystery;
  });
  expect([...checkEndings(endings)]).toEqual([]);
  endings[2].suspects[2].greeting = 'You cannot prove a thing.';
  expect([...checkEndings(endings)]).toEqual([
    { criterion: 'F3', counterexample: expect.stringContaining('suspect 3') },
  ]);
});

test('the plan in a case has the width and height of the order that the grammar recorded', () => {
  for (const seed of range(100)) {
    const { plan, width, height } = growPlan(5 + (seed % 8), streamFor(keyFor(seed), 'plan'));
    expect(planShape(plan)).toEqual({ width, height });
  }
});

test('bots do no better than chance, leaky generators are caught, and guessing fails', () => {
  expect(measureFairness(160).filter(({ ok }) => !ok)).toEqual([]);
});
