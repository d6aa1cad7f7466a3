// Plants a marker in everything secret, and searches all that a build writes.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import {
  ID,
  ROOT,
  buildGame,
  chapter,
  makeGame,
  png,
  readTree,
  run,
  say,
  sealwax,
  writeFiles,
} from '../support/game';
import { readBuilt } from '../support/sealed';

const MARKERS = [
  'QZXWVK',
  'JQVZXW',
  'prose-marker',
  'title-marker',
  'node-marker',
  'file-marker',
  'image-marker',
  'pixel-marker',
  ID,
];
const picture = Buffer.concat([png(2, 2), Buffer.from('pixel-marker'.repeat(4))]);
const secrets = (more: object = {}) => ({
  'file-marker.puzzle.json': {
    QZXWVK: chapter(
      { 'node-marker': { ...say('<p>prose-marker</p><img src="image-marker.png">'), ...more } },
      { title: 'title-marker', aliases: ['JQVZXW'] },
    ),
  },
  'assets/image-marker.png': picture,
});

/** The markers in a folder's names and files: as they are, in any case, in a zip, or under base64 or hex. */
function leaksIn(folder: string, markers = MARKERS) {
  const files = existsSync(folder) ? Object.entries(readTree(folder)) : [];
  const unpacked = files.flatMap(([name, bytes]) => [
    name,
    bytes,
    ...(name.endsWith('.zip') ? Object.values(unzipSync(bytes)) : []),
  ]);
  const plain = unpacked.map((each) => Buffer.from(each).toString('latin1')).join('\n');
  const decoded = (plain.match(/[A-Za-z\d+/]{16,}/g) ?? []).flatMap((run) =>
    [0, 1, 2, 3].map((skip) => Buffer.from(run.slice(skip), 'base64')),
  );
  const haystack = [plain, ...decoded.flatMap((bytes) => [bytes.toString('latin1'), bytes.toString('hex')])]
    .join('\n')
    .toLowerCase();
  return markers.filter((marker) =>
    [marker, Buffer.from(marker).toString('hex')].some((form) => haystack.includes(form.toLowerCase())),
  );
}

/** Runs webpack's own command line on a project whose entry imports the chapter file. */
async function ownProject(config: string, files: object = secrets(), entry = '') {
  const root = dirname(makeGame(files));
  writeFiles(root, {
    'index.js': `import chapters from './puzzles/file-marker.puzzle.json'; console.log(JSON.stringify(chapters)); ${entry}`,
    'webpack.config.js': `const { SealwaxPlugin, rules, gameConfig } = require(${JSON.stringify(join(ROOT, 'lib/loaders'))});
      const own = { mode: 'development', devtool: false, entry: './index.js', module: { rules }, plugins: [new SealwaxPlugin({ emit: 'bundle' })] };
      module.exports = ${config};`,
  });
  const result = await run(process.execPath, [join(ROOT, 'node_modules/webpack/bin/webpack.js')], root);
  return { ...result, root, out: join(root, 'dist'), said: result.stdout + result.stderr };
}

test('the search finds every marker in the sources', () => {
  expect(leaksIn(makeGame(secrets()))).toEqual(MARKERS);
  expect(leaksIn(writeFiles(makeGame({ 'game.json': '' }), { a: `x${picture.toString('base64')}` }))).toEqual(
    ['pixel-marker'],
  );
});

test('a built game holds no marker, and its code opens them all', async () => {
  const { out, html } = await buildGame(secrets());
  expect(leaksIn(out)).toEqual([]);
  const built = readBuilt(html);
  const opened = await built.unlock('QZXWVK');
  expect(opened).toMatchObject({
    title: 'title-marker',
    nodes: [{ content: expect.stringContaining('prose-marker') }],
  });
  expect(await built.bytes(opened.assets[0].secret)).toEqual(picture);
  expect(JSON.parse(String(await built.bytes((await built.unlock('JQVZXW')).secret)))).toEqual(opened);
  expect(await built.unlock('QZXWVA')).toBeNull();
});

test('the key cache holds no marker', async () => {
  const root = dirname(makeGame(secrets()));
  await sealwax(['build'], root, { XDG_CACHE_HOME: join(root, 'cache') });
  expect(Object.keys(readTree(join(root, 'cache')))).toHaveLength(1);
  expect(leaksIn(join(root, 'cache'))).toEqual([]);
});

test('importing a chapter file gives an array of sealed strings', async () => {
  const { out } = await ownProject('own');
  const { stdout } = await run(process.execPath, [join(out, 'main.js')]);
  const sealed = expect.stringMatching(/^1\.[\da-f]{24}\.[\w+/=]+$/);
  expect(JSON.parse(stdout)).toEqual([sealed, sealed]);
  expect(Object.keys(readTree(out))).toEqual([
    'main.js',
    expect.stringMatching(/^parts.[\da-f]{24}\.txt$/),
    'sealwax.json',
  ]);
});

test.each([
  ['a source map', `{ ...own, entry: './puzzles/file-marker.puzzle.json', devtool: 'source-map' }`],
  [
    'an inline source map',
    `{ ...own, mode: 'production', entry: './puzzles/file-marker.puzzle.json', devtool: 'inline-source-map' }`,
  ],
  ['a source map in a whole game', `{ ...gameConfig(), mode: 'development', devtool: 'source-map' }`],
  [
    'the filesystem cache',
    `{ ...gameConfig(), cache: { type: 'filesystem', cacheDirectory: __dirname + '/dist/cache' } }`,
  ],
])('nothing escapes through %s', async (_, config) => {
  const { status, out } = await ownProject(config, secrets({ 'prose-marker': 'quoted by a warning' }));
  expect(status).toBe(0);
  expect(Object.keys(readTree(out)).length).toBeGreaterThan(1);
  expect(leaksIn(out)).toEqual([]);
});

