// How parts reach the page, and what the player is told when they don't.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { stretch } from '../../src/build/keys';
import { fromBase64, partName } from '../../src/seal';
import { DESKTOP, serve } from '../support/browser';
import { buildGame, chapter, say, tempFolder, writeFiles } from '../support/game';
import { readBuilt } from '../support/sealed';
import { expectGone, expectText, exportText, game, open, press, reachDesk, typeCode, visit } from './support';

const LATER = { LATERS: chapter({ only: say('The last chapter.') }, { releaseAt: '2999-01-01T00:00:00Z' }) };
const SETTINGS = { url: 'https://example.org/mystery/' };

let built: Awaited<ReturnType<typeof buildGame>>;
let complete: typeof built;
let retitled: typeof built;
beforeAll(async () => {
  built = await buildGame(game(LATER, SETTINGS));
  [complete, retitled] = await Promise.all([
    buildGame(game(LATER, SETTINGS), '--all'),
    buildGame(game(LATER, { title: 'A new title' }), '--all'),
  ]);
});

async function hosted() {
  const folder = tempFolder();
  const deploy = ({ site }: typeof built) => cpSync(site, folder, { recursive: true });
  deploy(built);
  return { url: await serve(folder), deploy };
}

test('an incomplete copy says so on an unknown code, and where the latest is', async () => {
  const page = await visit(built.html);
  await typeCode(page, 'LATERS');
  await expectText(page, 'may be incomplete');
  expect(await page.getByRole('link').getAttribute('href')).toBe(SETTINGS.url);
});

test('a site plays from a file', async () => {
  const page = await visit(join(built.site, 'index.html'));
  await reachDesk(page);
  await page.locator('img[src^="blob:"]').waitFor();
  expect(
    await page
      .locator('img')
      .evaluate((image: HTMLImageElement) => image.decode().then(() => image.naturalWidth)),
  ).toBe(2000);
});

test('a site shows its first screen from one request of at most 45 KB gzipped', async () => {
  const { url } = await hosted();
  const page = await visit(url, DESKTOP, (context) => context.route('**/parts/*', (route) => route.abort()));
  await page.getByLabel('code').waitFor();
  expect(gzipSync(readFileSync(join(built.site, 'index.html'))).length).toBeLessThan(45_000);
});

test('codes and sharing work on plain http, with no crypto.subtle or clipboard', async () => {
  const page = await visit('http://party.test/', DESKTOP, (context) =>
    context.route('**/*', (route) =>
      route.fulfill({
        path: join(built.site, new URL(route.request().url()).pathname.replace(/\/$/, '/index.html')),
      }),
    ),
  );
  expect(await page.evaluate(() => [crypto.subtle, navigator.clipboard])).toEqual([undefined, undefined]);
  await reachDesk(page);
  expect(await exportText(page)).toMatch(/^sealwax-save\./);
});

test.each([
  ['an iframe', ''],
  ['a sandboxed iframe', 'sandbox="allow-scripts allow-forms"'],
])('a site in a subfolder plays in %s', async (_, sandbox) => {
  const root = writeFiles(tempFolder(), {
    'index.html': `<iframe src="a/b/" width="600" height="700" ${sandbox}></iframe>`,
  });
  cpSync(built.site, join(root, 'a/b'), { recursive: true });
  const frame = (await visit(await serve(root))).frameLocator('iframe');
  await reachDesk(frame);
  await frame.locator('img[src^="blob:"]').waitFor();
  await press(frame, 'Back');
  await expectText(frame, 'The study');
});

