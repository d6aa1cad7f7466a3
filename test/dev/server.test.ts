import { once } from 'node:events';
import { copyFileSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { type OutgoingHttpHeaders, get } from 'node:http';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { fromBase64, open, partName } from '../../src/seal';
import { stretch } from '../../src/build/keys';
import { ROOT, buildGame, chapter, makeGame, readTree, say, sealwax, writeFiles } from '../support/game';
import { readBuilt } from '../support/sealed';
import { startDev, startServer, visit } from './support';

const GAME = { 'story.puzzle.json': { LISTEN: chapter({ only: say('The butler did it.') }) } };

/** The status with which the server answers, or 101 when it opens a socket. */
const statusOf = (url: string, headers: OutgoingHttpHeaders = {}) =>
  new Promise((resolve, reject) => {
    get(url, { headers, agent: false }, (response) => resolve(response.resume().statusCode))
      .on('upgrade', (_, socket) => resolve(socket.destroy() && 101))
      .on('error', reject);
  });

const configOf = async (url: string) =>
  JSON.parse(/id="sealwax-config">(.*?)<\/script>/.exec(await (await fetch(`${url}game/`)).text())![1]);

test('it answers only its own pages, and serves nothing from disk', async () => {
  const dir = makeGame(GAME);
  writeFiles(dirname(dir), { 'public/notes.txt': 'private' });
  const { url, port } = await startDev(dir);
  const socket = {
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': 13,
    'sec-websocket-key': 'c2VhbHdheCB0ZXN0IGtleQ==',
    origin: url.slice(0, -1),
  };
  expect(await statusOf(`${url}game/`)).toBe(200);
  expect(await statusOf(`${url}game/`, { host: `localhost:${port}` })).toBe(200);
  expect(await statusOf(`${url}ws`, socket)).toBe(101);
  for (const foreign of [
    { host: `example.test:${port}` },
    { host: `localhost.example.test:${port}` },
    { origin: 'http://example.test' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'same-site', 'sec-fetch-mode': 'no-cors' },
  ]) {
    expect([foreign, await statusOf(`${url}game/parts/contents.js`, foreign)]).toEqual([foreign, 403]);
    expect([foreign, await statusOf(`${url}ws`, { ...socket, ...foreign })]).toEqual([foreign, 401]);
  }
  for (const path of [
    'notes.txt',
    'game/game.json',
    'studio/..%2fplayer.js',
    'game.js',
    'webpack-dev-server',
    '%',
  ])
    expect([path, await statusOf(url + path)]).toEqual([path, 404]);
});

test('it serves really sealed parts, holds nothing back, writes nothing and keeps its saves apart', async () => {
  const later = chapter({ only: say('Not yet.') }, { releaseAt: '2999-01-01T00:00Z' });
  const dir = makeGame({ ...GAME, 'later.puzzle.json': { SILENT: later } });
  const before = readTree(dirname(dir));
  const { url } = await startDev(dir);
  const config = await configOf(url);
  const secret = await stretch('SILENT', fromBase64(config.salt));
  const script = await (await fetch(`${url}game/parts/sealwax-${partName(secret)}.js`)).text();
  expect(script).not.toContain('Not yet');
  expect(new TextDecoder().decode((await open(secret, script.split('"')[1]))!)).toContain('Not yet.');
  expect(readTree(dirname(dir))).toEqual(before);

  const built = await buildGame(dir);
  expect(readBuilt(built.html).config).toMatchObject({ salt: config.salt });
  expect(readBuilt(built.html).config.saveId).not.toBe(config.saveId);
});

test('a busy port gets one clear line', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  const { port } = other.address() as any;
  const result = await sealwax(['dev', makeGame(GAME), '--port', String(port)]);
  other.close();
  expect(result).toMatchObject({
    status: 1,
    stderr: `error  Port ${port} is already in use. Stop the program that has it, or choose another port with --port.\n`,
  });
});

test('webpack serve does the same through webpack.config.ts', async () => {
  const project = dirname(makeGame(GAME));
  copyFileSync(join(ROOT, 'webpack.config.ts'), join(project, 'webpack.config.ts'));
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(ROOT, join(project, 'node_modules/sealwax'));
  symlinkSync(join(ROOT, 'node_modules/tsx'), join(project, 'node_modules/tsx'));
  const { url } = await startServer(
    [require.resolve('webpack-cli/bin/cli.js'), 'serve', '--port', '0'],
    project,
  );
  const page = await visit(`${url}game/#code=LISTEN`);
  await page.getByText('The butler did it.').waitFor();
  writeFiles(project, {
    'puzzles/story.puzzle.json': { LISTEN: chapter({ only: say('The cook did it.') }) },
  });
  await page.getByText('The cook did it.').waitFor();
  expect(readdirSync(project)).not.toContain('dist');
});