test.each<[string, string, object, string, RegExp]>([
  ['no rule matches the file', '{ ...own, module: {} }', secrets(), '', /would ship unsealed/],
  [
    'a rule ships the file as it is',
    `{ ...own, module: { rules: [{ test: /json$/, type: 'asset/resource' }] } }`,
    secrets(),
    '',
    /would ship unsealed/,
  ],
  [
    'the bundle imports game.json',
    'own',
    secrets(),
    `import game from './puzzles/game.json'; console.log(game);`,
    /holds the game's id/,
  ],
  [
    'a chapter has an error and webpack emits on errors',
    '{ ...own, optimization: { emitOnErrors: true } }',
    secrets({ goto: 'prose-marker' }),
    '',
    /not a node/,
  ],
  [
    'an error quotes the source',
    'own',
    { 'file-marker.puzzle.json': '{ "QZXWVK": prose-marker }' },
    '',
    /not valid JSON/,
  ],
])('nothing is written when %s', async (_, config, files, entry, message) => {
  const { status, said, out } = await ownProject(config, files, entry);
  expect(said).toMatch(message);
  expect(status).toBe(1);
  expect(existsSync(out)).toBe(false);
});

test('without the plugin, the loader refuses and hands on nothing', async () => {
  const { status, said, out } = await ownProject('{ ...own, plugins: [] }');
  expect([status, /need SealwaxPlugin/.test(said)]).toEqual([1, true]);
  expect(leaksIn(out)).toEqual(['file-marker']); // The entry names the file itself.
});

describe('mysteries', () => {
  const mysteries = (imports = '') => ({
    ...secrets(),
    'file-marker.mystery.ts': `import { defineMystery } from 'sealwax'; import { victim } from './guests-marker'; ${imports}
      export default defineMystery({ code: 'XKVZQW', seed: 'seed-marker', title: 'title-marker', victim });`,
    'series-marker.mystery.ts': `export default { seed: 'seed-marker', daily: { from: '2100-01-04', to: '2100-01-05' } };`,
    'guests-marker.ts': `export const victim: string = 'victim-marker';`,
  });
  const entry = `import one from './puzzles/file-marker.mystery.ts'; import all from './puzzles/series-marker.mystery.ts';
    console.log(JSON.stringify([one, all]));`;

  /** Codes, fingerprints and sentences, from what the build recorded. */
  function recordedIn(root: string) {
    const lines = ['file', 'series'].flatMap((name) =>
      readFileSync(join(root, `puzzles/${name}-marker.mystery.lock`), 'utf8')
        .trim()
        .split('\n'),
    );
    const values = lines.flatMap((line) => {
      const { game, series, code, inputs, hash, puzzle, sum, case: mystery } = JSON.parse(line);
      const texts = mystery ? [mystery.opening[1], mystery.finds[0].text, mystery.ending.epilogue[0]] : [];
      return [
        game,
        series,
        code,
        inputs,
        hash,
        puzzle,
        sum,
        ...texts.map((text) => text.match(/[ -~]{20,}/)?.[0]),
      ];
    });
    return values.filter(Boolean);
  }

  test.each([
    ['a whole game', 'gameConfig()'],
    [
      'a whole game with source maps and a disk cache',
      `{ ...gameConfig(), mode: 'development', devtool: 'source-map', cache: { type: 'filesystem', cacheDirectory: __dirname + '/dist/cache' } }`,
    ],
    [
      'a project with rules of its own for TypeScript',
      `{ ...own, mode: 'production', module: { rules: [...rules, { test: /guests-marker/, type: 'asset/resource', loader: 'absent-loader' }] } }`,
    ],
  ])('no text, seed, id or record escapes from %s', async (_, config) => {
    const { status, said, root, out } = await ownProject(config, mysteries(), entry);
    expect([status, said]).toEqual([0, expect.not.stringContaining('ERROR')]);
    const markers = [
      ...MARKERS,
      'seed-marker',
      'victim-marker',
      'guests-marker',
      'series-marker',
      ...recordedIn(root),
    ];
    expect(leaksIn(join(root, 'puzzles'), markers)).toEqual(markers);
    expect(Object.keys(readTree(out)).length).toBeGreaterThan(1);
    expect(leaksIn(out, markers)).toEqual([]);
  });

  const withAssets = `{ ...own, module: { rules: [...rules, { test: /png$|lock$/, type: 'asset/resource' }] } }`;

  test.each([
    [
      'a definition imports a picture',
      mysteries(`import image from './assets/image-marker.png'; void image;`),
      '',
      /can't be imported/,
    ],
    [
      'a definition requires a picture',
      mysteries(`require('./assets/image-marker.png');`),
      '',
      /can't be imported/,
    ],
    [
      'the bundle imports a lock file',
      { ...mysteries(), 'old.mystery.lock': '{}' },
      `import lock from './puzzles/old.mystery.lock'; console.log(lock);`,
      /holds every case/,
    ],
  ])('nothing is written when %s', async (_, files, more, message) => {
    const { status, said, out } = await ownProject(withAssets, files, entry + more);
    expect([status, said, existsSync(out)]).toEqual([1, expect.stringMatching(message), false]);
  });

  test("a picture's address in a definition does not ship the picture", async () => {
    const files = mysteries(`void new URL('./assets/image-marker.png', import.meta.url);`);
    const { status, out } = await ownProject(`{ ...${withAssets}, mode: 'production' }`, files, entry);
    expect([status, leaksIn(out)]).toEqual([0, []]);
  });
});
