// Slips that leave a game valid, and would otherwise be found by its players.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Files, chapter, makeGame, say, sealwax } from '../support/game';
import { read, story } from './support';

const one = chapter({ a: say('x') });
const asking = (check: object) =>
  story({ a: { type: 'text-input', responses: [{ check, action: { type: 'message', message: 'Yes.' } }] } });
const withNumber = (written: string) => ({
  'a.puzzle.json': JSON.stringify(asking({ type: 'string', string: '?' })['a.puzzle.json']).replace(
    '"?"',
    written,
  ),
});
const withStrings = (strings: object) => story({ a: say('x') }, { 'game.json': { strings } });
const linking = (code: string) => story({ a: say(`<a href='#code=${code}'>On</a>`) });

test.each<[string, Files, string, RegExp]>([
  ['a single backslash before b', asking({ type: 'regex', regex: '\bwax\b' }), 'unlikely-check', /backspace/],
  ['a regex between slashes', asking({ type: 'regex', regex: '/wax/i' }), 'unlikely-check', /slashes/],
  ['a blank answer', asking({ type: 'string', string: ' ' }), 'unlikely-check', /blank/],
  ['a number that loses a zero', withNumber('1.10'), 'number-changed', /read as 1\.1\./],
  [
    'a number that loses digits',
    withNumber('12345678901234567891'),
    'number-changed',
    /read as 12345678901234567000/,
  ],
  ['a number that starts with zero', withNumber('007'), 'syntax', /can't start with 0/],
  ['a translated slot', withStrings({ wrongCode: '{código} no' }), 'unknown-slot', /which has \{code\}/],
  ['a link to no chapter', linking('LISTNE'), 'unknown-code', /Did you mean "LISTEN"/],
  [
    'a file without .puzzle',
    story({ a: say('x') }, { 'two.json': { SECOND: one } }),
    'unread-file',
    /two\.json/,
  ],
  [
    'a file with .txt',
    story({ a: say('x') }, { 'b.puzzle.json.txt': { SECOND: one } }),
    'unread-file',
    /txt/,
  ],
  [
    'a field like none',
    story({ a: { ...say('x'), next: 'a' } }),
    'unknown-field',
    /"type", "content", "goto"/,
  ],
  [
    'a flag as a word',
    story({ a: { type: 'set-flag', flag: 'key', goto: 'a' } }),
    'shape',
    /"type", "key"\.$/,
  ],
  [
    'a time without its offset, which is no slip for the example',
    { 'a.puzzle.json': { LISTEN: { ...one, releaseAt: '2027-03-21T19:00' } } },
    'shape',
    /such as "2027-03-14T19:00\+01:00"\.$/,
  ],
])('%s is pointed out', async (_, files, rule, message) => {
  expect((await read(files)).problems).toMatchObject([{ rule, message: expect.stringMatching(message) }]);
});

test.each<[string, Files]>([
  ['the edge of a word', asking({ type: 'regex', regex: '\\bwax\\b' })],
  ['slashes with an example', asking({ type: 'regex', regex: '/usr/', example: '/usr/bin' })],
  ['a fraction', withNumber('1.5')],
  ['a slot that is left out', withStrings({ wrongCode: 'No.' })],
  ['a link in lower case', linking('listen')],
  ['other JSON', story({ a: say('x') }, { 'tsconfig.json': {}, '_old.json': { SECOND: one } })],
])('%s passes', async (_, files) => {
  expect((await read(files)).problems).toEqual([]);
});

test('the folder above a game is not built as another game', async () => {
  const root = dirname(makeGame(story({ a: say('x') })));
  const { status, stderr } = await sealwax(['build', '.'], root);
  expect([status, stderr]).toEqual([1, expect.stringContaining('[game-folder]')]);
  expect(existsSync(join(root, 'game.json'))).toBe(false);
});
