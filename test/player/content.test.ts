// What authors write and players type, as it arrives in the page.
import { randomBytes } from 'node:crypto';
import { DESKTOP, PHONE } from '../support/browser';
import { buildGame, chapter, png, say } from '../support/game';
import {
  accept,
  addressOf,
  answer,
  clickPicture,
  expectGone,
  expectText,
  game,
  listed,
  message,
  open,
  press,
  reachDesk,
  visit,
} from './support';

const AWKWARD = '</script> <!-- $& {code} <b>';
const ANSWERS = ["it's here", '1984', 'café', '東京', '🔑'];
const PHOTOS = Array.from({ length: 20 }, (_, at) => `photo${at}.png`);

let html: string;
beforeAll(async () => {
  const chapters = {
    MARKUP: chapter({ only: say('<p>&lt;/script> &lt;!-- $& $1</p>') }, { title: AWKWARD }),
    RIDDLE: chapter({
      ask: {
        type: 'text-input',
        responses: ANSWERS.map((text, at) => accept(text, message(`Match ${at}`))),
        fallthroughResponse: 'No match',
      },
    }),
    MEDIAS: chapter({
      only: say(`<style>.ruled { background: url(a.png) }</style><p class="ruled">Ruled</p>
        <p id="inline" style="background: url('b.png')">Inline</p><img id="set" srcset="a.png 1x, b.png 2x" alt="">
        <picture><source srcset="b.png"><img id="source" src="a.png" alt=""></picture>
        <video poster="a.png"></video><audio controls><source src="bell.wav"></audio>`),
    }),
    PHOTOS: chapter({ only: say(PHOTOS.map((name) => `<p><img src="${name}"></p>`).join('')) }),
  };
  const bell = Buffer.concat([
    Buffer.from(
      '524946466421000057415645666d74201000000001000100401f0000401f00000100080064617461401f0000',
      'hex',
    ),
    Buffer.alloc(8000, 128),
  ]);
  const photo = png(900, 900);
  ({ html } = await buildGame({
    ...game(chapters, { title: AWKWARD, introduction: AWKWARD }),
    ...Object.fromEntries(PHOTOS.map((name) => [name, Buffer.concat([photo, randomBytes(1000)])])),
    'a.png': png(11, 11),
    'b.png': png(22, 22),
    'bell.wav': bell,
  }));
});

test('titles and passages are shown as written', async () => {
  const page = await visit(html);
  expect(await page.locator('.frontispiece > *').allTextContents()).toEqual([AWKWARD, AWKWARD]);
  await open(page, 'MARKUP');
  expect(await page.locator('h1').textContent()).toBe(AWKWARD);
  expect(await page.getByRole('log').innerText()).toBe('</script> <!-- $& $1');
  await press(page, 'Back');
  expect(await listed(page)).toEqual([AWKWARD]);
});

test('answers match however a phone types them, and stay text', async () => {
  const page = await visit(html, PHONE);
  await open(page, 'RIDDLE');
  for (const [at, typed] of ['It’s  here ', '１９８４', 'CAFE\u0301', '東京', '🔑'].entries()) {
    await answer(page, typed);
    await expectText(page, `Match ${at}`);
    await answer(page, at ? '!!!' : '<img src=x>');
    await expectText(page, 'No match');
  }
  expect(await page.locator('img').count()).toBe(0);
  expect(await page.getByLabel('Your answer').getAttribute('autocorrect')).toBe('off');
});

test('an input method edits freely, and its Enter submits nothing', async () => {
  const page = await visit(html);
  const keyboard = await page.context().newCDPSession(page);
  const compose = (text: string) =>
    keyboard.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  const letters = () =>
    page.locator('[data-letter]').evaluateAll((boxes) => boxes.map((box) => box.dataset.letter).join(''));
  await compose('riddlw');
  await page.keyboard.press('Enter');
  expect([await letters(), await page.getByRole('status').innerText()]).toEqual(['RIDDLW', '']);
  await compose('riddl');
  expect(await letters()).toBe('RIDDL');
  await page.keyboard.insertText('riddle');

  await page.getByLabel('Your answer').focus();
  await compose('とうきょう');
  await page.keyboard.press('Enter');
  await page.keyboard.insertText('東京');
  await expectGone(page, /match/i);
  await page.keyboard.press('Enter');
  await expectText(page, 'Match 3');
});

test('assets in srcset, poster, source and CSS appear without a request', async () => {
  const requests: string[] = [];
  const page = await visit(html, DESKTOP, (context) =>
    context.on('request', (request) => requests.push(request.url())),
  );
  await open(page, 'MEDIAS');
  await page.waitForFunction(() => {
    const find = (selector: string): any => document.querySelector(selector);
    const hasBackground = (selector: string) =>
      getComputedStyle(find(selector)).backgroundImage.includes('blob:');
    const widths = `${find('#set').naturalWidth} ${find('#source').naturalWidth}`;
    return (
      widths === '11 22' &&
      hasBackground('.ruled') &&
      hasBackground('#inline') &&
      find('video').poster.startsWith('blob:') &&
      find('audio').duration === 1
    );
  });
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([addressOf(html)]);
});

test('pictures hold their place, are decrypted as they come near, and are released with the chapter', async () => {
  const page = await visit(html);
  await open(page, 'PHOTOS');
  const decrypted = page.locator('img[src^="blob:"]');
  const heights = () =>
    page.locator('img').evaluateAll((images) => new Set(images.map((image) => image.clientHeight)).size);
  const first = (await decrypted.first().getAttribute('src'))!;
  await page.waitForFunction(() => [...document.images].every((image) => image.complete));
  expect(await decrypted.count()).toBeLessThan(6);
  expect(await heights()).toBe(1);
  await page.keyboard.press('End');
  await page.locator('p:last-child > img[src^="blob:"]').waitFor();
  await press(page, 'Back');
  await expectText(page, 'Enter a code');
  const loads = (src: string) =>
    Object.assign(new Image(), { src: `${src}#again` })
      .decode()
      .then(
        () => true,
        () => false,
      );
  expect(await page.evaluate(loads, first)).toBe(false);
});

test('a 2000 px picture on a 320 px screen is hit in the right place, zoomed or not, with no canvas', async () => {
  const page = await visit(html, { ...PHONE, viewport: { width: 320, height: 600 } }, (context) =>
    context.addInitScript(() => void (HTMLCanvasElement.prototype.getContext = () => null)),
  );
  await reachDesk(page);
  await clickPicture(page, 0.49, 0.48);
  await expectText(page, 'Only ink.');
  await clickPicture(page, 0.51, 0.48);
  await expectText(page, 'Bare wood.');
  await press(page, 'Zoom in');
  await press(page, 'Zoom in');
  expect((await page.locator('img').boundingBox())!.width).toBeGreaterThan(800);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await clickPicture(page, 0.8, 0.8);
  await expectText(page, 'You find the key.');
});
