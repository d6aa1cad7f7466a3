import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, readdirSync, rmSync, statSync, watch, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import {
  BIN,
  ENV,
  buildGame,
  chapter,
  makeGame,
  png,
  readTree,
  run,
  say,
  sealwax,
  tempFolder,
  writeFiles,
} from '../support/game';
import { readBuilt } from '../support/sealed';

const showing = (name: string, more: object = {}) => chapter({ a: say(`<img src="${name}">`) }, more);
const GAME = { 'a.puzzle.json': { LISTEN: showing('a.png') }, 'a.png': png(3, 3) };

test('the zip holds game.html as index.html, and says how to open it', async () => {
  const files = readTree((await buildGame(GAME)).out);
  const zipped = unzipSync(files['game.zip']);
  expect(Buffer.from(zipped['index.html']).equals(files['game.html'])).toBe(true);
  expect(Buffer.from(zipped['How to play.txt']).toString()).toMatch(/^Test game\s+Unzip this/);
});

test('the same sources give the same bytes in any folder, time zone and locale, with or without the cache', async () => {
  const other = dirname(
    makeGame({ 'act #1!/b.puzzle.json': GAME['a.puzzle.json'], 'assets/a.png': GAME['a.png'] }),
  );
  await sealwax(['build', '--no-cache'], other, { TZ: 'Pacific/Kiritimati', LC_ALL: 'tr_TR.UTF-8' });
  expect(readTree(join(other, 'dist'))).toEqual(readTree((await buildGame(GAME)).out));
});

test('an asset is sealed once, however many chapters and names it has', async () => {
  const once = readBuilt((await buildGame(GAME)).html);
  const twice = await buildGame({
    ...GAME,
    'b.puzzle.json': { SILENT: showing('copy.png') },
    'copy.png': GAME['a.png'],
  });
  expect(readBuilt(twice.html).parts.size).toBe(once.parts.size + 1);
});

test('a damaged key cache is ignored', async () => {
  const root = dirname(makeGame(GAME));
  const env = { XDG_CACHE_HOME: tempFolder() };
  await sealwax(['build'], root, env);
  const [[name, bytes]] = Object.entries(readTree(env.XDG_CACHE_HOME));
  writeFiles(env.XDG_CACHE_HOME, { [name]: bytes.fill('A', 70, 80) });
  await sealwax(['build'], root, env);
  expect(await readBuilt(join(root, 'dist/game.html')).unlock('LISTEN')).toMatchObject({ kind: 'chapter' });
});

test("a build removes its own stale files and nobody else's", async () => {
  const { dir, out } = await buildGame(GAME);
  const theirs = { 'notes.txt': 'a', 'site/CNAME': 'b', 'site/parts/mine.js': 'c' };
  writeFiles(out, theirs);
  const changed = { ...GAME, 'a.png': png(4, 4) };
  await buildGame(writeFiles(dir, changed));
  expect(readTree(out)).toEqual(readTree(writeFiles((await buildGame(changed)).out, theirs)));
});

test('titles stay text', async () => {
  const title = `</title></script><!-- $& "x" <blink>`;
  const { html } = readBuilt(
    (await buildGame({ ...GAME, 'game.json': { title, introduction: title } })).html,
  );
  expect(html).not.toMatch(/<blink|<!-- \$|; "x" /);
  expect(html).toContain(
    '<title>&#60;/title&#62;&#60;/script&#62;&#60;!-- $&#38; &#34;x&#34; &#60;blink&#62;</title>',
  );
});

test("the organiser's look is inlined, and a site has a link preview", async () => {
  const settings = {
    language: 'ar',
    url: 'https://example.org/case',
    cover: 'a.png',
    icon: 'a.png',
    stylesheet: 'own.css',
    colours: { wax: 'teal' },
  };
  const { site } = await buildGame({
    ...GAME,
    'game.json': settings,
    'own.css': 'p{background:url(a.png)}/*</style>*/',
  });
  const page = readFileSync(join(site, 'index.html'), 'utf8');
  const data = `data:image/png;base64,${GAME['a.png'].toString('base64')}`;
  expect(page).toContain('<html lang="ar" dir="rtl"');
  expect(page).toContain(`:root{--wax:teal}p{background:url("${data}")}/*<\\/style>*/`);
  expect(page).toContain(`<link rel="icon" href="${data}">`);
  const [, image] = /og:image" content="https:\/\/example.org\/case\/(.*?)"/.exec(page)!;
  expect(readFileSync(join(site, image))).toEqual(GAME['a.png']);
});

