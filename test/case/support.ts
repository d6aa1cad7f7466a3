// A player's ways of handling a case. The solution is read from the built page, and played through its screens.
import axe from 'axe-core';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { type Action, type Box, type Case, solvingWalk } from '../../src/mystery/play';
import { press, typeCode, visit } from '../player/support';
import { PHONE } from '../support/browser';
import { buildGame } from '../support/game';
import { readBuilt } from '../support/sealed';

export const CODE = 'COBALT';

export const definition = (options: object) =>
  `import { defineMystery } from 'sealwax';\nexport default defineMystery(${JSON.stringify(options)});\n`;

export async function buildCase(options: object = {}, files: object = {}) {
  const built = await buildGame({ 'case.mystery.ts': definition({ code: CODE, ...options }), ...files });
  return { ...built, mystery: (await readBuilt(built.html).unlock(CODE)) as Case };
}

export const nextStep = (page: Page) => page.locator('.next-step');
export const sheet = (page: Page) => page.locator('dialog[open]').last();
export const goTo = (page: Page, tab: string) => press(page.getByRole('navigation'), tab);
export const strikes = (page: Page) => page.locator('.status .strikes').getAttribute('aria-label');
export const shared = (page: Page) => page.getByLabel('Share your result').inputValue();

export async function openCase(place: string, options: BrowserContextOptions = PHONE, code = CODE) {
  const page = await visit(place, options);
  await typeCode(page, code);
  await nextStep(page).waitFor();
  return page;
}

export async function readToEnd(page: Page) {
  while (await sheet(page).count()) await press(sheet(page), /Read on|Continue|Play on/);
}

export async function confront(page: Page, mystery: Case, suspect: number, secret: number) {
  await goTo(page, 'Suspects');
  await page.locator('.card').nth(suspect).click();
  await sheet(page).getByRole('radio', { name: mystery.secrets[secret]!.epithet }).check();
  await press(sheet(page), /^Confront/);
}

export async function accuse(page: Page, mystery: Case, suspect: number) {
  await goTo(page, 'Accuse');
  await page.locator('.line-up button').nth(suspect).click();
  await press(sheet(page), `Accuse ${mystery.suspects[suspect]!.short}`);
}

export async function setWheel(page: Page, { key }: Box) {
  const [coded, plain] = key.map((letter) => letter.charCodeAt(0));
  await page.getByRole('slider').fill(String(((coded! - plain! + 39) % 26) - 13));
  await page.locator(`[aria-valuetext^="${key[0]} stands for ${key[1]}"]`).waitFor();
}

/** Taps these letters on to a lock's dials. */
export async function spell(page: Page, letters: string) {
  const used = page.locator('.letters [aria-pressed=true]');
  for (const name of letters) {
    const before = await used.count();
    await sheet(page).getByRole('button', { name, exact: true, pressed: false }).first().click();
    await used.nth(before).waitFor();
  }
}

/** By its heading, since the lines under other objects may name it too. */
export const chooseObject = (page: Page, object: string) =>
  sheet(page).locator('.choice b', { hasText: object }).click();

export type Look = (screen: string) => unknown;

/** Makes one move through the screens, calling `look` on each that it passes. */
export async function make(page: Page, mystery: Case, action: Action, look: Look = () => {}) {
  if (action.kind === 'visit') {
    await goTo(page, 'Map');
    await page.locator('.map button').nth(action.room).click();
    await look('map');
  } else if (action.kind === 'unlock') {
    await nextStep(page).getByText(mystery.boxes[action.box]!.name).click();
    await setWheel(page, mystery.boxes[action.box]!);
    await spell(page, action.word.slice(1));
    await look('lock');
    await press(page, 'Try the lock');
    await sheet(page).locator('.wheel').waitFor({ state: 'detached' });
    await look('open box');
  } else if (action.kind === 'confront') {
    await confront(page, mystery, action.suspect, action.secret);
    await look('confession');
  } else if (action.kind === 'board') {
    await goTo(page, 'Plan');
    await look('board');
    await page.locator('.slot').first().click();
    await look('line');
    for (const from of [action.board.at(-1)!, ...action.board.slice(0, -1)].flat())
      await chooseObject(page, mystery.notes[from!]!.object);
    await press(page, 'Put the plan to the test');
    await look('plan');
  } else if (action.kind === 'accuse') {
    await accuse(page, mystery, action.suspect);
    await look('ending');
  }
  await readToEnd(page);
}

export const solution = (mystery: Case) => solvingWalk(mystery).steps.map(({ action }) => action);

export async function play(page: Page, mystery: Case, actions: Action[], look?: Look) {
  for (const action of actions) await make(page, mystery, action, look);
}

/** Plays as far as the first box, and brings up its lock. */
export async function reachLock(page: Page, mystery: Case) {
  const actions = solution(mystery);
  const at = actions.findIndex(({ kind }) => kind === 'unlock');
  await play(page, mystery, actions.slice(0, at));
  await nextStep(page).getByText(mystery.boxes[0]!.name).click();
}

/** The solution in three parts: the search, the first confrontation, and all that follows. */
export function atFirstConfrontation(mystery: Case) {
  const actions = solution(mystery);
  const at = actions.findIndex(({ kind }) => kind === 'confront');
  const first = actions[at] as Action & { kind: 'confront' };
  const wrong = (first.suspect + 1) % mystery.suspects.length;
  return { search: actions.slice(0, at), first, rest: actions.slice(at), wrong };
}

/** axe can't judge contrast over a texture, so it is given the plain colours beneath. */
export const PLAIN_COLOURS = `:root { --grain: none !important } body::before, .note::before { display: none }
  .bill { background-image: none !important } [data-look='theatre'] .bill { background: #e6c482 !important }`;

export async function violations(page: Page) {
  if (!(await page.evaluate('window.axe'))) await page.evaluate(axe.source);
  const result = await page.evaluate(() => (window as any).axe.run() as Promise<axe.AxeResults>);
  return result.violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html.slice(0, 200))]);
}
