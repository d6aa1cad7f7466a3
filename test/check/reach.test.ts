import { checkGame } from '../../src/check';
import { walkthrough } from '../../src/check/walkthrough';
import { chapter, say } from '../support/game';
import { END, WIN, ask, branch, check, menu, option, regex, set, times } from './helpers';

const one = (nodes) => check({ QWXZJK: chapter(nodes) });
const codeOf = (at: number) => `QQQQ${String.fromCharCode(65 + Math.floor(at / 26), 65 + (at % 26))}`;

test('dead ends, decoys and penalties are no fault', () => {
  const penalty = { type: 'penalty-kick-to-start', content: 'No.', delay: 10 };
  expect(one({ start: menu(['end', 'decoy', 'penalty']), end: END, decoy: ask(), penalty }).found).toEqual(
    [],
  );
});

test('a key behind its own lock', () => {
  const { found, problems } = one({
    start: menu(['hall']),
    hall: menu(['start', option('vault', { show: 'key' })]),
    vault: set('key', 'win'),
    win: WIN,
  });
  expect(found).toEqual([
    'unreachable-completion win',
    'unreachable-ending win',
    'unreachable-node vault',
    'unreachable-option hall',
  ]);
  expect(problems[0]).toMatchObject({
    chapter: 'QWXZJK',
    line: 21,
    message:
      'The option "To vault" is never on offer. It shows when the local flag "key" is set, which is never so at "hall". ' +
      'Shortest play that gets there: choose "To hall".',
  });
});

const bothOf = (a: string, b: string) => ({
  door: branch(a, 'inner', 'out'),
  inner: branch(b, 'both', 'out'),
  both: END,
  out: END,
});

test('going back restores local flags, so two can exclude each other', () => {
  const { found, messages } = one({
    start: menu(['left', 'right']),
    left: set('a', 'door'),
    right: set('b', 'door'),
    ...bothOf('a', 'b'),
  });
  expect(found).toEqual(['unreachable-ending both']);
  expect(messages).toContain('"inner" leads to it when the local flag "b" is set, which is never so there.');
});