describe('the id', () => {
  test('is written by the first build, which says so and keeps the comments', async () => {
    const { dir, stdout, out } = await buildGame({
      ...GAME,
      'game.json': '// Mine\n{\n  "title": "T" // Too\n}\n',
    });
    expect(stdout).toContain('Wrote a new id to puzzles/game.json');
    expect(readFileSync(join(dir, 'game.json'), 'utf8')).toMatch(
      /^\/\/ Mine\n\{\n {2}"id": "[\da-f]{32}",\n {2}"title": "T" \/\/ Too/,
    );
    const first = readTree(out);
    expect((await buildGame(dir)).stdout).not.toContain('new id');
    expect(readTree(out)).toEqual(first);
  });

  test('is written by neither --frozen nor check', async () => {
    const dir = makeGame(GAME);
    rmSync(join(dir, 'game.json'));
    expect(await sealwax(['build', '--frozen'], dirname(dir))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('[no-id]'),
    });
    expect(await sealwax(['check'], dirname(dir))).toMatchObject({ status: 0 });
    expect(existsSync(join(dir, 'game.json'))).toBe(false);
  });
});

test('a rebuild leaves a sound part untouched, and replaces a damaged one', async () => {
  const { dir, out, site } = await buildGame(GAME);
  const before = readTree(out);
  const [sound, damaged] = Object.keys(readTree(site))
    .filter((name) => name.startsWith('parts/sealwax-'))
    .map((name) => join(site, name));
  const written = statSync(sound).mtimeMs;
  writeFileSync(damaged, readFileSync(damaged).reverse());
  await buildGame(dir);
  expect([statSync(sound).mtimeMs, readTree(out)]).toEqual([written, before]);
});

describe('timed release', () => {
  const timed = {
    ...GAME,
    'b.puzzle.json': {
      SILENT: showing('b.png', { releaseAt: '2999-03-14T19:00+01:00', aliases: ['TINSEL'] }),
    },
    'b.png': png(5, 5),
  };

  test('a chapter and its assets are absent until their time, even after an --all build', async () => {
    const { dir, out, html } = await buildGame(timed, '--all');
    expect(await readBuilt(html).unlock('SILENT')).toMatchObject({ kind: 'chapter' });
    expect(readBuilt(html).contents.incomplete).toBe(false);
    const { stdout } = await buildGame(dir);
    expect(stdout).toContain(
      'Held back 1 chapter:\n  until 2999-03-14T18:00Z  puzzles/b.puzzle.json:2\nBuild again at 2999-03-14T18:00Z.',
    );
    const without = await buildGame(GAME);
    expect(Object.keys(readTree(out))).toEqual(Object.keys(readTree(without.out)));
    expect(readBuilt(html).parts).toEqual(readBuilt(without.html).parts);
    expect(readBuilt(html).contents.incomplete).toBe(true);
  });

  const slipped = (more: object) => ({ ...timed, 'b.puzzle.json': { SILENT: showing('b.png', more) } });

  test.each(['relaseAt', 'release_at', 'ReleaseAt', 'releaseDate'])(
    '"%s" holds it back too, with a warning',
    async (field) => {
      const { html, stderr } = await buildGame(slipped({ [field]: '2999-03-14T19:00Z' }));
      expect(stderr).toContain(`warning  "${field}" is not a known field here. Did you mean "releaseAt"?`);
      expect(await readBuilt(html).unlock('SILENT')).toBeNull();
    },
  );

  test.each([
    [
      'misspelt, and no time',
      slipped({ relaseAt: 'Saturday' }),
      /b\.puzzle\.json:\d+:\d+ {2}error {2}"releaseAt" should be/,
    ],
    [
      'on a node',
      slipped({ nodes: { a: { ...say('Soon'), releaseAt: '2999-03-14T19:00Z' } } }),
      /holds nothing back here/,
    ],
    ['in game.json', { ...GAME, 'game.json': { releaseAt: '2999-03-14T19:00Z' } }, /holds nothing back here/],
  ])('a "releaseAt" that is %s fails the build', async (_, files, message) => {
    await expect(buildGame(files)).rejects.toThrow(message);
  });

  test.each([
    ['2999-03-14T17:59:59Z', true],
    ['2999-03-14T13:00-05:00', false],
  ])('--at %s holds it back: %s', async (at, held) => {
    expect((await readBuilt((await buildGame(timed, '--at', at)).html).unlock('SILENT')) === null).toBe(held);
  });
});

