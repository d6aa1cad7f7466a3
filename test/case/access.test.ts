// Everyone can play a case, in every look and in their own language.
import type { Page } from 'playwright-core';
import { REASONING_STRINGS, capitalised, define, held, replay } from '../../src/mystery/play';
import { CASE_STRINGS } from '../../src/page/case-strings';
import { expectText, press } from '../player/support';
import { DESKTOP, PHONE } from '../support/browser';
import {
  PLAIN_COLOURS,
  atFirstConfrontation,
  buildCase,
  confront,
  goTo,
  nextStep,
  openCase,
  play,
  sheet,
  solution,
  violations,
} from './support';

const SMALL = { suspects: 5, rooms: 6 };
const focused = (page: Page) =>
  page.evaluate(() => document.activeElement!.ariaLabel ?? document.activeElement!.textContent);
const overflow = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - visualViewport!.width);

test.each([
  ['manor', 'manor', PHONE],
  ['liner', 'parchment', DESKTOP],
  ['theatre', 'noir', PHONE],
] as const)(
  'no screen of the %s look in the %s theme has an axe violation or overflows',
  async (setting, theme, device) => {
    const { html, mystery } = await buildCase({ setting, budget: SMALL }, { 'game.json': { theme } });
    const page = await openCase(html, device);
    await page.addStyleTag({ content: PLAIN_COLOURS });
    const faults: Record<string, unknown[]> = {};
    const look = async (screen: string) => {
      faults[screen] ??= [...(await violations(page)), ...((await overflow(page)) > 0 ? ['overflow'] : [])];
    };
    const lookAtSheet = async (screen: string) => {
      await look(screen);
      await page.keyboard.press('Escape');
    };
    const { search, first, rest, wrong } = atFirstConfrontation(mystery);
    await look('cast');
    await play(page, mystery, search, look);
    await page.locator('.stage').getByRole('button', { name: 'How to play' }).click();
    await lookAtSheet('help');
    await goTo(page, 'Notebook');
    await page.locator('td button').first().click();
    await look('notebook');
    await page.locator('.term').first().click();
    await lookAtSheet('term');
    await page.locator('thead .face').first().click();
    await lookAtSheet('suspect');
    await press(page, 'Hint');
    for (const step of [1, 2, 3]) await press(page, `Hint ${step}`);
    await lookAtSheet('hint');
    await confront(page, mystery, wrong, first.secret);
    await lookAtSheet('strike');
    await goTo(page, 'Accuse');
    await look('too soon');
    await play(page, mystery, rest.slice(0, -1), look);
    await goTo(page, 'Accuse');
    await press(page, /Rule out/);
    await look('accusation');
    await play(page, mystery, rest.slice(-1), look);
    expect(Object.keys(faults)).toHaveLength(17);
    expect(Object.entries(faults).filter(([, found]) => found.length)).toEqual([]);
  },
  240_000,
);

test('the keyboard works the map, terms, the grid and a confrontation, and focus is never lost', async () => {
  const { html, mystery } = await buildCase();
  const { search, first } = atFirstConfrontation(mystery);
  const page = await openCase(html, DESKTOP);
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const tabTo = async (name: string, key = 'Tab') => {
    for (let left = 60; left && !(await focused(page))!.includes(name); left--) await keys(key);
    expect(await focused(page)).toContain(name);
  };
  expect(await focused(page)).toBe(`${mystery.title}: Suspects`);
  await tabTo('Map', 'Shift+Tab');
  await keys('Enter');
  await tabTo('Skip the tutorial');
  await keys('Enter');
  expect(await focused(page)).toBe(`${mystery.title}: Map`);
  const room = mystery.rooms[(search[0] as { room: number }).room]!;
  await tabTo(`${room.name}, not searched`);
  await keys('Enter');
  expect(await focused(page)).toBe(`${room.name}, searched`);
  await expectText(page.getByRole('status'), room.description);

  await play(page, mystery, search.slice(1));
  await goTo(page, 'Notebook');
  expect(await page.locator('.tip').count()).toBe(0);
  const state = replay(
    mystery,
    search.map((action, at) => ({ ...action, at })),
  );
  const piece = held(mystery, state, 'clue')[0]!.sentence!.find((each) => typeof each !== 'string')!;
  await tabTo(piece[0]);
  await keys('Enter');
  await expectText(sheet(page), define(mystery, [piece[1], piece[2]]));
  await keys('Escape');
  expect(await focused(page)).toBe(piece[0]);

  const [{ short }, { epithet }] = [mystery.suspects[first.suspect]!, mystery.secrets[first.secret]!];
  await tabTo(': open');
  await keys(
    ...Array(first.secret).fill('ArrowDown'),
    ...Array(first.suspect).fill('ArrowRight'),
    'Space',
    'Space',
  );
  expect(await focused(page)).toBe(`${short}, ${epithet}: match`);
  await tabTo(`Confront ${short}`);
  await keys('Enter');
  await tabTo(`Confront ${short}`);
  await keys('Enter');
  expect(await focused(page)).toBe(`${short} is ${epithet}`);
  await keys('Escape');
  await sheet(page).waitFor({ state: 'detached' });
  expect(await focused(page)).toBe(`${mystery.title}: Notebook`);
});

