// npm run test:engines. Plays the frozen game's chapter and case in today's player, from disk.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Action, type Case, solvingWalk } from '../../src/mystery/play';
import { frozenGame, rebuilt, withFrozenParts } from '../frozen/support';
import { type Driver, ENGINES, until } from './drivers';

let places: Record<string, string>;
let mystery: Case;
beforeAll(async () => {
  const { html, site } = await rebuilt();
  places = { 'game.html': withFrozenParts(html), site: join(site, 'index.html') };
  mystery = await frozenGame().unlock('COBALT');
});

describe.each(Object.keys(ENGINES))('%s', (engine) => {
  let driver: Driver;
  beforeAll(async () => void (driver = await ENGINES[engine]()), 600_000); // It may have to be installed.
  afterAll(() => driver?.close());

  const expectTrue = (expression: string) => until(expression, () => driver.evaluate(expression));
  const expectText = (text: string) =>
    expectTrue(`document.body.textContent.includes(${JSON.stringify(text)})`);

  /** Clicks the nth match, or the last that holds a text. Drivers share only CSS, so the page marks it first. */
  async function click(selector: string, which: string | number = '') {
    const pick =
      typeof which === 'number'
        ? `[${which}]`
        : `.findLast((each) => each.textContent.includes(${JSON.stringify(which)}))`;
    await expectTrue(`(() => {
      document.querySelector('[data-target]')?.removeAttribute('data-target');
      const found = [...document.querySelectorAll(${JSON.stringify(selector)})]${pick};
      found?.scrollIntoView({ block: 'center', behavior: 'instant' });
      const moving = document.getAnimations().some((each) => each.playState === 'running' && each.effect.getComputedTiming().endTime < Infinity);
      return !moving && found?.toggleAttribute('data-target');
    })()`);
    await driver.click('[data-target]');
  }

  async function enter(place: string, code: string) {
    await driver.open('about:blank');
    await driver.open(pathToFileURL(places[place]).href);
    await expectTrue(`!!document.querySelector('input')`);
    await driver.type('input', code);
  }

  async function make(action: Action) {
    const SHEET = 'dialog[open] button';
    if (action.kind === 'visit') {
      await click('nav button', 'Map');
      await click('.map button', action.room);
    } else if (action.kind === 'confront') {
      await click('nav button', 'Suspects');
      await click('.card', action.suspect);
      await click('dialog[open] label', mystery.secrets[action.secret].epithet.replace(/^the /, '').slice(1));
      await click(SHEET, 'Confront');
    } else if (action.kind === 'board') {
      await click('nav button', 'Plan');
      await click('.slot', 0);
      for (const from of [action.board.at(-1), ...action.board.slice(0, -1)].flat())
        await click(`${SHEET} b`, mystery.notes[from].object.slice(1));
      await click('button', 'Put the plan to the test');
    } else if (action.kind === 'accuse') {
      await click('nav button', 'Accuse');
      await click('.line-up button', action.suspect);
      await click(SHEET, 'Accuse');
    }
    while (await driver.evaluate(`!!document.querySelector('dialog[open]')`)) await click(SHEET);
  }

  test.each(['game.html', 'site'])(
    '%s opens a chapter with its picture, plays it, and keeps it',
    async (place) => {
      await enter(place, 'frozen');
      await expectTrue(
        `[...document.images].some((each) => each.src.startsWith('blob:') && each.naturalWidth)`,
      );
      await click('.options button', 'Leave'); // Clears what the other copy played, where the two share storage.
      await click('.options button', 'Knock');
      await expectText('A voice asks');
      await driver.type('form input', 'Sorbet\n');
      await expectText('Nothing in here has changed.');
      await enter(place, 'thawed');
      await expectText('Nothing in here has changed.');
    },
  );

  test('a case is played to a win', async () => {
    await enter('game.html', 'cobalt');
    for (const { action } of solvingWalk(mystery).steps) await make(action);
    await expectText('Solved');
  }, 300_000);
});
