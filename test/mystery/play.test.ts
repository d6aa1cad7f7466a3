import fc from 'fast-check';
import {
  accusationOpen,
  attempt,
  boxStatus,
  define,
  explain,
  held,
  hintFor,
  hintStepsShown,
  markCarriers,
  mergeMoves,
  planRows,
  replay,
  roomStatus,
  shiftLetters,
  solvingWalk,
  START,
} from '../../src/mystery/play';
import { range } from '../../src/mystery/play/bits';
import { nextStep } from '../../src/mystery/play/next';
import { caseFor } from './helpers';

const mystery = caseFor('play');
const { steps } = solvingWalk(mystery);
const solution = steps.map(({ action }, index) => ({ ...action, at: 100 * (index + 1) }));
const upTo = (kind) =>
  solution.slice(
    0,
    solution.findIndex((move) => move.kind === kind),
  );
const innocent = (mystery.ending.culprit + 1) % 6;

function play(moves, ...actions) {
  return actions.reduce((all, action) => [...all, attempt(mystery, replay(mystery, all), action, 0)], moves);
}
const wrongConfrontation = () => {
  const right = solution.find(({ kind }) => kind === 'confront');
  return { kind: 'confront', secret: right.secret, suspect: (right.suspect + 1) % 6 };
};

test('a perfect solve wins in par', () => {
  expect(replay(mystery, solution)).toMatchObject({
    outcome: 'solved',
    scored: true,
    strikes: 0,
    moves: mystery.par,
  });
});

test('a lucky guess gets the same strike as a wrong one', () => {
  const outcomes = range(20).flatMap((seed) => {
    const other = caseFor(seed);
    const { before } = solvingWalk(other).steps.find(({ action }) => action.kind === 'confront');
    return held(other, before, 'proof').flatMap(({ secret }) => {
      const suspect = other.suspects.findIndex((one) => one.secret === secret);
      const guess = (who) => attempt(other, before, { kind: 'confront', suspect: who, secret }, 0);
      if (suspect < 0 || !guess(suspect).failed) return [];
      const after = (who) => ({ ...replay(other, [guess(who)], before), history: undefined });
      expect(after(suspect)).toEqual(after((suspect + 1) % 6));
      return after(suspect).strikes;
    });
  });
  expect(outcomes.length).toBeGreaterThan(10);
  expect(new Set(outcomes)).toEqual(new Set([1]));
});

test('three strikes end the scored run, and play goes on', () => {
  const wrong = wrongConfrontation();
  expect(replay(mystery, play(upTo('confront'), wrong, wrong)).scored).toBe(true);
  const moves = [...play(upTo('confront'), wrong, wrong, wrong), ...solution];
  expect(replay(mystery, moves)).toMatchObject({ strikes: 3, scored: false, outcome: 'solved' });
});

test('a wrong accusation ends the scored run', () => {
  const moves = play(upTo('accuse'), { kind: 'accuse', suspect: innocent });
  expect(replay(mystery, moves)).toMatchObject({ scored: false, wronglyAccused: [innocent] });
  expect(replay(mystery, moves).outcome).toBeUndefined();
  expect(replay(mystery, play(moves, { kind: 'giveUp' })).outcome).toBe('givenUp');
});

test('the board is judged whole, and a wrong one costs a move but no strike', () => {
  const board = structuredClone(solution.find(({ kind }) => kind === 'board').board);
  board.at(-1).reverse();
  const [before, after] = [upTo('board'), play(upTo('board'), { kind: 'board', board })].map((moves) =>
    replay(mystery, moves),
  );
  expect(after).toMatchObject({ boardAccepted: false, strikes: 0, moves: before.moves + 1 });
});

test('the accusation waits for every tell', () => {
  const state = replay(mystery, upTo('accuse'));
  const [kind, index] = mystery.finds.find((find) => find.kind === 'tell').at;
  expect(accusationOpen(mystery, state)).toBe(true);
  expect(
    accusationOpen(mystery, {
      ...state,
      opened: { ...state.opened, [kind]: state.opened[kind] & ~(1 << index) },
    }),
  ).toBe(false);
});

