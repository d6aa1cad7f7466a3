import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import type { Page } from 'playwright-core';
import { nodeSchema } from '../../src/compile/chapter-schema';
import { answer, clickPicture, expectText, open, press, typeCode, visit } from '../player/support';
import { DESKTOP, PHONE } from '../support/browser';
import { ROOT, buildGame, readTree, sealwax, tempFolder } from '../support/game';
import { readBuilt } from '../support/sealed';
import { solveCase } from './solve-case';

jest.setTimeout(240_000);

const dir = join(tempFolder(), 'puzzles');
let html: string;

beforeAll(async () => {
  cpSync(join(ROOT, 'puzzles'), dir, { recursive: true });
  ({ html } = await buildGame(dir));
});

const follow = (page: Page, code: string) => page.getByRole('link', { name: code }).click();

async function pressEach(page: Page, ...labels: string[]) {
  for (const label of labels) await press(page, label);
}

/** Gives a likely wrong answer, expects its own reply, then gives the right one. */
async function stumble(page: Page, wrong: string, reply: string, right: string) {
  await answer(page, wrong);
  await expectText(page, reply);
  await answer(page, right);
}

async function playToTheCase(page: Page) {
  await pressEach(page, 'Prologue', 'Read the obituary', 'I have the six letters', 'Enter another code');
  await open(page, 'BEWARE');
  await pressEach(page, 'Question Mr Pounce', 'Question Mr Dabb', 'Question Kit', 'the way to hell');
  await clickPicture(page, 0.85, 0.7);
  await expectText(page, 'A sound guess, theologically');
  await clickPicture(page, 0.73, 0.2);
  await expectText(page, 'You scratched her ears');
  await page.getByRole('button', { name: 'I can’t see the picture' }).last().press('Enter');
  await press(page, 'A box of broken type');
  await stumble(page, 'welruc', 'Start from the other end', 'The Curlew');
  await follow(page, 'CURLEW');
  await press(page, 'Ask whether she has a chart');
  await stumble(page, 'wrecks', 'north was at the top', 'cavern');
  await follow(page, 'CAVERN');
  await pressEach(page, 'Madame Orlova', 'Major Tench', 'Dr Anand', 'Canon Loam', 'Mr Finch');
  await stumble(page, 'teckol', 'Try the teapot at the other end', 'locket');
  await follow(page, 'LOCKET');
}

async function playFromTheCase(page: Page) {
  await expectText(page, 'your next code: BEACON');
  await page.getByRole('heading', { name: 'The proof' }).scrollIntoViewIfNeeded();
  await press(page, 'Close the case');
  await open(page, 'BEACON');
  await pressEach(page, 'Look through the telescope', 'Wind up the clockwork');
  await stumble(page, 'imaasd', 'wrong way round', 'minnow');
  await follow(page, 'MINNOW');
  await expectText(page, 'Who wrote the obituary?');
  await stumble(page, 'his sister', 'what does she call herself now', 'You did');
  await stumble(page, 'welthy', 'wrong on purpose', 'shewed');
  await press(page, 'Give her the envelope');
  await stumble(page, 'put it back', 'say it properly', 'stet');
}

test('the checker finds nothing to warn of', async () => {
  expect(JSON.parse((await sealwax(['check', dir, '--json'])).stdout).problems).toEqual([]);
});

test('it uses every node type', () => {
  const used = Object.entries(readTree(dir))
    .filter(([name]) => name.endsWith('.puzzle.json'))
    .flatMap(([, source]) =>
      Object.values<{ nodes?: Record<string, { type: string }> }>(parse(String(source))),
    )
    .flatMap(({ nodes = {} }) => Object.values(nodes).map(({ type }) => type));
  const types = nodeSchema.options.map(({ shape: { type } }) =>
    'options' in type ? type.options[0] : type.value,
  );
  expect(new Set(used)).toEqual(new Set(types));
});

test.each([
  ['a phone', PHONE],
  ['a desktop', DESKTOP],
])('it plays from the prologue to the parting gift on %s', async (_, device) => {
  const page = await visit(html, device, (context) => context.clock.setFixedTime('2027-01-15T12:00Z'));
  await playToTheCase(page);
  await solveCase(page, await readBuilt(html).unlock('LOCKET'));
  await playFromTheCase(page);
  await expectText(page, 'sleeping in your hat');
  await expectText(page, 'The mystery is solved.');
  await follow(page, 'MORGUE');
  await expectText(page, 'The ledger');
});

test('the lighthouse stays shut until the case is solved', async () => {
  const page = await visit(html);
  await open(page, 'BEACON');
  await expectText(page, 'Nobody goes up the lighthouse');
});

test('the blotter read backwards opens the crossing, where rashness costs a short wait', async () => {
  const page = await visit(html);
  await typeCode(page, 'WELRUC');
  await press(page, 'Seize the tiller');
  await expectText(page, 'the Teeth enjoyed it');
  await page.getByLabel('Enter a code').waitFor();
});