test('every word can be replaced, and right-to-left mirrors the grid but not the house', async () => {
  const names = Object.keys({ ...CASE_STRINGS, ...REASONING_STRINGS });
  const strings = Object.fromEntries(names.map((name) => [name, 'نص']));
  const { html, mystery } = await buildCase({}, { 'game.json': { language: 'ar', strings } });
  const page = await openCase(html);
  const wordsOf = (text: string) => text.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  const caseWords = new Set(
    wordsOf(
      JSON.stringify(mystery, (_, value) => (value?.constructor === Object ? Object.values(value) : value)),
    ),
  );
  const left = async (selector: string, at: number) =>
    (await page.locator(selector).nth(at).boundingBox())!.x;
  const expectTranslated = async () => {
    expect(wordsOf(await page.locator('.case').innerText()).filter((word) => !caseWords.has(word))).toEqual(
      [],
    );
    expect(await overflow(page)).toBeLessThanOrEqual(0);
  };
  for (const tab of [0, 3, 4, 1]) {
    await page.locator('.dock nav button').nth(tab).click();
    await expectTranslated();
  }
  const [west, east] = [0, 1].map((x) => mystery.rooms.findIndex((room) => room.x === x));
  expect(await left('.map button', west!)).toBeLessThan(await left('.map button', east!));
  await page.locator('.dock nav button').nth(2).click();
  await page.locator('td button').first().press('ArrowLeft');
  expect(await left(':focus', 0)).toBeLessThan(await left('td button', 0));
  await page.locator('.next-hint').click();
  await sheet(page).locator('.primary').click();
  await expectTranslated();
});

test('names are text, and twelve suspects in sixteen rooms fit a phone', async () => {
  const cast = Array.from({ length: 12 }, (_, at) => ({
    name: `<img src=x> {who} ${at}`,
    short: `<b>${at}</b>!`,
  }));
  const { html, mystery } = await buildCase({
    title: '<i>Title</i>',
    cast,
    budget: { rooms: 16, minigames: 2 },
  });
  const page = await openCase(html);
  await play(page, mystery, solution(mystery), async () => {
    expect(await page.locator('.case :is(img, i, b b)').count()).toBe(0);
    expect(await overflow(page)).toBeLessThanOrEqual(0);
  });
  await expectText(page, `It was ${mystery.suspects[mystery.ending.culprit]!.name}`);
}, 240_000);

test.each([6, 7, 8, 12])('with %i suspects the grid’s squares suit a thumb', async (suspects) => {
  const { html } = await buildCase({ budget: { suspects } });
  const page = await openCase(html);
  await goTo(page, 'Notebook');
  const last = page.locator('td button').last();
  await last.tap();
  await last.and(page.locator('[data-mark=no]')).waitFor();
  const { width, height } = (await last.boundingBox())!;
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(suspects > 6 ? 39 : 37);
  const hidden = await page.locator('.grid').evaluate((grid) => grid.scrollWidth - grid.clientWidth);
  expect(hidden > 0).toBe(suspects > 8);
  expect(await overflow(page)).toBeLessThanOrEqual(0);
  await page.addStyleTag({ content: PLAIN_COLOURS });
  expect(await violations(page)).toEqual([]);
});

test('a confession is read to its end, and nothing moves for a player who asks for stillness', async () => {
  const { html, mystery } = await buildCase();
  const { search, first } = atFirstConfrontation(mystery);
  const page = await openCase(html);
  await play(page, mystery, search);
  await confront(page, mystery, first.suspect, first.secret);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await press(sheet(page), 'Read on');
  expect(await page.locator('.sheet-body').evaluate((body) => body.scrollTop)).toBeGreaterThan(0);
  await page.locator('.sheet-body').evaluate((body) => body.scrollTo(0, body.scrollHeight));
  await press(sheet(page), 'Continue');
  expect(await sheet(page).count()).toBe(0);
  await expectText(page.locator('.cast'), capitalised(mystery.secrets[first.secret]!.epithet));
  expect(await nextStep(page).isVisible()).toBe(true);
});