describe('a page that was loaded before a deploy', () => {
  test('finds the new chapter without reloading', async () => {
    const { url, deploy } = await hosted();
    const page = await visit(url);
    await typeCode(page, 'LATERS');
    await expectText(page, 'may be incomplete');
    deploy(complete);
    await page.keyboard.press('Enter');
    await expectText(page, 'The last chapter.');
    expect(await page.evaluate(() => (performance.getEntriesByType('navigation')[0] as any).type)).toBe(
      'navigate',
    );
  });

  test('reloads itself and keeps the code when the page has changed too', async () => {
    const { url, deploy } = await hosted();
    const page = await visit(url);
    deploy(retitled);
    await typeCode(page, 'LATERS');
    await expectText(page, 'The last chapter.');
    expect([await page.title(), page.url()]).toEqual(['A new title', url]);
  });

  test('reloads only once when a cache keeps serving it, and never calls a code wrong', async () => {
    const { url, deploy } = await hosted();
    deploy(retitled);
    let loads = 0;
    const page = await visit(url, DESKTOP, (context) =>
      context.route(url, (route) => (loads++, route.fulfill({ path: join(built.site, 'index.html') }))),
    );
    await typeCode(page, 'NOSUCH');
    await expectText(page, 'could not be reached');
    await typeCode(page, 'LATERS');
    await expectText(page, 'The last chapter.');
    expect(loads).toBe(2);
  });
});

test.each(['LISTEN', 'LATERS'])('a dropped connection on %s leads to a retry', async (code) => {
  const { url, deploy } = await hosted();
  const page = await visit(url);
  await open(page, 'CELLAR');
  await press(page, 'Back');
  deploy(complete);
  await page.context().setOffline(true);
  await typeCode(page, code);
  await expectText(page, 'could not be reached');
  await page.context().setOffline(false);
  await press(page, 'Try again');
  await page.getByRole('log').waitFor();
});

test('a connection that is down from the start, or for a picture, recovers too', async () => {
  let isDown = true;
  const page = await visit((await hosted()).url, DESKTOP, (context) =>
    context.route('**/parts/*', (route) => (isDown ? route.abort() : route.continue())),
  );
  await typeCode(page, 'LISTEN');
  await expectText(page, 'could not be reached');
  isDown = false;
  await press(page, 'Try again');
  await press(page, 'Take the lamp');
  isDown = true;
  await page.getByLabel('Your answer').fill('ember');
  await press(page, 'Answer');
  await expectText(page, 'could not be loaded');
  isDown = false;
  await press(page, 'Try again');
  await page.locator('img[src^="blob:"]').waitFor();
});

describe('a single file', () => {
  let html: string;
  let name: string;
  let start: number;
  beforeAll(async () => {
    const read = readBuilt(built.html);
    name = partName(await stretch('LISTEN', fromBase64(read.config.salt)));
    ({ html } = read);
    start = html.indexOf(`id="part-${name}"`);
  });
  const flip = (at: number) => html.slice(0, at) + (html[at] === 'a' ? 'b' : 'a') + html.slice(at + 1);

  test.each([
    ['a changed byte in the chapter', () => flip(start + 150)],
    ['a changed name in the contents', () => flip(html.indexOf(name))],
    ['a changed name on the part', () => flip(start + 12)],
    ['its end cut off within the chapter', () => html.slice(0, start + 150)],
    ['all its parts cut off', () => html.slice(0, html.indexOf('<script type="text/plain" id="part-'))],
  ])('with %s says that it is damaged', async (_, damage) => {
    const path = join(tempFolder(), 'game.html');
    writeFileSync(path, damage());
    const page = await visit(path);
    await typeCode(page, 'LISTEN');
    await expectText(page, 'is damaged');
    await expectGone(page, 'opens nothing');
  });

  test('takes codes while it is still arriving, and waits for a part that is half there', async () => {
    let finish!: () => void;
    const server = createServer((_, response) => {
      response.writeHead(200, { 'content-type': 'text/html' }).write(html.slice(0, start + 150));
      finish = () => response.end(html.slice(start + 150));
    });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    try {
      const page = await visit(built.html);
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`, { waitUntil: 'commit' });
      await typeCode(page, 'NOSUCH');
      await expectText(page, 'opens nothing');
      await typeCode(page, 'LISTEN');
      await expectText(page, 'Trying the seal');
      await page.waitForTimeout(1500);
      finish();
      await expectText(page, 'The hall is cold.');
    } finally {
      server.close().closeAllConnections();
    }
  });
});

test('a preview that runs no scripts says how to play', async () => {
  const page = await visit(built.html, { javaScriptEnabled: false });
  expect(await page.locator('body').innerText()).toMatch(
    /^Test game\s+This game can’t run in a preview\. Open it in a web browser[^<]*$/,
  );
});
