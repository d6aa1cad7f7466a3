import { symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readGame } from '../../src/cli/read-game';
import { type Files, chapter, makeGame, png, say, sealwax, writeFiles } from '../support/game';
import { errorsOf, read, story } from './support';

const one = chapter({ a: say('x') });
const regex = (check) => ({
  type: 'text-input',
  responses: [{ check: { type: 'regex', ...check }, action: { type: 'goto', goto: 'a' } }],
});
const click = (colour, map = png(4, 4, () => 0xff0000)) =>
  story(
    {
      a: {
        type: 'click-image-input',
        image: 'i.png',
        clickMap: 'm.png',
        clickActions: { [colour]: { type: 'goto', goto: 'a' } },
      },
    },
    { 'i.png': png(8, 8), 'm.png': map },
  );
const underlined = ({ excerpt }) => {
  const [line, marks] = excerpt.split('\n');
  return line.slice(marks.indexOf('^'), marks.length);
};

test.each<[string, Files, string, RegExp, string]>([
  ['a stray word', { 'a.puzzle.json': '{"LISTEN": oops}' }, 'syntax', /not valid JSON/, 'oops'],
  ['curly quotes', { 'a.puzzle.json': '{“LISTEN”: 1}' }, 'syntax', /straight double quotes/, '“LISTEN”'],
  ['a no-break space', { 'a.puzzle.json': '{\u00a0"LISTEN": 1}' }, 'syntax', /U\+00A0/, '\u00a0'],
  ['a Markdown fence', { 'a.puzzle.json': '```json\n{}\n```' }, 'syntax', /Markdown/, '```json'],
  ['an empty title', story({ a: say('x') }, { 'game.json': { title: ' ' } }), 'shape', /not be empty/, '" "'],
  ['a misspelt type', story({ a: { type: 'htlm' } }), 'shape', /Did you mean "html"/, '"htlm"'],
  ['a missing field', story({ a: { type: 'goto' } }), 'shape', /"goto" is missing/, '"a"'],
  [
    'a wrong kind of value',
    story({ a: { type: 'options', options: 'x' } }),
    'shape',
    /should be a list/,
    '"x"',
  ],
  [
    'a link to no node',
    story({ a: say('x', 'celar'), cellar: say('y') }),
    'unknown-node',
    /Did you mean "cellar"/,
    '"celar"',
  ],
  [
    'a start that is no node',
    { 'a.puzzle.json': { LISTEN: { ...one, startNode: 7 } } },
    'unknown-node',
    /"7"/,
    '7',
  ],
  [
    'a missing asset',
    story({ a: say('<img src="mapp.png">') }, { 'map.png': png(1, 1) }),
    'missing-asset',
    /"map.png"/,
    'mapp.png',
  ],
  [
    'a remote picture',
    story({ a: say('<img src="https://example.org/a.png">') }),
    'remote-asset',
    /offline/,
    'https://example.org/a.png',
  ],
  [
    'an asset above the game',
    story({ a: say('<img src="../a.png">') }, { '../a.png': png(1, 1) }),
    'asset-outside',
    /outside/,
    '../a.png',
  ],
  ['an absolute path', story({ a: say('<img src="/art/a.png">') }), 'asset-outside', /outside/, '/art/a.png'],
  [
    'a source as an asset',
    story({ a: say('<a href="game.json">x</a>') }),
    'asset-is-source',
    /source file/,
    'game.json',
  ],
  ['a script', story({ a: say('<p>x</p><script>go()</script>') }), 'script', /<script>/, '<script'],
  ['a handler', story({ a: say('<p onclick="go()">x</p>') }), 'script', /onclick/, 'onclick'],
  [
    'a script in an address',
    story({ a: say('<a href=" Java&#9;Script:go()">x</a>') }),
    'script',
    /javascript:/,
    'href',
  ],
  ['a frame', story({ a: say('<iframe srcdoc="x"></iframe>') }), 'script', /iframe/, '<iframe'],
  [
    'an endless loop',
    story({ a: say('x', 'b'), b: { type: 'goto', goto: 'a' } }),
    'endless-loop',
    /a → b → a/,
    '"a"',
  ],
  ['an invalid regex', story({ a: regex({ regex: '(a' }) }), 'invalid-regex', /unterminated group/, '"(a"'],
  ['a short code', { 'a.puzzle.json': { CAT: one } }, 'invalid-code', /6 letters/, '"CAT"'],
  [
    'a code in two files',
    { 'a.puzzle.json': { LISTEN: one }, 'b.puzzle.json': { listen: one } },
    'duplicate-code',
    /a.puzzle.json:2:3/,
    '"listen"',
  ],
  [
    'an alias that is a code',
    { 'a.puzzle.json': { LISTEN: one, SILENT: { ...one, aliases: ['Listen'] } } },
    'duplicate-code',
    /LISTEN/,
    '"Listen"',
  ],
  [
    'a code twice in a file',
    { 'a.puzzle.json': `{"LISTEN": ${JSON.stringify(one)},\n"LISTEN": {}}` },
    'duplicate-code',
    /twice/,
    '"LISTEN"',
  ],
  [
    'a node id twice',
    {
      'a.puzzle.json':
        '{"LISTEN": {"startNode": 1, "nodes": {"1": {"type": "html", "content": ""},\n"1": {}}}}',
    },
    'duplicate-node',
    /two nodes/,
    '"1"',
  ],
  [
    'a time with no offset',
    { 'a.puzzle.json': { LISTEN: { ...one, releaseAt: '2027-03-14T19:00' } } },
    'shape',
    /UTC offset/,
    '"2027-03-14T19:00"',
  ],
  [
    'an impossible date',
    { 'a.puzzle.json': { LISTEN: { ...one, releaseAt: '2027-02-30T19:00Z' } } },
    'shape',
    /real date/,
    '"2027-02-30T19:00Z"',
  ],
  ['a colour that is not in the map', click('#00FF00'), 'click-colour', /No pixel/, '"#00FF00"'],
  [
    'a map of another shape',
    click(
      '#f00',
      png(8, 4, () => 0xff0000),
    ),
    'click-map-shape',
    /8 × 4/,
    '"m.png"',
  ],
  ['a map that is no PNG', click('#f00', Buffer.from('JFIF')), 'click-map', /PNG/, '"m.png"'],
  [
    'an id that is not random hex',
    story({ a: say('x') }, { 'game.json': { id: 'my-game' } }),
    'shape',
    /32 random hex/,
    '"my-game"',
  ],
  ...['red}', 'burgundy', '#8a1c245'].map((wax) => [
    `${wax} as a colour`,
    story({ a: say('x') }, { 'game.json': { colours: { wax, text: 'Crimson', accent: 'rgb(1 2 3)' } } }),
    'shape',
    /CSS colour/,
    `"${wax}"`,
  ]),
  [
    'a public chapter that is not there',
    story({ a: say('x') }, { 'game.json': { public: ['LISTEM'] } }),
    'unknown-chapter',
    /"LISTEN"/,
    '"LISTEM"',
  ],
])('%s is an error at its place', async (_, files, rule, message, place) => {
  const errors = await errorsOf(files);
  expect(errors).toMatchObject([{ rule, message: expect.stringMatching(message) }]);
  expect(underlined(errors[0])).toBe(place);
});