test('doors and boxes stay shut until their keys are held', () => {
  const locked = mystery.rooms.findIndex((room) => room.locked);
  const bare = { ...mystery, finds: mystery.finds.filter(({ kind }) => kind !== 'key' && kind !== 'wheel') };
  const state = replay(bare, solution);
  expect([roomStatus(bare, state, locked), boxStatus(bare, state, 0)]).toEqual(['shut', 'shut']);
  const word = ` ${mystery.boxes[0].password.toLowerCase()}`;
  const opened = replay(
    mystery,
    play(upTo('unlock'), { kind: 'unlock', box: 0, word: 'NO' }, { kind: 'unlock', box: 0, word }),
  );
  expect([boxStatus(mystery, opened, 0), opened.strikes]).toEqual(['open', 0]);
});

test('no merge undoes a strike or a wrong accusation', () => {
  const struck = play(upTo('confront'), wrongConfrontation());
  const late = { ...struck.at(-1), at: 1e6 };
  const accused = { kind: 'accuse', suspect: innocent, failed: true, at: 1e6 };
  expect(replay(mystery, mergeMoves(solution, struck))).toMatchObject({ strikes: 1, outcome: 'solved' });
  expect(replay(mystery, mergeMoves(solution, [late, accused]))).toMatchObject({ strikes: 1, scored: false });
  const reordered = solution.map(({ at, ...rest }) => ({ at, ...rest }));
  expect(mergeMoves(solution, struck, reordered)).toEqual(mergeMoves(struck, solution));
});

test('moves that make no sense are ignored', () => {
  const odd = fc.oneof(fc.jsonValue(), fc.integer({ min: -2, max: 40 }));
  const kind = fc.constantFrom('visit', 'unlock', 'confront', 'board', 'accuse', 'constructor');
  const move = fc.record({
    kind,
    at: fc.nat(),
    room: odd,
    box: odd,
    word: odd,
    suspect: odd,
    secret: odd,
    board: odd,
  });
  fc.assert(
    fc.property(fc.nat(solution.length - 2), fc.array(fc.oneof(move, fc.jsonValue())), (done, junk) => {
      const moves = [...solution.slice(0, done), ...mergeMoves(junk), ...solution];
      expect(replay(mystery, moves).outcome).toBe('solved');
    }),
    { seed: 3 },
  );
});

test.each(['gentle', 'medium', 'hard'])(
  'every state that a player can reach in a %s case has a hint that works',
  (difficulty) => {
    for (const seed of range(3)) {
      const small = caseFor(seed, { budget: { suspects: 5, rooms: 5, difficulty } });
      const actions = [
        ...small.rooms.map((_, room) => ({ kind: 'visit', room })),
        ...small.boxes.map(({ password }, box) => ({ kind: 'unlock', box, word: password })),
        ...small.suspects.map(({ secret }, suspect) => ({ kind: 'confront', suspect, secret })),
      ];
      const states = new Map([['', START]]);
      for (const state of states.values()) {
        expect(attempt(small, state, nextStep(small, state).action, 0).failed).toBeUndefined();
        expect(JSON.stringify(hintFor(small, state).steps.map(({ lines }) => lines))).not.toMatch(
          /[{}]|undefined|""|  | \./,
        );
        for (const move of actions.map((action) => attempt(small, state, action, 0))) {
          if (!move || move.failed) continue;
          const next = replay(small, [move], state);
          if (!states.has(JSON.stringify(next.opened))) states.set(JSON.stringify(next.opened), next);
        }
      }
      expect(states.size).toBeGreaterThan(10);
    }
  },
);

test('a hint goes from where to look, to which clues, to the reasoning, in replaceable words', () => {
  const state = replay(mystery, upTo('confront'));
  const { suspect, secret } = nextStep(mystery, state).action;
  const {
    topic,
    steps: [where, which, how],
  } = hintFor(mystery, state, [], { 'hint.confront.1': 'Wer ist {secret}?' });
  expect(where.lines).toEqual([`Wer ist ${mystery.secrets[secret].epithet}?`]);
  expect(held(mystery, state, 'clue').map(({ index }) => index)).toEqual(expect.arrayContaining(which.finds));
  expect(which.finds.length).toBeGreaterThan(1);
  expect(how.lines.at(-1)).toContain(mystery.suspects[suspect].short);
  expect(hintStepsShown(replay(mystery, [{ kind: 'hint', topic, step: 2, at: 1 }], state), topic)).toBe(2);
});

