// Saves in the browser: where they live, and what they survive.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { exportSave, readExport } from '../../src/player/save/text';
import { type Save, put } from '../../src/player/save/types';
import { DESKTOP, serve } from '../support/browser';
import { buildGame, chapter, say, tempFolder, writeFiles } from '../support/game';
import { readBuilt } from '../support/sealed';
import {
  STUDY,
  choice,
  clickPicture,
  expectGone,
  expectText,
  exportText,
  game,
  importText,
  listed,
  newTab,
  open,
  press,
  reachDesk,
  rebuild,
  visit,
} from './support';

let built: Awaited<ReturnType<typeof buildGame>>;
let foreign: typeof built;
beforeAll(async () => {
  [built, foreign] = await Promise.all([
    buildGame(game()),
    buildGame(game({}, { id: '0123456789abcdef'.repeat(2) })),
  ]);
});

describe.each([
  [
    'refuses to be read',
    () => Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('refused') }),
  ],
  [
    'is full',
    () => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler${size}`, 'x'.repeat(size));
        } catch {}
      }
    },
  ],
])('when storage %s', (_, spoil) => {
  test('a reload loses no progress, and neither it nor going back ends a penalty', async () => {
    const page = await visit(built.html, DESKTOP, (context) => context.addInitScript(spoil));
    await reachDesk(page);
    await page.reload();
    await expectText(page, 'Search the desk.');
    await expectText(page, 'isn’t being kept');
    await press(page, 'Ring the bell');
    for (const dodge of [() => page.reload(), () => page.goBack(), () => page.reload()]) {
      await expectText(page, 'The butler throws you out.');
      await dodge();
    }
    await expectText(page, 'The butler throws you out.');
  });

  test('the game plays, says so and offers the export', async () => {
    const page = await visit(built.html, DESKTOP, (context) => context.addInitScript(spoil));
    await reachDesk(page);
    await expectText(page, 'isn’t being kept');
    await press(page, 'Export progress');
    await press(page, 'Export as text');
    const elsewhere = await visit(built.html);
    await importText(elsewhere, await page.getByLabel('Your save').inputValue(), 'has been added');
    await press(elsewhere, 'The study');
    await expectText(elsewhere, 'Search the desk.');
  });
});

test('two games on one origin keep apart, and a game that moves keeps its save', async () => {
  const root = tempFolder();
  for (const [name, site] of Object.entries({
    one: built.site,
    two: foreign.site,
    'moved/here': built.site,
  })) {
    cpSync(site, join(root, name), { recursive: true });
  }
  const url = await serve(root);
  const page = await visit(`${url}one/`);
  await reachDesk(page);
  await page.goto(`${url}two/`);
  await open(page, 'CELLAR');
  await press(page, 'Back');
  expect(await listed(page)).toEqual(['The cellar']);
  await page.goto(`${url}moved/here/`);
  expect(await listed(page)).toEqual(['The study']);
});

test('a file takes everything from the hosted game to the download on another device', async () => {
  const hosted = await visit(await serve(built.site));
  await reachDesk(hosted);
  await press(hosted, 'Show a hint');
  await clickPicture(hosted, 0.8, 0.8);
  await press(hosted, 'Your progress');
  const [download] = await Promise.all([hosted.waitForEvent('download'), press(hosted, 'Export as a file')]);

  const page = await visit(built.html);
  await press(page, 'Your progress');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Import a file')]);
  await chooser.setFiles(await download.path());
  await expectText(page, 'has been added');
  await press(page, 'Close');
  await expectText(page, 'The mystery is solved.');
  await press(page, 'The study');
  await expectText(page, 'You find the key.');
  await expectText(page, 'Light helps.');
  await press(page, 'Back');
  await open(page, 'CELLAR');
  await expectText(page, 'The door opens.');
});

test('a damaged, foreign or oversized save is refused and the present one kept', async () => {
  const other = await visit(foreign.html);
  const page = await visit(built.html);
  await reachDesk(page);
  const before = await exportText(page);
  await importText(page, await exportText(other), 'from another game');
  await importText(page, before.slice(0, -30), 'not a whole save');
  await press(page, 'Your progress');
  const folder = writeFiles(tempFolder(), { huge: Buffer.alloc(21e6) });
  await page.locator('[type=file]').setInputFiles(join(folder, 'huge'));
  await expectText(page, 'too large');
  await press(page, 'Close');
  expect(await exportText(page)).toBe(before);
});

test('an import that took another path keeps both', async () => {
  const [here, there] = [await visit(built.html), await visit(built.html)];
  await open(here, 'LISTEN');
  await press(here, 'Go in the dark');
  await reachDesk(there);
  await importText(here, await exportText(there), 'has been added');
  await expectText(here, 'Search the desk.');
  await press(here, 'Switch to the path');
  await expectText(here, 'You see nothing.');
});

test('what a save holds is only ever text, and a group is listed by its highest rank', async () => {
  const page = await visit(built.html);
  let save = readExport(await exportText(page), readBuilt(built.html).config.saveId) as Save;
  const title = '<img src=x onerror=alert(1)>';
  for (const rank of [1, 3, 2]) {
    const secret = Buffer.alloc(32, rank).toString('base64');
    save = put(save, 'opened', `${rank}`, { secret, first: 1, title: title + rank, group: 'days', rank });
  }
  await importText(page, exportSave(save), 'has been added');
  expect(await listed(page)).toEqual([`${title}3`]);
  await press(page, title);
  await expectText(page, 'not in this copy');
});

test('two tabs follow each other and lose nothing', async () => {
  const first = await visit(built.html);
  const second = await newTab(first.context(), built.html);
  await Promise.all([open(first, 'LISTEN'), open(second, 'CELLAR')]);
  await press(second, 'Back');
  await press(second, 'The study');
  await press(first, 'Take the lamp');
  await expectText(second, 'A word is carved here.');
  await press(second, 'Go in the dark');
  await expectGone(first, 'A word is carved here.');
  const third = await newTab(first.context(), built.html);
  expect((await listed(third)).sort()).toEqual(['The cellar', 'The study']);
});

test('progress survives a mid-event update: a typo, new nodes, reordered options and even a new code', async () => {
  const { dir, html } = await buildGame(game());
  const page = await visit(html);
  await reachDesk(page);
  const edited = {
    ...STUDY,
    hall: say('<p>The hall is very cold.</p>', 'coat'),
    coat: choice({ 'Keep your coat': 'doors' }),
    doors: choice({ 'Ring the bell': 'caught', 'Go in the dark': 'jump', 'Take the oil lamp': 'lamp' }),
  };
  await rebuild(dir, {
    LISTEN: undefined,
    SILENT: chapter(edited, { title: 'The study', aliases: ['LISTEN'] }),
  });
  await page.reload();
  await expectText(page, 'The hall is very cold.');
  await press(page, 'Keep your coat');
  await expectText(page, 'Search the desk.');
  await press(page, 'Back');
  expect(await listed(page)).toEqual(['The study']);
});
