// Drags and taps that spare a player many presses, with a finger and with a mouse.
import type { Page } from 'playwright-core';
import { press } from '../player/support';
import { DESKTOP, PHONE } from '../support/browser';
import { atFirstConfrontation, buildCase, goTo, openCase, play, reachLock } from './support';

type Point = { x: number; y: number };

let built: Awaited<ReturnType<typeof buildCase>>;
beforeAll(async () => {
  built = await buildCase();
});

async function byFinger(page: Page, [first, ...rest]: Point[]) {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [first] });
  for (const point of rest)
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function byMouse(page: Page, [first, ...rest]: Point[]) {
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up();
}

describe.each([
  ['a finger', PHONE, byFinger],
  ['a mouse', DESKTOP, byMouse],
])('with %s', (_, device, drag) => {
  test('a drag crosses out the open squares that it spans, and one Undo takes it back', async () => {
    const page = await openCase(built.html, device);
    await goTo(page, 'Notebook');
    const squares = page.locator('.grid tbody tr').first().locator('td button');
    const centre = async (at: number) => {
      const { x, y, width, height } = (await squares.nth(at).boundingBox())!;
      return { x: x + width / 2, y: y + height / 2 };
    };
    const expectMarks = (marks: string) =>
      page.waitForFunction(
        (wanted) =>
          [...document.querySelectorAll<HTMLElement>('.grid tbody tr:first-child td button')]
            .map(({ dataset }) => dataset.mark![0])
            .join('') === wanted,
        marks,
      );
    await squares.nth(2).click();
    await drag(page, [await centre(1), await centre(2), await centre(5), await centre(4)]);
    await expectMarks('bnnnnbb');
    await press(page, 'Undo');
    await expectMarks('bbnbbbb');
    await page.evaluate(() => scrollTo(0, 0));
    await drag(page, [await centre(0), await centre(3), await centre(0)]);
    await squares.nth(6).click();
    await expectMarks('nbnbbbn');
  });

  test('the wheel follows a drag past the bottom, and brings a tapped letter to the top', async () => {
    const { html, mystery } = built;
    const page = await openCase(html, device);
    await reachLock(page, mystery);
    const { x, y, width } = (await page.locator('.wheel').boundingBox())!;
    const place = (letters: number) => ({
      x: x + width * (0.5 + 0.32 * Math.sin((letters * Math.PI) / 13)),
      y: y + width * (0.5 - 0.32 * Math.cos((letters * Math.PI) / 13)),
    });
    const expectTurn = (turn: number) =>
      page.waitForFunction(
        (wanted) => document.querySelector<HTMLInputElement>('[type=range]')!.valueAsNumber === wanted,
        turn,
      );
    await drag(page, [10, 12, 14, 17].map(place));
    await expectTurn(7);
    await drag(page, [place(3)]);
    await expectTurn(4);
  });
});

test('the notebook keeps its clue in hand, until a new one comes', async () => {
  const { html, mystery } = built;
  const { search, first } = atFirstConfrontation(mystery);
  const page = await openCase(html);
  await play(page, mystery, search);
  await goTo(page, 'Notebook');
  const held = await page.locator('.clues li').count();
  await press(page, 'Take up clue 2');
  await goTo(page, 'Map');
  await goTo(page, 'Notebook');
  expect(await page.locator('.clues [aria-current=true]').innerText()).toBe('2');
  await play(page, mystery, [first]);
  await goTo(page, 'Notebook');
  expect(await page.locator('.clues [aria-current=true]').innerText()).toBe(String(held + 1));
});
