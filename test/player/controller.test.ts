// The hook that the studio drives the player by.
import type { Controller } from '../../src/player/controller';
import { DESKTOP, serve } from '../support/browser';
import { buildGame, chapter, say } from '../support/game';
import { STUDY, expectGone, expectText, game, open, press, reachDesk, rebuild, visit } from './support';

declare const studio: Controller;

async function hooked() {
  const { dir, site } = await buildGame(game());
  const page = await visit(await serve(site), DESKTOP, (context) =>
    context.addInitScript(
      () => void (window.sealwaxStudio = (controller) => Object.assign(window, { studio: controller })),
    ),
  );
  return { dir, page };
}

test('a chapter that is still opening is not lost to a refresh, nor is a later wish to it', async () => {
  const { page } = await hooked();
  await open(page, 'CELLAR');
  const cellar = await page.evaluate(() => studio.place()!.secret);
  await press(page, 'Back');
  await open(page, 'LISTEN');
  const study = await page.evaluate(() => studio.place()!.secret);
  await page.route('**/parts/sealwax-*', (route) => void setTimeout(() => route.continue(), 200));
  const shown = await page.evaluate(
    async ([other, first]) => {
      await Promise.all([studio.open(other), studio.refresh()]);
      const afterRefresh = studio.place()!.secret;
      await Promise.all([studio.open(first), studio.open(other)]);
      return [afterRefresh, studio.place()!.secret];
    },
    [cellar, study],
  );
  expect(shown).toEqual([cellar, cellar]);
});

test('the controller reads and steers play, and refreshes it in place', async () => {
  const { dir, page } = await hooked();
  await reachDesk(page);
  const place = (await page.evaluate(() => studio.place()))!;
  expect(place.path).toEqual(['hall', 'doors', 'lamp', 'jump', 'stairs', 'lit', 'word', 'desk']);
  expect(await page.locator('[data-node=lit]').innerText()).toBe('A word is carved here.');

  const lamp = { type: 'local', key: '__proto__' } as const;
  expect(await page.evaluate((flag) => studio.getFlag(flag), lamp)).toBe(true);
  await page.evaluate((flag) => studio.setFlag(flag, false), lamp);
  await page.evaluate(() => scrollTo(0, 120));
  await rebuild(dir, {
    LISTEN: chapter({ ...STUDY, lit: say('<p>A word is inked here.</p>', 'word') }, { title: 'The study' }),
  });
  await page.evaluate(() => studio.refresh());
  await expectText(page, 'A word is inked here.');
  expect(await page.evaluate((flag) => [studio.place()!.node, scrollY, studio.getFlag(flag)], lamp)).toEqual([
    'desk',
    120,
    false,
  ]);

  await press(page, 'Ring the bell');
  await expectText(page, 'The butler');
  await page.evaluate(() => studio.skipPenalty());
  await page.evaluate((secret) => studio.open(secret), place.secret);
  await page.evaluate(() => studio.playFrom('dark'));
  await expectText(page, 'You see nothing.');
  await expectGone(page, 'The hall is cold.');
});
