import { chmodSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { DESKTOP, PHONE } from '../support/browser';
import { type Files, buildGame, chapter, png, readTree, say, tempFolder, writeFiles } from '../support/game';
import { expectAccessible, expectSoon, startDev, visit } from './support';

const lamp = { type: 'local', key: '__proto__' };
const badge = { type: 'global', key: 'badge' };

const house = (study = 'Papers everywhere.') =>
  chapter(
    {
      porch: say('You knock.', 'hall'),
      hall: say('The hall is cold.', 'doors'),
      doors: {
        type: 'option-input',
        options: [
          { label: 'Enter the study', goto: 'study' },
          { label: 'Light the lamp', goto: 'light' },
          { label: 'Go down', goto: 'trap', showFlag: lamp },
          { label: 'Show your badge', goto: 'study', showFlag: badge },
        ],
      },
      light: { type: 'set-flag', flag: lamp, goto: 'doors' },
      study: say(study, 'desk'),
      desk: {
        type: 'click-image-input',
        image: 'desk.png',
        clickMap: 'desk-map.png',
        clickActions: {
          '#ff0000': { type: 'goto', goto: 'solved', label: 'The drawer' },
          '#0000ff': { type: 'message', message: 'Only ink.' },
        },
      },
      solved: { type: 'set-completed-flag' },
      trap: { type: 'penalty-kick-to-start', content: 'You fall.', delay: 600_000 },
      offcut: say('Nobody reads this.'),
    },
    { title: 'The <b>house</b>' },
  );

const station = chapter({ desk: { type: 'set-flag', flag: badge, goto: 'bye' }, bye: say('Good luck.') });

const GAME = {
  'story.puzzle.json': { LISTEN: house(), SILENT: station },
  'assets/desk.png': png(300, 200),
  'assets/desk-map.png': png(30, 20, (x) => (x < 10 ? 0xff0000 : x < 20 ? 0xffffff : 0x0000ff)),
};

async function openStudio(files: Files = GAME, options: object = DESKTOP, env: object = {}) {
  const dev = await startDev(files, '0', env);
  const page = await visit(dev.url, { ...options, reducedMotion: 'reduce' });
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  const game = page.frameLocator('iframe');
  await game.getByLabel(/code/i).waitFor();
  const press = (name: string | RegExp) => page.getByRole('button', { name }).click();
  const tab = (name: string) => page.getByRole('tab', { name }).click();
  return { dev, page, game, press, tab, errors };
}

const passages = (page: Page, filter: string) => () =>
  page.$$eval(`[data-passage]${filter}`, (all) => all.map((each: any) => each.dataset.passage).sort());

test('the map shows the node in play, the path taken and the problems, and follows edits', async () => {
  const { dev, page, game, press, tab, errors } = await openStudio();
  await press(/^LISTEN.*The <b>house<\/b>/);
  await game.getByRole('button', { name: 'Enter the study' }).click();
  await expectSoon(passages(page, '[aria-current=step]'), ['study']);
  expect(await passages(page, '')()).toEqual([
    'doors',
    'light',
    'offcut',
    'porch',
    'solved',
    'study',
    'trap',
  ]);
  expect(await passages(page, '.visited')()).toEqual(['doors', 'porch', 'study']);
  expect(await page.locator('.line.taken').count()).toBe(2);
  await expectSoon(passages(page, '.has-warning'), ['offcut']);
  // Options run from left to right as they are written, and each line passes through its label.
  const [first, second] = await page.$$eval('.label', (all) =>
    all.map(({ style }) => [style.left, style.top].map(parseFloat)),
  );
  expect(first[0]).toBeLessThan(second[0]);
  expect(await page.locator('.line.taken path').nth(2).getAttribute('d')).toContain(
    `${first[0]} ${first[1] + 10}C`,
  );

  dev.save({ 'story.puzzle.json': { LISTEN: house('All is tidy.'), SILENT: station } });
  await game.getByText('All is tidy.').waitFor();
  await page.locator('[data-passage=study]').getByText('All is tidy.').waitFor();

  await page.getByRole('switch', { name: 'Fold' }).click();
  await expectSoon(passages(page, '.visited'), ['desk', 'doors', 'hall', 'porch', 'study']);

  await press(/^SILENT/);
  await tab('Problems');
  await press('Show on the map');
  await expectSoon(passages(page, '[aria-pressed=true]'), ['offcut']);
  await press('Play from offcut');
  await game.getByText('Nobody reads this.').waitFor();

  await page.reload();
  await game.getByText('Nobody reads this.').waitFor();
  expect(errors).toEqual([]);
});

test('flags are shown and toggled, and a penalty is skipped', async () => {
  const { page, game, press, tab } = await openStudio();
  await press(/^LISTEN/);
  await tab('Flags');
  await page.getByRole('switch', { name: 'badge' }).click();
  await game.getByRole('button', { name: 'Show your badge' }).waitFor();
  const local = page.getByRole('switch', { name: '__proto__' });
  await game.getByRole('button', { name: 'Light the lamp' }).click();
  await expectSoon(() => local.isChecked(), true);
  await local.click();
  await game.getByRole('button', { name: 'Go down' }).waitFor({ state: 'detached' });
  await local.click();
  await game.getByRole('button', { name: 'Go down' }).click();
  await game.getByText('You fall.').waitFor();
  await press('Skip the penalty');
  await game.getByLabel(/code/i).waitFor();
});

test('click regions lie over their picture, and the phone preview is 360 px wide', async () => {
  const { page, press, tab } = await openStudio();
  await tab('Pictures');
  const picture = page.getByAltText('The picture of desk');
  await expectSoon(() => picture.evaluate((image: any) => image.naturalWidth), 300);
  expect(await page.locator('canvas').boundingBox()).toEqual(await picture.boundingBox());
  const tinted = await page.$eval('canvas', (canvas) =>
    [5, 15, 25].map((x) => canvas.getContext('2d')!.getImageData(x, 10, 1, 1).data[3] > 0),
  );
  expect(tinted).toEqual([true, false, true]);
  await page.locator('canvas').hover({ position: { x: 280, y: 20 } });
  expect(await page.locator('.lit').innerText()).toMatch(/#0000ff\s+Only ink\./);

  await press('Phone');
  await expectSoon(() => page.frames()[1].evaluate(() => document.documentElement.clientWidth), 360);
});

test('the keyboard opens a chapter, walks the map, plays from a node and opens it in the editor', async () => {
  const tools = writeFiles(tempFolder(), { code: '#!/bin/sh\necho "$@" > "$(dirname "$0")/opened"\n' });
  chmodSync(join(tools, 'code'), 0o755);
  const { page, game } = await openStudio(GAME, DESKTOP, { LAUNCH_EDITOR: join(tools, 'code') });
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.locator('[data-passage]').first().waitFor();
  await page.getByLabel('Filter chapters').focus();
  await keys('Tab', 'ArrowDown', 'Enter');
  await game.getByText('Good luck.').waitFor();
  await page.locator(':focus', { hasText: 'SILENT' }).waitFor();
  await keys('Home', 'Enter');
  await expectSoon(passages(page, '[aria-current=step]'), ['doors']);

  await keys('Tab', 'Enter', 'Tab', 'Tab', 'Tab', 'Tab', 'ArrowUp');
  await expectSoon(passages(page, ':focus'), ['porch']);
  await page.getByLabel('Find a node').fill('papers');
  await expectSoon(passages(page, '.found[aria-pressed=true]'), ['study']);
  await keys('Tab', 'Tab', 'Tab', 'ArrowDown');
  await expectSoon(passages(page, ':focus'), ['solved']);
  await keys('ArrowUp');
  await expectSoon(passages(page, ':focus'), ['study']);
  await keys('Enter');
  await game.getByText('Papers everywhere.').waitFor();

  await page.getByRole('button', { name: 'Open study in your editor' }).press('Enter');
  const line = JSON.stringify(GAME['story.puzzle.json'], null, 2).split('"study": {')[0].split('\n').length;
  await expectSoon(
    () => readFileSync(join(tools, 'opened'), 'utf8'),
    expect.stringContaining(`story.puzzle.json:${line}:7`),
  );
});

test('the map pans and zooms, and finds any node of 2,500', async () => {
  const nodes = Array.from({ length: 2500 }, (_, at) => {
    const options = [at + 1, at + 2, at >> 1].map((to) => ({ label: `To ${to}`, goto: `n${to % 2500}` }));
    return [`n${at}`, at % 2 ? { type: 'option-input', options } : say(`Room ${at}.`, `n${at + 1}`)];
  });
  const { page, game, press, errors } = await openStudio({
    'story.puzzle.json': { LISTEN: chapter(Object.fromEntries(nodes)) },
  });
  await page.getByText('Showing 300 of 2,500 passages').waitFor();
  await page.getByLabel('Find a node').fill('Room 2222.');
  const found = page.locator('[data-passage=n2222]');
  await found.dblclick();
  await game.getByText('Room 2222.').waitFor();
  await expectSoon(passages(page, '[aria-current=step]'), ['n2223']);

  const playing = page.locator('[aria-current=step]');
  await playing.hover();
  const before = (await playing.boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(before.x + before.width / 2, before.y + before.height / 2 - 40, { steps: 4 });
  await page.mouse.up();
  await expectSoon(async () => Math.round((await playing.boundingBox())!.y - before.y), -40);
  await press('Zoom in');
  await expectSoon(async () => (await playing.boundingBox())!.width / before.width, expect.closeTo(1.3));
  expect(errors).toEqual([]);
});

test.each([
  ['1280', DESKTOP],
  ['360', PHONE],
])('no part of the studio has an axe violation or overflows at %s px', async (width, options) => {
  const { dev, page, game, press, tab } = await openStudio(GAME, options);
  const turnTo = (pane: string) => (width === '360' ? press(new RegExp(`^${pane}$`)) : undefined);
  await turnTo('Chapters');
  await page.getByRole('button', { name: /^LISTEN/ }).waitFor();
  await expectAccessible(page);
  await press(/^LISTEN/);
  await game.getByRole('button', { name: 'Enter the study' }).click();
  await expectAccessible(page);
  await turnTo('Tools');
  for (const [name, part] of [
    ['Flags', '.flags'],
    ['Pictures', '.pin'],
    ['Problems', '.card pre'],
    ['Map', '.has-warning'],
  ]) {
    await tab(name);
    await page.locator(part).first().waitFor();
    await expectAccessible(page);
    expect(await page.$eval('.panel', (panel) => panel.scrollWidth - panel.clientWidth)).toBe(0);
  }
  await turnTo('Game');
  dev.save({ 'story.puzzle.json': '{ "half' });
  await game.getByRole('alertdialog').waitFor();
  await expectAccessible(page.frames()[1]);
});

const definition = (more: string) => `
  import { defineMystery } from 'sealwax';
  import { title } from './words';
  export default defineMystery({ title, seed: 'first', ${more} });`;

test('a case shows its measures and solution, plays under another seed, and follows its imports', async () => {
  const { dev, page, game, press } = await openStudio({
    'case.mystery.ts': definition("code: 'LISTEN'"),
    'words.ts': "export const title = 'A first title';",
  });
  const before = Object.keys(readTree(dev.dir));
  await press(/^LISTEN/);
  await page.getByText('Solution', { exact: true }).click();
  const solution = () => page.locator('details').innerText();
  const first = await solution();
  const [, culprit] = /The murderer is (.+?)\. The solver/.exec(first)!;
  expect(await page.locator('details li').count()).toBe(
    Number(await page.locator('dt:text("Suspects") + dd').innerText()),
  );
  expect(await page.locator('details li b').allInnerTexts()).toContain(culprit);
  await game.getByRole('heading', { name: 'A first title', level: 1 }).waitFor();
  const opening = () => game.locator('main').innerText();
  const firstOpening = await opening();

  await page.getByLabel('Seed to try').fill('second');
  await press('Try');
  await expectSoon(async () => (await solution()) !== first && (await opening()) !== firstOpening, true);
  await expectAccessible(page);
  const second = await solution();
  await game.getByRole('navigation').getByText('Notebook').click();
  dev.save({ 'words.ts': "export const title = 'A second title';" });
  await game.getByRole('heading', { name: 'A second title: Notebook' }).waitFor();
  expect(await solution()).toBe(second);
  await press('Back to the definition’s seed');
  await expectSoon(solution, first);
  await press('Another seed');
  await expectSoon(async () => [first, second].includes(await solution()), false);
  await press('Back to the definition’s seed');
  dev.save({ 'case.mystery.ts': definition("code: 'LISTEN'").replace('first', 'second') });
  await expectSoon(solution, second);

  dev.save({ 'words.ts': "export const title = 'Half" });
  await game.getByRole('alertdialog').getByText('words.ts:1').waitFor();
  dev.save({
    'words.ts': "export const title = 'A third title'; Promise.reject(new Error('Afterthought'));",
  });
  await expectSoon(dev.output, expect.stringContaining('Afterthought'));
  dev.save({ 'words.ts': "export const title = 'A last title';" });
  await game.getByRole('alertdialog').waitFor({ state: 'detached' });
  await game.getByRole('heading', { name: 'A last title', level: 1 }).waitFor();
  expect(Object.keys(readTree(dev.dir))).toEqual(before);
});

test('any day of a series can be looked at and played', async () => {
  const daily = "daily: { from: '2199-01-01', to: '2199-01-03' }";
  const { dev, page, game, press } = await openStudio({
    'a.mystery.ts': definition(`code: 'LISTEN', ${daily}`),
    'b.mystery.ts': definition(daily).replace('first', 'other'),
    'words.ts': "export const title = 'Daily';",
  });
  const expectPlaying = async () => {
    await page.locator('.case[aria-busy=false]').waitFor();
    await game.getByRole('heading', { name: await page.locator('.case h2').innerText(), level: 1 }).waitFor();
  };
  await page.getByLabel('Day').selectOption('2199-01-03');
  await expectPlaying();
  await press(/2199-01-02/);
  await page.getByLabel('Day').waitFor({ state: 'detached' });
  await expectPlaying();
  expect(readdirSync(dev.dir).filter((name) => name.includes('lock'))).toEqual([]);
});

test('no build holds any of the studio or of live reload', async () => {
  const telltales = ['/studio/', 'WebSocket', 'sealwaxFrame', 'Skip the penalty', 'connect-src'];
  const { url } = await startDev(GAME);
  const pages = ['game/', 'studio/live.js', 'studio/studio.js'].map(async (path) =>
    (await fetch(url + path)).text(),
  );
  const served = (await Promise.all(pages)).join();
  expect(telltales.filter((text) => served.includes(text))).toEqual(telltales);
  const built = Object.values(readTree((await buildGame(GAME)).out)).join();
  expect(telltales.filter((text) => built.includes(text))).toEqual([]);
});
