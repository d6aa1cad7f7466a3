// Everyone can play, in their own language.
import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { STRINGS } from '../../src/page/strings';
import { COLOURS, THEMES } from '../../src/page/types';
import { DESKTOP, PHONE } from '../support/browser';
import { buildGame, chapter, png, say } from '../support/game';
import { clickPicture, expectText, game, open, press, reachDesk, typeCode, visit } from './support';

const built: Record<string, string> = {};
beforeAll(async () => {
  for (const theme of THEMES) {
    const settings = { theme, introduction: 'Welcome.', cover: 'cover.png', coverAlt: 'A house' };
    built[theme] = (await buildGame({ ...game({}, settings), 'cover.png': png(300, 200) })).html;
  }
});

async function expectNoViolations(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => (window as any).axe.run() as Promise<axe.AxeResults>);
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

test.each(THEMES)('no screen of the %s theme has an axe violation', async (theme) => {
  const page = await visit(built[theme]!, theme === 'parchment' ? PHONE : DESKTOP);
  // axe can't judge contrast over a texture, so it is given the plain colours beneath.
  await page.addStyleTag({
    content:
      'body::before, .code::before, .code::after { display: none } .code, dialog.progress { background: var(--surface) }',
  });
  await typeCode(page, 'NOSUCH');
  await expectText(page, 'opens nothing');
  await expectNoViolations(page);
  await reachDesk(page);
  await press(page, 'Show a hint');
  await page.getByRole('button', { name: 'can’t see' }).press('Enter');
  await clickPicture(page, 0.1, 0.1);
  await expectNoViolations(page);
  await clickPicture(page, 0.8, 0.8);
  await press(page, 'Back');
  await press(page, 'Your progress');
  await press(page, 'Export as text');
  await press(page, 'Start over');
  await expectNoViolations(page);
  await page.keyboard.press('Escape');
  await expectNoViolations(page);
  await press(page, 'The study');
  await press(page, 'Ring the bell');
  await expectText(page, 'The butler');
  await expectNoViolations(page);
});

test.each(THEMES)('the %s theme sets every colour that game.json can', (theme) => {
  const css = readFileSync(`${__dirname}/../../src/player/themes/${theme}.css`, 'utf8');
  expect(COLOURS.filter((name) => !css.includes(`--${name}:`))).toEqual([]);
});

const focused = (page: Page) => page.evaluate(() => (document.activeElement as HTMLElement).innerText);

test('the keyboard alone finishes every node type, and focus follows the new text', async () => {
  const page = await visit(built.manor!);
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.keyboard.type('listen');
  await page.getByRole('log').waitFor();
  expect(await focused(page)).toMatch(/^The hall is cold/);
  await keys('Tab', 'Enter');
  await expectText(page.getByRole('log'), 'A word is carved here.');
  expect(await focused(page)).toMatch(/^A word is carved here/);
  await keys('Tab', ...'ember', 'Enter');
  await expectText(page, 'Search the desk.');
  await keys('Tab', 'ArrowLeft', 'ArrowUp');
  await expectText(page, '47% across, 47% down');
  expect(await page.content()).not.toMatch(/The drawer|Only ink|Detail 1/);
  await keys('Enter');
  await expectText(page.getByRole('log'), 'Only ink.');
  await keys(...Array(11).fill(['ArrowRight', 'ArrowDown']).flat(), 'Shift+ArrowLeft', 'Enter');
  await expectText(page, 'You find the key.');
  await keys('Tab', 'Enter');
  await expectText(page, 'Enter a code');
  expect(await page.evaluate(() => document.activeElement!.id)).toBe('sealwax-code');
});

test('a player who can’t see a picture can ask for its parts by name', async () => {
  const page = await visit(built.manor!);
  await reachDesk(page);
  await page.getByRole('button', { name: 'I can’t see the picture' }).press('Enter');
  await press(page, 'Detail 1');
  await expectText(page, 'Only ink.');
  await press(page, 'The drawer');
  await expectText(page, 'You find the key.');
});

test('reduced motion stops every animation', async () => {
  const page = await visit(built.manor!, DESKTOP, (context) =>
    context.addInitScript(() => addEventListener('animationstart', () => (document.title = 'moved'))),
  );
  await open(page, 'LISTEN');
  await press(page, 'Ring the bell');
  await expectText(page, 'The butler');
  expect([await page.title(), await page.locator('.breaking').count()]).toEqual(['Test game', 0]);
});

test('a phone shows the code field without scrolling, below a cover', async () => {
  const page = await visit(built.manor!, { ...PHONE, viewport: { width: 360, height: 640 } });
  const { y, height } = (await page.getByLabel('code').boundingBox())!;
  expect(y + height).toBeLessThan(640);
});

test('text follows the browser’s size, and at twice the size still fits a phone', async () => {
  const page = await visit(built.manor!, { viewport: PHONE.viewport });
  const browser = await page.context().newCDPSession(page);
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  await reachDesk(page);
  expect(await page.getByText('The hall').evaluate((line) => getComputedStyle(line).fontSize)).toBe('40px');
  expect(await width()).toBe(360);
  await press(page, 'Back');
  expect(await width()).toBe(360);
});

test('an organiser’s language, colours and longer codes replace ours throughout', async () => {
  const strings = Object.fromEntries(Object.keys(STRINGS).map((name, at) => [name, `نص ${at}`]));
  const arabic = (name: keyof typeof STRINGS) => new RegExp(`^${strings[name]}$`);
  const { html } = await buildGame({
    'game.json': { title: 'لغز', language: 'ar', strings, codeLength: 8, colours: { background: '#102030' } },
    'story.puzzle.json': {
      LANTERNS: chapter(
        { ask: { type: 'text-input', responses: [], hints: ['تلميح'] }, end: say('نهاية') },
        { title: 'فصل' },
      ),
    },
  });
  const page = await visit(html, PHONE);
  const latin = async () =>
    (await page.locator('#app').ariaSnapshot())
      .replace(/- [a-z]+|\[[^\]]*\]|\/placeholder/g, '')
      .match(/[a-z]+/gi);
  const boxes = await page
    .locator('.boxes span')
    .evaluateAll((all) => all.map((box) => box.getBoundingClientRect().x));
  expect(boxes).toHaveLength(8);
  expect(boxes).toEqual(boxes.toSorted((a, b) => a - b));
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor)).toBe(
    'rgb(16, 32, 48)',
  );
  expect(await latin()).toBeNull();
  await page.getByRole('textbox').fill('LANTERNS');
  await page.getByRole('log').waitFor();
  expect((await page.getByRole('button', { name: arabic('back') }).boundingBox())!.x).toBeGreaterThan(180);
  expect(await latin()).toBeNull();
  await press(page, arabic('progress'));
  expect(await latin()).toBeNull();
});