test('no turn of the wheel shows a password, and the hint gives the letters that the right turn shows', () => {
  for (const seed of range(40)) {
    const other = caseFor(seed);
    const [{ scrambled, key, password }] = other.boxes;
    const readings = range(26).map((turn) => shiftLetters(scrambled, turn));
    expect(readings).not.toContain(password);
    const letters = readings.find((_, turn) => shiftLetters(key[0], turn) === key[1]);
    expect([...letters].sort()).toEqual([...password].sort());
    const { before } = solvingWalk(other).steps.find(({ action }) => action.kind === 'unlock');
    expect(hintFor(other, before).steps[1].lines[0]).toContain([...letters].join(' '));
  }
});

test('the board’s hint is about the first line that the player has wrong', () => {
  const draft = structuredClone(solution.find(({ kind }) => kind === 'board').board);
  draft.at(-1)[1] = null;
  const {
    steps: [where],
  } = hintFor(mystery, replay(mystery, upTo('board')), draft);
  expect(where.lines[0]).toContain(mystery.notes.at(-1).needs[1].text);
});

test('each proof in the explanation ends by naming its suspect', () => {
  for (const seed of range(60)) {
    const other = caseFor(seed, { budget: { difficulty: ['gentle', 'medium', 'hard'][seed % 3] } });
    const { secrets, culprit } = explain(other);
    expect(secrets).toHaveLength(6);
    for (const { suspect, lines } of secrets) expect(lines.at(-1)).toContain(other.suspects[suspect].short);
    expect(culprit.at(-1).endsWith(`That leaves ${other.suspects[other.ending.culprit].short}.`)).toBe(true);
  }
});

test('the explanation argues nothing twice, and all that it recalls is true', () => {
  let recalled = 0;
  for (const seed of range(60)) {
    const other = caseFor(seed, { budget: { difficulty: ['gentle', 'medium', 'hard'][seed % 3] } });
    const lines = explain(other).secrets.flatMap((part) => part.lines);
    const argued = lines.filter((line) => !line.startsWith('From the above'));
    expect(argued).toEqual([...new Set(argued)]);
    expect(lines.join('\n')).not.toMatch(
      /So (.+) can only be the [\w -]+(?<! or .*)\.\nOnly one secret is left for \1\./,
    );
    for (const line of lines) {
      const [, subject, candidates] = /^From the above, (.+) can only be (.+)\.$/.exec(line) ?? [];
      for (const { short, secret } of other.suspects) {
        const names = [short, other.secrets[secret].epithet];
        if (!names.includes(subject)) continue;
        expect(candidates).toContain(names.find((name) => name !== subject));
        recalled++;
      }
    }
  }
  expect(recalled).toBeGreaterThan(20);
});

test('the explanation says which trait links two secrets, and whom confessions rule out', () => {
  const seen = { has: 0, lacks: 0, confessed: 0 };
  for (const seed of range(40)) {
    const other = caseFor(seed);
    const { secrets } = explain(other);
    secrets.forEach(({ lines }, at) => {
      for (const line of lines) {
        const [, people, lacks, has] =
          /We know that .+ is (.+), and so (not someone who )?(.+?)\. So/.exec(line) ?? [];
        for (const name of people?.split(/, | or /) ?? []) {
          const { traits } = [...other.suspects, other.victim].find(({ short }) => short === name);
          expect(traits.some((trait) => other.traits[trait].has === has)).toBe(!lacks);
          seen[lacks ? 'lacks' : 'has']++;
        }
        const confessed = secrets
          .slice(0, at)
          .map(({ suspect }) => other.suspects[suspect])
          .flatMap(({ short, secret }) => [short, other.secrets[secret].epithet]);
        for (const name of /confessions rule out (.+?)\.(?: So|$)/.exec(line)?.[1].split(/, | and /) ?? []) {
          expect(confessed).toContain(name);
          seen.confessed++;
        }
      }
    });
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
});

test('marks pass down the plan, which is drawn with suppliers above', () => {
  const notes = [[], [0], [1], [], [2, 3]].map((from) => ({ needs: from.map((note) => ({ from: note })) }));
  expect([0, 2, 3].map((note) => markCarriers({ notes }, note))).toEqual([[0, 1, 2], [2], [3]]);
  expect(planRows({ notes })).toEqual([[0], [1], [2, 3], [4]]);
});

test('a trait’s definition lists just those who have it, the victim included', () => {
  const text = define(mystery, ['trait', 0]);
  for (const { short, traits } of [...mystery.suspects, mystery.victim])
    expect(text.includes(short)).toBe(traits.includes(0));
});
