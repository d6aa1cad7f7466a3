// The player's side of the boundary with the case screens, and codes of several lengths, as a series brings.
import { writeFileSync } from 'node:fs';
import { sha256 } from '../../src/build/edition';
import { stretch } from '../../src/build/keys';
import type { CaseHost } from '../../src/player/case-host';
import { fromBase64, partName } from '../../src/seal';
import { sealJson } from '../../src/seal/seal';
import { DESKTOP } from '../support/browser';
import { buildGame } from '../support/game';
import { readBuilt } from '../support/sealed';
import { expectText, game, listed, newTab, open, press, typeCode, visit } from './support';

declare const host: CaseHost;

const FURTHER = Buffer.alloc(32, 1);
let path: string;

beforeAll(async () => {
  ({ html: path } = await buildGame(game()));
  const { html, config, contents } = readBuilt(path);
  const parts: [Uint8Array, object][] = [
    [await stretch('LANTERNS', fromBase64(config.salt)), { kind: 'case', title: 'A case' }],
    [FURTHER, { day: 1 }],
  ];
  for (const [secret] of parts) contents.parts[partName(secret)] = '';
  const text = JSON.stringify(contents);
  const tags = parts.map(
    ([secret, value]) =>
      `<script type="text/plain" id="part-${partName(secret)}">${sealJson(secret, value)}</script>`,
  );
  const patched = html
    .replace('"codeLengths":[6]', '"codeLengths":[6,8]')
    .replace(/data-sum="\w+">[^<]*/, `data-sum="${sha256(text)}">${text}`);
  writeFileSync(path, patched + tags.join(''));
});

function tallyCase() {
  window.sealwaxCase = (element, opened, given) => {
    Object.assign(window, { host: given });
    const draw = () =>
      (element.textContent = `${opened.title}: ${given.moves('log').map(({ move }) => move)} / ${given.note('pencil')}`);
    draw();
    return given.subscribe(draw);
  };
}

const visitCase = () => visit(path, DESKTOP, (context) => context.addInitScript(tallyCase));

test('a longer code can be typed past the shorter length', async () => {
  const page = await visitCase();
  await page.keyboard.type('lanter');
  await expectText(page, 'keep typing');
  expect(await page.locator('.boxes span').count()).toBe(8);
  await page.keyboard.type('ns');
  await expectText(page, 'A case:');
});

test('a case keeps its moves and notes across tabs and reloads, and reaches the rest of the game', async () => {
  const page = await visitCase();
  await typeCode(page, 'LANTERNS');
  await expectText(page, 'A case:');
  await page.evaluate(() => host.append('log', 'strike'));
  const other = await newTab(page.context(), path);
  await press(other, 'A case');
  await expectText(other, 'A case: strike');
  await other.evaluate(() => [host.append('log', 'walk'), host.setNote('pencil', 7)]);
  await expectText(page, 'A case: strike,walk / 7');
  await page.reload();
  await expectText(page, 'A case: strike,walk / 7');

  const secrets = [FURTHER, Buffer.alloc(32)].map((secret) => secret.toString('base64'));
  expect(await page.evaluate((all) => Promise.all(all.map(host.open)), secrets)).toEqual([{ day: 1 }, null]);
  await page.evaluate(() => host.announce('Solved!'));
  expect(await page.getByRole('status').textContent()).toBe('Solved!');
  await page.evaluate(() => [host.setGlobalFlag('constructor', true), host.markSolved(), host.leave()]);
  await expectText(page, 'The mystery is solved.');
  expect(await listed(page)).toEqual(['A case']);
  await open(page, 'CELLAR');
  await expectText(page, 'The door opens.');
});
