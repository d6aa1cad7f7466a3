import { mkdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { ID, chapter, makeGame, png, say } from '../support/game';
import { expectSoon, startDev, visit } from './support';

const FILLER = '<p>Rain on the roof.</p>'.repeat(60);
const STORY = 'story.puzzle.json';

const story = (ending: string, code = 'LISTEN') => ({
  [code]: chapter({
    hall: say(FILLER, 'doors'),
    doors: {
      type: 'option-input',
      options: [
        { label: 'Left door', goto: 'left' },
        { label: 'Right door', goto: 'right' },
      ],
    },
    left: say('A broom cupboard.'),
    right: say(`<p>${ending}</p>${FILLER}`),
  }),
});

const scrollOf = (page: Page) => page.evaluate(() => scrollY);
const overlay = (page: Page) => page.getByRole('alertdialog');

/** Opens the game alone, takes the right door and scrolls. */
async function playing(files: object = {}, ending = 'First draft') {
  const dev = await startDev({ [STORY]: story(ending), ...files });
  const page = await visit(`${dev.url}game/#code=LISTEN`, {
    viewport: { width: 800, height: 600 },
    reducedMotion: 'reduce',
  });
  await page.getByRole('button', { name: 'Right door' }).click();
  await page.locator('[data-node=right]').waitFor();
  const scroll = await page.evaluate(() => {
    Object.assign(window, { sameDocument: true });
    scrollBy({ top: -123, behavior: 'instant' });
    return scrollY;
  });
  expect(scroll).toBeGreaterThan(500);
  const expectInPlace = async (text: string) => {
    await page.getByText(text, { exact: true }).waitFor();
    await expectSoon(() => scrollOf(page), scroll);
  };
  return { dev, page, expectInPlace, wasReloaded: () => page.evaluate(() => !('sameDocument' in window)) };
}

test('a saved chapter shows with the same choices and scroll, under a new code too', async () => {
  const { dev, expectInPlace, wasReloaded } = await playing();
  for (const [text, code] of [
    ['Second draft', 'LISTEN'],
    ['Third draft', 'SILENT'],
    ['Fourth draft', 'LISTEN'],
  ]) {
    dev.save({ [STORY]: story(text, code) });
    await expectInPlace(text);
  }
  expect(await wasReloaded()).toBe(false);
});

test('the last of a burst of saves is the one that shows', async () => {
  const { dev, expectInPlace } = await playing();
  for (let draft = 0; draft <= 30; draft++) {
    dev.save({ '.story.tmp': story(`Draft ${draft}`) });
    renameSync(join(dev.dir, '.story.tmp'), join(dev.dir, STORY));
    await new Promise((resolve) => setTimeout(resolve, draft));
  }
  await expectInPlace('Draft 30');
});

test('the place outlasts a restart of the server, with a rename meanwhile', async () => {
  const { dev, expectInPlace } = await playing();
  await dev.stop();
  dev.save({ [STORY]: story('Written offline', 'SILENT') });
  await startDev(dev.dir, dev.port);
  await expectInPlace('Written offline');
});

test('half a file shows its error as text, and a whole one with a byte-order mark clears it', async () => {
  const { dev, page, expectInPlace } = await playing();
  dev.save({ [STORY]: '{ "LISTEN": { "title": "<img src=x> and then' });
  await overlay(page).waitFor();
  expect(await overlay(page).innerText()).toMatch(/story\.puzzle\.json:1:24[^]*closing quote[^]*<img src=x>/);
  expect(await overlay(page).locator('img').count()).toBe(0);
  await expectSoon(dev.output, expect.stringContaining('story.puzzle.json:1:24  error'));

  dev.save({ [STORY]: `\uFEFF${JSON.stringify(story('Mended'))}` });
  await overlay(page).waitFor({ state: 'detached' });
  await expectInPlace('Mended');
});

test('styles change in place, and the rest of game.json by a reload that keeps the place', async () => {
  const settings = { id: ID, title: 'Test game', stylesheet: 'own.css' };
  const { dev, page, expectInPlace, wasReloaded } = await playing({
    'game.json': settings,
    'own.css': 'p { color: rgb(1, 2, 3) }',
  });
  const style = (selector: string, name: string) => () =>
    page.$eval(selector, (element, key) => getComputedStyle(element).getPropertyValue(key), name);
  dev.save({ 'own.css': 'p { color: rgb(4, 5, 6) }' });
  await expectSoon(style('[data-node=right] p', 'color'), 'rgb(4, 5, 6)');
  dev.save({ 'game.json': { ...settings, theme: 'parchment' } });
  await expectSoon(style('html', 'color-scheme'), 'light');
  dev.save({ 'game.json': settings });
  await expectSoon(style('html', 'color-scheme'), 'dark');
  expect(await wasReloaded()).toBe(false);

  dev.save({ 'game.json': { ...settings, title: 'Retitled' } });
  await expectSoon(() => page.title(), expect.stringContaining('Retitled'));
  await expectInPlace('First draft');
  dev.save({ 'game.json': { ...settings, title: 'Retitled', language: 'fr' } });
  await page.locator('html[lang=fr]').waitFor();
  await expectInPlace('First draft');
});

test('a game.json that is broken or missing for a moment keeps its id, and is not written over', async () => {
  const { dev, page, expectInPlace } = await playing();
  const path = join(dev.dir, 'game.json');
  const whole = readFileSync(path, 'utf8');
  dev.save({ 'game.json': whole.slice(0, 20) });
  await overlay(page).waitFor();
  rmSync(path);
  await overlay(page).waitFor({ state: 'detached' });
  expect(() => readFileSync(path)).toThrow('ENOENT');
  dev.save({ 'game.json': whole, [STORY]: story('Still here') });
  await expectInPlace('Still here');
});

test('assets are followed as they change, go, come back and are shadowed', async () => {
  const { dev, page } = await playing({ 'assets/map.png': png(10, 10) }, '<img src="map.png">');
  const width = () =>
    page.$eval('[data-node=right] img', (image: any) => image.src.startsWith('blob') && image.naturalWidth);
  await expectSoon(width, 10);
  dev.save({ 'assets/map.png': png(20, 10) });
  await expectSoon(width, 20);
  rmSync(join(dev.dir, 'assets'), { recursive: true });
  await overlay(page).getByText('There is no file "map.png"').waitFor();
  dev.save({ 'assets/map.png': png(30, 10) });
  await expectSoon(width, 30);
  dev.save({ 'map.png': png(40, 10) });
  await expectSoon(width, 40);
});

test('new and deleted files are noticed', async () => {
  const { dev, page } = await playing();
  const parts = async () => (await (await fetch(`${dev.url}game/parts/contents.js`)).text()).length;
  const before = await parts();
  dev.save({ 'act 2/more.puzzle.json': { SILENT: chapter({ only: say('A new wing.') }) } });
  await expectSoon(async () => (await parts()) > before, true);
  await page.goto(`${dev.url}game/#code=SILENT`);
  await page.getByText('A new wing.').waitFor();
  rmSync(join(dev.dir, 'act 2'), { recursive: true });
  await page.getByLabel(/code/i).waitFor();
  expect(await parts()).toBe(before);
});

test.each([
  ['a broken chapter', { [STORY]: '{' }, 'story.puzzle.json:1'],
  ['a broken game.json', { [STORY]: story('Unseen'), 'game.json': '{ "id": ' }, 'game.json:1'],
  ['no chapters', {}, 'no chapters'],
])('a server that starts on %s says so, and plays once it is fixed', async (_, files, said) => {
  const dev = await startDev(files);
  const page = await visit(`${dev.url}game/`);
  await overlay(page).getByText(said).first().waitFor();
  dev.save({ [STORY]: story('Fixed'), 'game.json': { id: ID } });
  await page.getByLabel(/code/i).fill('LISTEN');
  await page.getByRole('button', { name: 'Right door' }).waitFor();
  expect(await overlay(page).count()).toBe(0);
});

test('the server outlives a link that loops, and the loss of its whole folder', async () => {
  const dev = await startDev(makeGame({ [STORY]: story('First draft') }));
  const page = await visit(`${dev.url}game/`);
  await page.getByLabel(/code/i).waitFor();
  symlinkSync('loop.puzzle.json', join(dev.dir, 'loop.puzzle.json'));
  await overlay(page).waitFor();
  rmSync(join(dev.dir, 'loop.puzzle.json'));
  await overlay(page).waitFor({ state: 'detached' });

  rmSync(dev.dir, { recursive: true });
  await overlay(page).waitFor();
  mkdirSync(dev.dir);
  dev.save({ [STORY]: story('Back'), 'game.json': { id: ID, title: 'Test game' } });
  await overlay(page).waitFor({ state: 'detached' });
  expect(dev.isRunning()).toBe(true);
});
