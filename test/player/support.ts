// A small game with every node type, and a player's ways of handling the page.
import { pathToFileURL } from 'node:url';
import type { BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { DESKTOP, newContext } from '../support/browser';
import { type Files, buildGame, chapter, png, say, writeFiles } from '../support/game';

export const go = (goto: string) => ({ type: 'goto', goto });
export const message = (text: string) => ({ type: 'message', message: text });
export const choice = (labels: Record<string, string>) => ({
  type: 'option-input',
  options: Object.entries(labels).map(([label, goto]) => ({ label, goto })),
});
export const accept = (string: string, action: object) => ({ check: { type: 'string', string }, action });

const lamp = { type: 'local', key: '__proto__' };
const key = { type: 'global', key: 'constructor' };

export const STUDY = {
  hall: say('<p>The hall is cold.</p>', 'doors'),
  doors: {
    ...choice({ 'Take the lamp': 'lamp', 'Go in the dark': 'jump', 'Ring the bell': 'caught' }),
    hints: ['Light helps.', 'Take the lamp.'],
  },
  lamp: { type: 'set-flag', flag: lamp, goto: 'jump' },
  jump: go('stairs'),
  stairs: { type: 'check-flag', flag: lamp, gotoIfTrue: 'lit', gotoIfFalse: 'dark' },
  dark: say('<p>You see nothing.</p>'),
  lit: say('<p>A word is carved here.</p>', 'word'),
  word: {
    type: 'text-input',
    prompt: 'What is the word?',
    responses: [accept('ember', go('desk'))],
    fallthroughResponse: 'Not that.',
  },
  desk: {
    type: 'click-image-input',
    prompt: 'Search the desk.',
    image: 'desk.png',
    clickMap: 'desk-map.png',
    clickActions: { '#ff0000': { ...go('key'), label: 'The drawer' }, '#0000ff': message('Only ink.') },
    fallthroughResponse: 'Bare wood.',
  },
  key: { type: 'set-flag', flag: key, goto: 'found' },
  found: say('<p>You find the key.</p>', 'solved'),
  solved: { type: 'set-completed-flag' },
  caught: { type: 'penalty-kick-to-start', content: 'The butler throws you out.', delay: 60_000 },
};

/** The drawer is 5% wide at (80%, 80%), and the ink is the top left quarter. */
const deskMap = png(400, 200, (x, y) =>
  Math.abs(x - 320) < 10 && Math.abs(y - 160) < 10 ? 0xff0000 : x < 200 && y < 100 ? 0x0000ff : 0xffffff,
);
const desk = png(2000, 1000);

export const game = (chapters: object = {}, settings: object = {}): Files => ({
  'game.json': settings,
  'desk.png': desk,
  'desk-map.png': deskMap,
  'story.puzzle.json': {
    LISTEN: chapter(STUDY, { title: 'The study', aliases: ['LISTEM'] }),
    CELLAR: chapter(
      {
        door: { type: 'check-flag', flag: key, gotoIfTrue: 'open', gotoIfFalse: 'shut' },
        open: say('The door opens.'),
        shut: say('The door is locked.'),
      },
      { title: 'The cellar' },
    ),
    ...chapters,
  },
});

/** Changes chapters of a game that `game` made, and builds it again. */
export function rebuild(dir: string, chapters: object) {
  return buildGame(writeFiles(dir, { 'story.puzzle.json': game(chapters)['story.puzzle.json'] }));
}

const errors: string[] = [];
afterEach(() => expect(errors.splice(0)).toEqual([]));

export const addressOf = (place: string) => (/^(http|file):/.test(place) ? place : pathToFileURL(place).href);

/** `game.html` unpacks its player in the background, so its load event can come before its first screen. */
const started = (page: Page) => page.locator('#app[hidden]').waitFor({ state: 'detached' });

export async function newTab(context: BrowserContext, place: string) {
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (line) => line.text().includes('Content Security Policy') && errors.push(line.text()));
  await page.goto(addressOf(place));
  await started(page);
  return page;
}

/** Opens a file or an address in a fresh profile, after preparing it. */
export async function visit(
  place: string,
  options: BrowserContextOptions = DESKTOP,
  prepare?: (context: BrowserContext) => unknown,
) {
  const context = await newContext({ reducedMotion: 'reduce', ...options });
  await prepare?.(context);
  return newTab(context, place);
}

type Screen = Pick<Page, 'getByRole' | 'getByLabel' | 'getByText'>;

export const press = (page: Screen, name: string | RegExp) =>
  page.getByRole('button', { name }).last().click();
export const typeCode = (page: Screen, code: string) => page.getByLabel('code').fill(code);
export const expectText = (page: Screen, text: string | RegExp) => page.getByText(text).first().waitFor();
export const expectGone = (page: Screen, text: string | RegExp) =>
  page.getByText(text).waitFor({ state: 'detached' });

export async function open(page: Screen, code: string) {
  await typeCode(page, code);
  await page.getByRole('log').waitFor();
}

export async function answer(page: Screen, text: string) {
  const field = page.getByLabel('Your answer').last();
  await field.fill(text);
  await field.press('Enter');
}

export async function clickPicture(page: Screen, x: number, y: number) {
  const picture = page.getByRole('img', { name: 'A picture to explore' });
  const { width, height } = (await picture.boundingBox())!;
  await picture.click({ position: { x: x * width, y: y * height } });
}

export async function reachDesk(page: Screen) {
  await open(page, 'LISTEN');
  await press(page, 'Take the lamp');
  await answer(page, 'ember');
  await expectText(page, 'Search the desk.');
}

export async function exportText(page: Screen) {
  await press(page, 'Your progress');
  await press(page, 'Export as text');
  const text = await page.getByLabel('Your save').inputValue();
  await press(page, 'Close');
  return text;
}

export async function importText(page: Screen, text: string, outcome: string) {
  await press(page, 'Your progress');
  await page.getByLabel('Paste a save').fill(text);
  await press(page, 'Import text');
  await expectText(page, outcome);
  await press(page, 'Close');
}

export const listed = (page: Screen) => page.getByRole('navigation').locator('bdi').allTextContents();