describe('global flags', () => {
  const choice = (once?: string) =>
    chapter({
      start: menu([option('left', { once }), option('right', { once })]),
      left: set('A', 'end'),
      right: set('B', 'end'),
      end: END,
    });

  test('outlast going back, so both branches count', () => {
    expect(check({ FINALE: chapter(bothOf('A', 'B')), CHOICE: choice('chose') }).found).toEqual([]);
  });

  test('exclude each other when the choice is itself global, and what depends on that goes too', () => {
    const { found } = check({
      EPILOG: chapter({ start: branch('C', 'win', 'end'), win: WIN, end: END }),
      FINALE: chapter({ ...bothOf('A', 'B'), both: set('C', 'out') }),
      CHOICE: choice('Chose'),
    });
    expect(found).toEqual(['unreachable-completion win', 'unreachable-ending win', 'unreachable-node both']);
  });

  test('can lock two chapters behind each other', () => {
    const needs = (key, gives) =>
      chapter({ start: branch(key, `give${gives}`, 'end'), [`give${gives}`]: set(gives, 'end'), end: END });
    expect(check({ AAAAAA: needs('A', 'B'), BBBBBB: needs('B', 'A') }).found).toEqual([
      'unreachable-node giveA',
      'unreachable-node giveB',
    ]);
  });

  test('are seen on starting again, and can change while a chapter waits', () => {
    expect(
      one({ start: branch('Seen', 'again', 'first'), first: set('Seen', 'end'), again: END, end: END }).found,
    ).toEqual([]);
    const waiting = chapter({
      start: branch('A', 'end', 'wait'),
      wait: menu([option('win', { show: 'A' }), 'end']),
      win: WIN,
      end: END,
    });
    const { found, game } = check({ WAITER: waiting, CHOICE: choice() });
    expect(found).toEqual([]);
    expect(walkthrough(game)[0]).toMatchObject({
      goal: 'completion',
      errands: [{ flag: 'A', value: true, code: 'CHOICE', steps: [{ index: 0 }] }],
    });
  });

  describe('that must change in a particular order', () => {
    // The option shows only to someone who came in before B was set, and setting it means going back out.
    const early = (wait: object[]) => ({
      start: menu(['gate', 'side']),
      gate: branch('B', 'end', 'wait'),
      wait: menu([option('win', { show: 'B' }), ...wait]),
      side: set('B', 'end'),
      win: WIN,
      end: END,
    });

    test('are ruled out where one player cannot be in both places', () => {
      expect(one(early([option('end')])).found).toEqual([
        'unreachable-completion win',
        'unreachable-ending win',
        'unreachable-option wait',
      ]);
    });

    test('are undecided, and not passed, where the plays never run out', () => {
      expect(one(early([option('wait')])).found).toEqual([expect.stringMatching(/^undecided /)]);
    });

    test('are confirmed where only going back gets there', () => {
      expect(one(early([option('side')])).found).toEqual([]);
      expect(one(early([option('start')])).found).toEqual([]);
    });

    test('report no loop that only two players could reach', () => {
      const nodes = { ...early([option('end')]), win: branch('B', 'win', 'end') };
      expect(one(nodes).found).toEqual(['unreachable-node win', 'unreachable-option wait']);
    });

    test('are confirmed where thirty other chapters must be played while one waits', () => {
      const errands = times(30, (at) => [
        codeOf(at),
        chapter({ ask: ask(['yes', 'done']), done: set(`Done${at}`, 'end'), end: END }),
      ]);
      const waiter = chapter({
        start: branch('Done0', 'end', 'wait'),
        wait: ask(['now', 'n0']),
        ...Object.fromEntries(times(30, (at) => [`n${at}`, branch(`Done${at}`, `n${at + 1}`, 'end')])),
        n30: WIN,
        end: END,
      });
      expect(check({ WAITER: waiter, ...Object.fromEntries(errands) }).found).toEqual([]);
    });

    test('get a flag from a case only once', () => {
      const { game } = one({
        start: branch('Solved', 'spend', 'end'),
        spend: set('Solved', 'wait', false),
        wait: menu([option('win', { show: 'Solved' }), 'end']),
        win: WIN,
        end: END,
      });
      const rulesWith = (entries: object[]) =>
        checkGame({
          ...game,
          cases: [{ codes: [{ code: 'COBALT' }], setsFlag: 'Solved', entries }] as any,
        }).map(({ rule }) => rule);
      expect(rulesWith([{}])).toContain('unreachable-completion');
      expect(rulesWith([{}, {}])).toEqual([]);
    });
  });

  test('can come from a generated case, which can also complete the game', () => {
    const { game, found } = one({ start: branch('Solved', 'end', 'sorry'), end: END, sorry: END, win: WIN });
    expect(found).toEqual([
      'flag-never-set start',
      'unreachable-completion win',
      'unreachable-ending end',
      'unreachable-node win',
    ]);
    const cases: any = [{ codes: [{ code: 'COBALT' }], setsFlag: 'Solved', completes: true, entries: [{}] }];
    expect(checkGame({ ...game, cases }).map(({ rule }) => rule)).toEqual(['unreachable-node']);
  });

  test('are given the benefit of the doubt while another chapter is broken', () => {
    const { found } = check({
      FINALE: chapter(bothOf('A', 'B')),
      BROKEN: chapter({ start: say('x', 'nowhere') }),
    });
    expect(found).toEqual(['ERROR unknown-node start']);
  });
});

test('a flag that is never set gets a likely reason', () => {
  const { messages } = one({
    start: set('lantern', 'clear'),
    clear: set('rope', 'pick', false),
    pick: menu([
      'end',
      option('end', { show: 'lantren' }),
      option('end', { show: 'rope' }),
      { ...option('end'), showFlag: { type: 'global', key: 'lantern' } },
    ]),
    end: END,
  });
  expect(messages).toContain(
    '"lantren" is read here, but nothing in QWXZJK sets it. Did you mean "lantern"?',
  );
  expect(messages).toContain('"rope" is read here');
  expect(messages).toContain('A local flag of that name is set, but it is a different flag.');
});

describe('a loop with no input', () => {
  test('is an error when flags keep it going', () => {
    const { found, messages } = one({
      hub: menu([option('look', { once: 'a' })], 'look'),
      look: say('Nothing.', 'hub'),
    });
    expect(found).toEqual(['ERROR endless-loop hub']);
    expect(messages).toContain('look → hub → look. One play that gets there: choose "To look".');
  });

  test('is fine when it sets its own way out', () => {
    expect(one({ start: branch('a', 'end', 'set'), set: set('a', 'start'), end: END }).found).toEqual([]);
  });
});

