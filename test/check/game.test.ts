import { join } from 'node:path';
import { summarise } from '../../src/check/summary';
import { looksEnglish } from '../../src/check/guessing';
import { ROOT, chapter, makeGame, png, say, sealwax } from '../support/game';
import { END, ask, check } from './helpers';

const plain = chapter({ end: END });

test('only media that nothing names are unused', () => {
  const picture = png(2, 2);
  const { problems } = check(
    { QWXZJK: chapter({ start: say('<img src="USED.png">') }) },
    {
      'game.json': { cover: 'cover.png' },
      'assets/used.png': picture,
      'assets/cover.png': picture,
      'assets/deep/spare.png': picture,
      'assets/_draft.png': picture,
      'cast.ts': 'export {};',
      'assets/LICENCE.txt': 'Free.',
      'dist/game.html': '',
      'dist/site/parts/preview.png': picture,
    },
  );
  expect(problems).toMatchObject([
    { rule: 'unused-asset', severity: 'warning', file: expect.stringMatching(/spare.png$/) },
  ]);
});

describe('a code in public text', () => {
  const rules = (settings: object, prologue: object = plain) =>
    check(
      { LISTEN: { ...plain, aliases: ['XQZVKW'] }, PROLOG: prologue },
      { 'game.json': { public: ['prolog'], ...settings } },
    ).problems.map(({ rule }) => rule);

  test.each([
    [{ title: 'Listen, Watson' }],
    [{ introduction: ['Welcome.', 'Start with LISTEN.'] }],
    [{ introduction: 'The first code is listen.' }],
    [{ description: 'Try xqzvkw' }],
    [{ strings: { noScript: 'LISTEN' } }],
    [{}, chapter({ start: say('Welcome.', 'next'), next: say('<p><b>LIS</b>TEN</p>') })],
  ])('is found in %j', (settings, prologue = plain) => {
    expect(rules(settings, prologue)).toEqual(['public-code']);
  });

  test.each([
    [{ introduction: 'Listen closely, and listen well.' }],
    [{ title: 'GLISTENING' }],
    [{ title: 'PROLOG' }],
    [{}, chapter({ start: ask(['candle', 'prize']), prize: say('Your code is LISTEN.') })],
  ])('is not imagined in %j', (settings, prologue = plain) => {
    expect(rules(settings, prologue)).toEqual([]);
  });
});

test('words are told from random letters', () => {
  expect(['LISTEN', 'COBALT', 'PUZZLE', 'SPHINX', 'MOONLIGHT'].every(looksEnglish)).toBe(true);
  expect(['QWXZJK', 'HVTRPE', 'AOKFUB', 'MZLEYD'].some(looksEnglish)).toBe(false);
});

test('the summary counts what players read, and times a guesser', () => {
  const { game } = check({
    LISTEN: chapter({ a: say('<h1>A title</h1><p>It’s three—words</p>', 'b'), b: say('東京') }),
    QWXZJK: plain,
    HVTRPE: plain,
  });
  const summary = summarise(game);
  expect(summary).toMatch(/^LISTEN +7 +2 +0\.2 KB {2}A title$/m);
  expect(summary).toMatch(/^All +11 +4 /m);
  expect(summary).toContain(
    '1 of the 3 codes looks like a word, and a word list falls in about 1 minute; 2 of the 3 codes look random, and the first would fall in about 13 days.',
  );
});

test('the summary lists generated chapters where they stand among the files', async () => {
  const define = (fields: string) => `import { defineMystery } from 'sealwax';
    export default defineMystery({ ${fields} });`;
  const game = makeGame({
    '1.puzzle.json': { LISTEN: plain },
    '2.mystery.ts': define(`code: 'COBALT', seed: 'a', title: 'The case'`),
    '3.puzzle.json': { QWXZJK: plain },
    '4.mystery.ts': define(`seed: 'b', title: 'Days', daily: { from: '2099-01-01', to: '2099-01-03' }`),
  });
  const { stdout } = await sealwax(['check', game]);
  expect(stdout).toMatch(
    /^LISTEN .*\nCOBALT +\d,\d+ +- +[\d.]+ KB {2}The case \(generated\)\nQWXZJK .*\n\(daily\)( +-){3} {2}Days \(3 generated cases\)\nAll +\d,\d+ +2 /m,
  );
});

test('the command passes the starter, and prints the summary', async () => {
  const { status, stdout, stderr } = await sealwax(['check', join(ROOT, 'starter')]);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/No problems found[^]*LETTER[^]*Against a guesser/);
});
