import { chapter } from '../support/game';
import { END, ask, check, regex } from './helpers';

const withChecks = (...checks: (string | object)[]) =>
  check({
    QWXZJK: chapter({
      ask: ask(...checks.map((each): [any, string] => [each instanceof RegExp ? regex(each) : each, 'end'])),
      end: END,
    }),
  });

const exactly = (string: string) => ({ type: 'string', string, isCaseSensitive: true });

test.each([
  ['cat', ' CAT '],
  ['cat', exactly('Cat')],
  [/cat/i, 'black cat'],
  [/^\d+$/, '1984'],
  [/^[a-zA-Z]+$/, 'cat'],
  [/.*/, /\d+/],
  [/\d+/, /\d+/],
  [/cat/i, /black cats?/],
  ['grey', /^grey$/i],
  [/^gr.y$/, /^gr[ae]y$/],
  [/a/, regex(/\w+z/, 'jazz')],
])('%p shadows %p', (first, second) => {
  expect(withChecks(first, second).found).toEqual(['shadowed-response ask']);
});

test.each([
  [exactly('cat'), 'cat'],
  [/cat/, 'cat'],
  ['cat', /cat/],
  [/^cat$/, /cat/],
  [/\bcat\b/, /cat/],
  ['grey', /^gr[ae]y$/],
  ['black cat', /cat/],
  [/^0$/, /^\d$/],
  [/^.$/, 'cat'],
  [/^a$/, /^a+$/],
])('%p leaves room for %p', (first, second) => {
  expect(withChecks(first, second).found).toEqual([]);
});

test('what only a shadowed response leads to is out of reach', () => {
  const { found } = check({
    QWXZJK: chapter({ ask: ask([regex(/cat/i), 'end'], ['cats', 'lost']), end: END, lost: END }),
  });
  expect(found).toEqual(['shadowed-response ask', 'unreachable-ending lost']);
});

test('a regex must pass its example, as a player would type it', () => {
  expect(withChecks(regex(/^it's me$/, ' it’s  me')).found).toEqual([]);
  expect(withChecks(regex(/^candle$/, 'Candle')).found).toEqual(['ERROR regex-example ask']);
});

test.each([
  /^(a+)+$/,
  /^(\w+\s?)*$/,
  /^the answer is (\d|\d\d)+$/i,
  /^(?:x|(ab|a|b)*)c$/,
  /.*a.*a.*a.*a.*a.*b/,
  /^(\w|\d)+$/,
  /^(.*,){12}x/,
  /^([a-z]+)*@/,
  /(?=(я+)+$)/u,
])('%p stalls', (pattern) => {
  expect(withChecks(pattern).found).toEqual(['ERROR regex-stall ask']);
});

test.each([
  /^.*word.*$/,
  /^.*red.*key.*$/i,
  /^(\w+ )*\w+$/,
  /^( +)+$/,
  /(a+)+/,
  /^(a|b)*c$/,
  /^(?=.*one)(?=.*two)(?=.*three)/,
  /^(\w)\1+$/,
  new RegExp('^[\\p{L}--[a-z]]+(x|y)+$', 'v'),
])('%p does not stall on any answer that can be typed', (pattern) => {
  expect(withChecks(pattern).found).toEqual([]);
});

test("a regex that stalls only on the author's own answer is stopped too", () => {
  expect(withChecks(/^(?=q)(?=.z)..(a+)+$/, `qz${'a'.repeat(60)}!`).found).toEqual(['ERROR regex-stall ask']);
});

test('the deepest regex that fits the limit is read, and a longer one is refused', () => {
  const nested = (depth) => new RegExp(`${'('.repeat(depth)}a+${')'.repeat(depth)}`);
  expect(withChecks(nested(499)).found).toEqual([]);
  expect(withChecks(nested(500)).found).toEqual(['ERROR limit ask']);
});
