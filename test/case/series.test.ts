// A daily series, as a player meets it.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import type { Case } from '../../src/mystery/play';
import { daySecret } from '../../src/mystery/play/series';
import { unpack } from '../../src/seal';
import { expectText, exportText, importText, press, typeCode, visit } from '../player/support';
import { PHONE, serve } from '../support/browser';
import { buildGame, sealwax } from '../support/game';
import { readBuilt } from '../support/sealed';
import {
  CODE,
  PLAIN_COLOURS,
  definition,
  goTo,
  openCase,
  play,
  shared,
  solution,
  violations,
} from './support';

const daily = { from: '2024-01-29', to: '2024-02-02' };

async function buildSeries(options: object) {
  const built = await buildGame({
    'daily.mystery.ts': definition({ seed: 'a long and private seed', daily, ...options }),
  });
  const { stdout } = await sealwax(['cases', `${built.dir}/daily.mystery.ts`, '--json', '--spoilers']);
  const codes = Object.fromEntries(JSON.parse(stdout).cases.map(({ date, code }) => [date, code]));
  const { unlock, bytes } = readBuilt(built.html);
  const door = await unlock(codes[daily.to]);
  const part = async (secret: string) => unpack(JSON.parse(String(await bytes(secret))), part);
  const caseOn = (date: string) => part(daySecret(door, date)) as Promise<Case>;
  return { ...built, codes, caseOn };
}

let series: Awaited<ReturnType<typeof buildSeries>>;
beforeAll(async () => {
  series = await buildSeries({});
});

const days = (page: Page) =>
  page.locator('.days button').evaluateAll((all) => all.map((day) => day.ariaLabel));
const figure = (page: Page, name: string) =>
  page.locator(`.figures div:has(dt:text-is("${name}")) dd`).innerText();

test('a day’s code goes to that day’s cast, and opens earlier days but no later one', async () => {
  const page = await openCase(series.html, PHONE, series.codes['2024-02-01']);
  await expectText(page, (await series.caseOn('2024-02-01')).suspects[0]!.name);
  await press(page, 'Calendar');
  expect(await days(page)).toEqual(['Thursday, February 1, 2024: Not played']);
  await press(page, 'Earlier month');
  expect(await days(page)).toHaveLength(3);
  await press(page, 'January 29');
  await expectText(page, 'Monday, January 29, 2024');
  await page.reload();
  await expectText(page, 'Monday, January 29, 2024');
  await press(page, /^Back/);
  await typeCode(page, series.codes['2024-02-01']);
  await expectText(page, 'Thursday, February 1, 2024');
});

test('results make a streak, are shared with no clipboard API, exported, and carried by a save', async () => {
  const page = await visit(await serve(series.site), PHONE, (context) =>
    context.addInitScript(() => {
      delete (Navigator.prototype as any).clipboard;
      addEventListener('copy', () => ((window as any).copied = String(getSelection())));
    }),
  );
  await typeCode(page, series.codes['2024-01-31']);
  await goTo(page, 'Map');
  await page.locator('.map button[data-status=unsearched]').first().click();
  const pars: number[] = [];
  for (const day of [29, 30]) {
    const mystery = await series.caseOn(`2024-01-${day}`);
    await press(page, 'Calendar');
    await press(page, `January ${day}`);
    await play(page, mystery, solution(mystery));
    pars.push(mystery.par);
    const text = await shared(page);
    expect(text).toContain(
      `The daily mystery · 2024-01-${day}\n${'🟩'.repeat(mystery.suspects.length)}🔎 Solved`,
    );
    await press(page, 'Copy result');
    await expectText(page, 'Copied.');
    expect(await page.evaluate('copied')).toBe(text);
  }
  await press(page, 'Calendar');
  const results = await days(page);
  expect(results.map((label) => label!.split(': ')[1])).toEqual(['Solved', 'Solved', 'In progress']);
  expect([await figure(page, 'Played'), await figure(page, 'Streak')]).toEqual(['3', '2']);
  await page.addStyleTag({ content: PLAIN_COLOURS });
  expect(await violations(page)).toEqual([]);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Export solve times').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8').split('\r\n')).toEqual([
    'date,result,seconds,moves,par,strikes,wrongAccusations,hints,reread',
    ...pars.map((par, at) =>
      expect.stringMatching(`^2024-01-${29 + at},solved,\\d+,${par},${par},0,0,0,false$`),
    ),
    expect.stringMatching(/^2024-01-31,begun,0,1,/),
    '',
  ]);

  // On another device the same day is begun later, so the newest summary there is not the whole story.
  const elsewhere = await openCase(series.html, PHONE, series.codes['2024-01-30']);
  await goTo(elsewhere, 'Map');
  await elsewhere.locator('.map button[data-status=unsearched]').first().click();
  await press(elsewhere, /^Back/);
  await importText(elsewhere, await exportText(page), 'has been added');
  await typeCode(elsewhere, series.codes['2024-01-31']);
  await press(elsewhere, 'Calendar');
  await elsewhere.getByRole('button', { name: 'January 30, 2024: Solved' }).waitFor();
  expect(await days(elsewhere)).toEqual(results);
}, 240_000);

test('a series with one code opens days by the device’s own date', async () => {
  const { html } = await buildSeries({ code: CODE });
  const openAt = async (time: string) => {
    const page = await visit(html, { ...PHONE, timezoneId: 'Pacific/Auckland' }, (context) =>
      context.clock.setFixedTime(time),
    );
    await typeCode(page, CODE);
    return page;
  };
  await expectText(await openAt('2024-01-20T12:00Z'), 'The first case opens on Monday, January 29, 2024.');
  await expectText(await openAt('2030-01-01T12:00Z'), 'Friday, February 2, 2024');
  const page = await openAt('2024-01-29T12:00Z');
  await expectText(page, 'Tuesday, January 30, 2024');
  await press(page, 'Calendar');
  expect(await days(page)).toHaveLength(2);
});