test.each([
  ['UTF-16', Buffer.from('\ufeff{}', 'utf16le')],
  ['UTF-16 with no mark', Buffer.from('{}', 'utf16le')],
  ['Windows-1252', Buffer.from('{"é": 1}', 'latin1')],
])('a file in %s is refused by name', async (_, bytes) => {
  expect(await errorsOf({ 'a.puzzle.json': bytes })).toMatchObject([
    { message: expect.stringContaining('not UTF-8') },
  ]);
});

test('a link that leaves the game is outside it', async () => {
  const dir = makeGame(story({ a: say('<img src="a.png">') }));
  writeFiles(dirname(dir), { 'private.png': png(1, 1) });
  symlinkSync(join(dirname(dir), 'private.png'), join(dir, 'a.png'));
  expect((await readGame(dir)).problems).toMatchObject([{ rule: 'asset-outside' }]);
});

test('an unknown field is a warning that suggests the nearest one', async () => {
  const { problems, game } = await read(story({ a: { type: 'html', content: 'x', gotoo: 'a' } }));
  expect(problems).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('Did you mean "goto"?') },
  ]);
  expect(game.chapters).toHaveLength(1);
});

test('a node that nothing links to never fails a build, whatever is wrong with it', async () => {
  const offcuts = {
    b: say('<img src="gone.png">', 'nowhere'),
    c: { type: 'what' },
    d: say('x', 'd'),
    e: say('<script></script>'),
  };
  const { problems, game } = await read(story({ a: say('x'), ...offcuts }));
  expect(new Set(problems.map(({ severity }) => severity))).toEqual(new Set(['warning']));
  expect(JSON.stringify(game.chapters[0].content)).not.toMatch(/script|gone|-1/);
});

test('a build reports all problems in one run, with no stack trace', async () => {
  const dir = makeGame({
    'a.puzzle.json':
      '{\r\n  "LISTEN": { "startNode": 1, "nodes": {\r\n    "1": { "type": "goto", "goto": "celar" }\r\n    "cellar": { "type": "html", "content": "<img src=x.png>" } } } }',
    'b.puzzle.json': '{ "SILENT": ',
    'c.puzzle.json': { LISTEN: one },
  });
  const { status, stderr } = await sealwax(['build'], dirname(dir));
  expect(status).toBe(1);
  expect(stderr).toContain(
    [
      'puzzles/a.puzzle.json:3:36  error  "goto" points to "celar", which is not a node of LISTEN. Did you mean "cellar"? [unknown-node]',
      '  3 |     "1": { "type": "goto", "goto": "celar" }',
      '    |                                    ^^^^^^^',
    ].join('\n'),
  );
  expect(stderr.match(/(?<=\[)[a-z-]+(?=\]$)/gm)).toEqual([
    'unknown-node',
    'syntax',
    'missing-asset',
    'syntax',
    'duplicate-code',
  ]);
  expect(stderr).not.toMatch(/^\s+at /m);
});
