import fc from 'fast-check';
import { normalisePattern } from '../../src/compile/patterns';
import { normaliseAnswer } from '../../src/story/answers';

const accepts = (pattern, typed, flags = '') =>
  new RegExp(normalisePattern(pattern, flags), flags).test(normaliseAnswer(typed));

test.each([
  ['^it’s$', "it's", 'its'],
  ["^it's$", 'it’s', 'its'],
  ['^it[’`]s$', "it's", 'it-s'],
  ['^it\\u2019s$', "it's", 'its'],
  ['^who？$', 'who?', 'wh'],
  ['^（a）＋$', '(a)+', 'aa'],
  ['^wait…$', 'wait...', 'waiting'],
  ['^wait…?$', 'wait', 'wait..'],
  ['^[ａ-ｃ]+$', 'ａbc', 'd'],
  ['^[a－c]$', '-', 'b'],
  ['^[＾a]$', '^', 'b'],
  ['^cafe\u0301$', 'caf\u00e9', 'cafe'],
  ['^ｶﾞ$', 'ガ', 'カ'],
  ['^red   herring$', 'red  herring', 'redherring'],
  ['^red\u00a0herring $', ' red herring ', 'red herrings'],
  ['red ', 'red', 'reddish'],
  ['^(a)\\1２$', 'aa2', 'a2'],
  ['^東京|🔑$', '🔑', '!!!'],
])('%s accepts %j and not %j', (pattern, good, bad) => {
  for (const flags of ['', 'u'])
    expect([accepts(pattern, good, flags), accepts(pattern, bad, flags)]).toEqual([true, false]);
});

test('a pattern that quotes a text accepts that text', () => {
  const unit = fc.constantFrom(...'ab1 ’“"\'.*?([＊？（［＼｜＄…ﬁ½é東🔑\u00a0\u3000');
  fc.assert(
    fc.property(fc.string({ unit, minLength: 1, maxLength: 8 }), (text) => {
      expect(accepts(`^${text.replace(/[.*?([]/g, '\\$&')}$`, text)).toBe(true);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
