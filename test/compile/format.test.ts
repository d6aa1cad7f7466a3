import { chapter, png, say } from '../support/game';
import { compiled, errorsOf, read, story } from './support';
import { regionAt } from '../../src/story/regions';

const CLEAN = `{
"LISTEN": {"startNode": "1", "nodes": {
"1": {"type": "html", "content": "<p>One</p>\\n<p>Two</p>", "goto": "2"},
"2": {"type": "option-input", "options": [{"label": "On", "goto": "3"}]},
"3": {"type": "text-input", "responses": [{"check": {"type": "string", "string": "1984"}, "action": {"type": "goto", "goto": "1"}}]}
}}}`;

test.each<[string, (text: string) => string]>([
  ['numbers for ids and answers', (text) => text.replace(/: "(\d+)"/g, ': $1')],
  ['nulls', (text) => text.replaceAll('{"type"', '{"whatever": null, "hints": null, "type"')],
  ['comments', (text) => `// A story\n${text.replace('"nodes"', '/* here */ "nodes"')}`],
  ['trailing commas', (text) => text.replace(/([\]}"])([\]}])/g, '$1,$2')],
  ['a byte-order mark', (text) => `\ufeff${text}`],
  ['CRLF', (text) => text.replaceAll('\n', ' // note\r\n')],
  ['CR', (text) => text.replaceAll('\n', ' // note\r')],
  ['a lower-case code', (text) => text.replace('LISTEN', 'listen')],
  ['the other spelling of option-input', (text) => text.replace('option-input', 'options')],
  ['a list of lines', (text) => text.replace('"<p>One</p>\\n<p>Two</p>"', '["<p>One</p>", "<p>Two</p>"]')],
  ['$schema', (text) => text.replace('{', '{"$schema": "x",')],
])('a file with %s reads like a clean one', async (_, vary) => {
  expect(vary(CLEAN)).not.toBe(CLEAN);
  const { game, problems } = await read({ 'a.puzzle.json': vary(CLEAN) });
  expect(problems).toEqual([]);
  expect(game.chapters[0].code).toBe('LISTEN');
  expect(game.chapters[0].content).toEqual(await compiled({ 'a.puzzle.json': CLEAN }));
});

test('files are found at any depth, and drafts are left out', async () => {
  const one = (code) => ({ [code]: chapter({ a: say('x') }) });
  const { game } = await read({
    'act 1/第一/a.puzzle.json': one('AAAAAA'),
    'B.Puzzle.JSON': one('BBBBBB'),
    '_draft.puzzle.json': one('CCCCCC'),
    '_old/a.puzzle.json': one('DDDDDD'),
    '._a.puzzle.json': 'what macOS leaves on a memory stick',
  });
  expect(game.chapters.map(({ code }) => code).sort()).toEqual(['AAAAAA', 'BBBBBB']);
});

test('__proto__ and constructor are ordinary ids', async () => {
  const text = `{"LISTEN": {"startNode": "__proto__", "nodes": {
    "__proto__": {"type": "goto", "goto": "constructor"}, "constructor": {"type": "html", "content": "x"}}}}`;
  expect((await compiled({ 'a.puzzle.json': text })).nodes.map(({ id }) => id)).toEqual([
    '__proto__',
    'constructor',
  ]);
  expect(await errorsOf(story({ a: say('x', 'toString') }))).toMatchObject([{ rule: 'unknown-node' }]);
});

test('an untitled chapter takes its opening heading', async () => {
  expect((await compiled(story({ a: say('<h1 class="x">Tea &amp; <i>Arsenic</i></h1>') }))).title).toBe(
    'Tea & Arsenic',
  );
});

describe('assets', () => {
  const picture = png(4, 2);

  test.each([
    ['map.png', 'assets/Map.PNG'],
    ['my map.png', 'my map.png'],
    ['my%20map.png?v=2', 'assets/my map.png'],
    ['100%.png', 'assets/100%.png'],
    ['./art\\地図.png', 'assets/art/地図.png'],
    ['caf\u00e9.png', 'assets/cafe\u0301.png'],
  ])('%s finds %s', async (name, path) => {
    const { assets, nodes } = await compiled(story({ a: say(`<img src="${name}">`) }, { [path]: picture }));
    expect(assets).toMatchObject([{ type: 'image/png', width: 4, height: 2 }]);
    expect(nodes[0].content).toBe('<img data-sealed="{&quot;src&quot;:&quot;sealed-asset:0&quot;}">');
  });

  test('the file beside the chapter comes before the one in assets', async () => {
    const files = story({ a: say('<img src="a.png">') }, { 'a.png': png(9, 9), 'assets/a.png': picture });
    expect((await compiled(files)).assets).toMatchObject([{ width: 9 }]);
  });

  test.each([
    '<img srcset="a.png 1x, b b.png 2x">',
    '<video poster="a.png"><source src="b b.png"></video>',
    `<p style="background: url(a.png), url('b b.png')">`,
    '<style>p{background:url(a.png)}b{background:image-set("b b.png" 1x)}</style>',
    '<svg><image href="a.png"/><image xlink:href="b b.png"/></svg>',
    '<a href="a.png"><table background="b b.png"></table></a>',
  ])('both files are taken out of %s', async (html) => {
    const { assets, nodes } = await compiled(
      story({ a: say(html) }, { 'a.png': picture, 'b b.png': png(1, 1) }),
    );
    expect(assets).toHaveLength(2);
    expect(nodes[0].content).toMatch(/sealed-asset:0.*sealed-asset:1/);
    expect(nodes[0].content.replace(/download="[^"]*"/, '')).not.toContain('.png');
  });

  test('data, fragments and links to the web need no file', async () => {
    const html =
      '<img src="data:image/png;base64,AA" srcset="data:image/png;base64,AA 2x"><a href="#code=AAAAAA">a</a>';
    const { nodes } = await compiled(story({ a: say(`${html}<a href="https://example.org">b</a>`) }));
    expect(nodes[0].content).toBe(
      `${html}<a href="https://example.org" target="_blank" rel="noopener noreferrer">b</a>`,
    );
  });
});

test('a click map becomes regions, and does not ship', async () => {
  const reply = (message) => ({ type: 'message', message });
  const node = {
    type: 'click-image-input',
    image: 'room.png',
    clickMap: 'map.png',
    clickActions: { '#FF0000': reply('red'), '#00f': reply('blue') },
  };
  const map = png(10, 10, (x, y) => (x < 5 ? 0xff0000 : y < 5 ? 0x0000ff : 0x123456));
  const { nodes, assets } = await compiled(story({ node }, { 'room.png': png(200, 200), 'map.png': map }));
  expect(assets).toMatchObject([{ width: 200 }]);
  const points = [
    [0, 0],
    [0.499, 1],
    [0.5, 0.499],
    [1, 0],
    [0.5, 0.5],
  ];
  expect(points.map(([x, y]) => regionAt(nodes[0].regions, x, y))).toEqual([0, 0, 1, 1, -1]);
});

test.each([
  ['2027-03-14T19:00+01:00', '2027-03-14T18:00:00Z'],
  ['2027-03-14 19:00:30z', '2027-03-14T19:00:30Z'],
])('releaseAt %s is read', async (releaseAt, utc) => {
  const { game } = await read({ 'a.puzzle.json': { LISTEN: chapter({ a: say('x') }, { releaseAt }) } });
  expect(game.chapters[0].releaseAt).toBe(Date.parse(utc));
});