describe('with 200 flags', () => {
  const hub = (more: object[], fallthrough?: string, once = (at: number) => `took${at}`) => ({
    hub: menu([...times(200, (at) => option(`take${at}`, { once: once(at) })), ...more], fallthrough),
    ...Object.fromEntries(times(200, (at) => [`take${at}`, set(`key${at}`, 'hub')])),
  });
  const locks = (wants: (at: number) => boolean = () => true) => ({
    ...Object.fromEntries(
      times(200, (at) => {
        const ways = [`lock${at + 1}`, `fail${at}`];
        return [
          [
            `lock${at}`,
            branch(`key${(at * 77) % 200}`, ...((wants(at) ? ways : ways.reverse()) as [string, string])),
          ],
          [`fail${at}`, END],
        ];
      }).flat(),
    ),
    lock200: WIN,
  });

  test('an ending that needs all options used is found', () => {
    const { found, game } = one({ ...hub([], 'win'), win: WIN });
    expect(found).toEqual([]);
    expect(walkthrough(game)[0]!.steps).toHaveLength(200);
  });

  test.each([
    ['all of them', () => true, 201],
    ['every other one, and none of the rest', (at) => at % 2 === 0, 101],
  ])('a door that needs %s opens', (_, wants, answers) => {
    const { found, game } = one({ ...hub([option('lock0')]), ...locks(wants) });
    expect(found).toEqual([]);
    expect(walkthrough(game)[0]!.steps).toHaveLength(answers);
  });

  test('a door that needs all of them stays shut if two exclude each other', () => {
    const { found } = one({
      ...hub([option('lock0')], undefined, (at) => (at === 77 || at === 46 ? 'either' : `took${at}`)),
      ...locks(),
    });
    expect(found).toContain('unreachable-completion lock200');
    expect(found).toContain('unreachable-node lock199');
    expect(found.filter((each) => !each.startsWith('unreachable'))).toEqual([]);
  });

  test('a loop that begins only when all are used is found', () => {
    expect(one({ ...hub([], 'again'), again: say('Look again.', 'hub') }).found).toEqual([
      'ERROR endless-loop hub',
    ]);
  });
});

test('what is too hard is called undecided, and nothing is called unreachable', () => {
  // Thirty-one pigeons, each to have a hole of its own, and thirty holes.
  const pigeons = times(31, (at) => [
    `pigeon${at}`,
    menu(times(30, (hole) => option(`pigeon${at + 1}`, { once: `hole${hole}` }))),
  ]);
  const { found, messages } = one({ ...Object.fromEntries(pigeons), pigeon31: WIN });
  expect(found).toEqual([expect.stringMatching(/^undecided /)]);
  expect(messages).toContain('Nothing is proved either way');
});

test.each([
  ['each needing the last', true],
  ['in any order', false],
])('240 chapters, %s, and a finale that needs them all are decided', (_, chained) => {
  const chapters = times(240, (at) => [
    codeOf(at),
    chapter({
      ...(chained && at && { start: branch(`Done${at - 1}`, 'ask', 'end') }),
      ask: ask(['yes', 'done']),
      done: set(`Done${at}`, 'end'),
      end: END,
    }),
  ]);
  const finale = chapter({
    ...Object.fromEntries(times(240, (at) => [`n${at}`, branch(`Done${at}`, `n${at + 1}`, 'end')])),
    n240: WIN,
    end: END,
  });
  expect(check({ FINALE: finale, ...Object.fromEntries(chapters.reverse()) }).found).toEqual([]);
});

test('a walkthrough goes to the furthest ending, and types the example of a regex', () => {
  const { game } = one({
    start: menu(['short', 'riddle']),
    short: END,
    riddle: ask([regex(/cand(le|el)/i, 'A candle'), 'code']),
    code: ask([regex(/^\d{3}-x$/), 'long']),
    long: END,
  });
  expect(walkthrough(game)).toMatchObject([
    { goal: 'ending', last: { id: 'long' }, steps: [{ index: 1 }, { text: 'A candle' }, { text: '000-x' }] },
  ]);
});

test('a walkthrough passes over a refusal that several paths end in, though it comes later', () => {
  const { game } = one({
    start: menu(['rug', 'coat', 'hand']),
    rug: say('Dust.', 'no'),
    coat: say('Lint.', 'noAgain'),
    no: say('Look elsewhere.'),
    noAgain: say('Look elsewhere.'),
    hand: say('A note.'),
  });
  expect(walkthrough(game)[0]!.last.id).toBe('hand');
});