describe('the last good output stays', () => {
  const film = (size: number) => ({
    'a.puzzle.json': { LISTEN: chapter({ a: say('<video src="a.mp4">') }) },
    'a.mp4': randomBytes(size),
  });

  test('when a build fails', async () => {
    const { dir, out } = await buildGame(GAME);
    const before = readTree(out);
    rmSync(join(dir, 'a.png'));
    await expect(buildGame(dir)).rejects.toThrow('missing-asset');
    expect(readTree(out)).toEqual(before);
  });

  const series = (to: string) => ({
    'daily.mystery.ts': `import { defineMystery } from 'sealwax';
      export default defineMystery({ code: 'COBALT', daily: { from: '2027-01-01', to: '${to}' } });`,
  });
  const lockOf = (dir: string) => readFileSync(join(dir, 'daily.mystery.lock'));

  test.each([
    ['the output', film(3e6), 'Writing to dist failed'],
    ['the lock file', series('2027-03-31'), "daily.mystery.lock can't be written"],
  ])('when the disk takes no more of %s', async (_, change, message) => {
    const { dir, out } = await buildGame({ ...GAME, ...series('2027-01-02') });
    writeFiles(dir, change);
    const before = readTree(dirname(dir));
    const capped = [
      '-c',
      'trap "" XFSZ; ulimit -f 1000; exec "$@"',
      'sh',
      process.execPath,
      BIN,
      'build',
      '--out',
      out,
    ];
    const { status, stderr } = await run('sh', capped, dirname(dir));
    expect([status, /^\s+at /m.test(stderr)]).toEqual([1, false]);
    expect(stderr).toContain(message);
    expect(readTree(dirname(dir))).toEqual(before);
  });

  /** Kills a build some milliseconds after it first touches a folder. */
  async function killBuild(dir: string, watched: string, delay: number) {
    const build = spawn(process.execPath, [BIN, 'build'], { cwd: dirname(dir), env: ENV, stdio: 'ignore' });
    const watcher = watch(watched).once('change', () => setTimeout(() => build.kill('SIGKILL'), delay));
    await once(build, 'exit');
    watcher.close();
  }

  test('and the lock file is whole, when a build is killed while it records', async () => {
    const { dir } = await buildGame(series('2027-01-02'));
    const before = lockOf(dir);
    await buildGame(writeFiles(dir, series('2027-01-31')));
    const after = lockOf(dir);
    for (const delay of [0, 1, 10]) {
      await killBuild(writeFiles(dir, { 'daily.mystery.lock': before }), dir, delay);
      expect(lockOf(dir).equals(before) || lockOf(dir).equals(after)).toBe(true);
    }
  });

  test('when a build is killed while it writes', async () => {
    const { dir, out } = await buildGame(GAME);
    const before = readTree(out);
    const after = readTree((await buildGame(writeFiles(dir, film(4e6)))).out);
    for (const delay of [0, ...fc.sample(fc.nat(200), { seed: 3, numRuns: 4 })]) {
      rmSync(out, { recursive: true });
      writeFiles(out, before);
      await killBuild(dir, out, delay);
      const now = readTree(out);
      for (const name of ['game.html', 'game.zip', 'site/index.html', 'site/parts/contents.js']) {
        expect(now[name].equals(before[name]) || now[name].equals(after[name])).toBe(true);
      }
      const listed = String(now['site/parts/contents.js']).match(/(?<=:\\")[\da-f]{20}(?=\\")/g)!;
      expect(listed.filter((hash) => !now[`site/parts/sealwax-${hash}.js`])).toEqual([]);
    }
    writeFiles(out, { '.sealwax-4194399/game.html': 'left by a killed build' });
    await buildGame(dir);
    expect(readdirSync(out)).toEqual(['game.html', 'game.zip', 'site']);
  });
});
