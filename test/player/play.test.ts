import { DESKTOP, PHONE } from '../support/browser';
import { buildGame, chapter, say } from '../support/game';
import {
  addressOf,
  answer,
  choice,
  clickPicture,
  expectGone,
  expectText,
  exportText,
  game,
  importText,
  listed,
  newTab,
  open,
  press,
  reachDesk,
  typeCode,
  visit,
} from './support';

let html: string;
beforeAll(async () => {
  const long = Object.fromEntries(
    Array.from({ length: 60 }, (_, at) => [
      `p${at}`,
      say(`<p>Line ${at}</p>`, at < 59 ? `p${at + 1}` : undefined),
    ]),
  );
  const chapters = {
    SCROLL: chapter({
      top: say('<a href="#foot">Skip</a>', 'p0'),
      ...long,
      p59: say('<p id="foot">Foot</p>'),
    }),
    PROLOG: chapter({ only: say('Once upon a time.') }, { title: 'Prologue' }),
    DECOYS: chapter({ ask: { type: 'text-input', responses: [] } }),
    BRIEFS: chapter({
      ask: choice({ Slip: 'fall' }),
      fall: say('You slip.', 'wait'),
      wait: { type: 'penalty-kick-to-start', content: 'Ouch.', delay: 2500 },
    }),
  };
  ({ html } = await buildGame(game(chapters, { public: ['PROLOG'] })));
});

test.each([
  ['a desktop', DESKTOP],
  ['a phone', PHONE],
])('every node type plays on %s, and nothing leaves the page', async (_, device) => {
  const requests: string[] = [];
  const page = await visit(html, device, (context) =>
    context.on('request', (request) => requests.push(request.url())),
  );
  await open(page, 'listen');
  await press(page, 'Take the lamp');
  await answer(page, 'cinder');
  await expectText(page, 'Not that.');
  await answer(page, 'Ember');
  await clickPicture(page, 0.2, 0.2);
  await expectText(page, 'Only ink.');
  await clickPicture(page, 0.7, 0.2);
  await expectText(page, 'Bare wood.');
  await clickPicture(page, 0.8, 0.8);
  await expectText(page, 'You find the key.');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(device.viewport.width);
  await press(page, 'Enter another code');
  await expectText(page, 'The mystery is solved.');
  expect(await listed(page)).toEqual(['The study', 'Prologue']);
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([addressOf(html)]);
});

test('a wrong code is refused, and typing replaces it', async () => {
  const page = await visit(html);
  await page.keyboard.type('lis');
  await page.keyboard.press('Enter');
  await expectText(page, 'too short');
  await page.keyboard.type('ted');
  await expectText(page, 'LISTED opens nothing');
  await expectGone(page, 'incomplete');
  await page.keyboard.type('lis-ten');
  await expectText(page, 'The hall is cold.');
});

test('the seal breaks over a chapter that is already there, and only the first time', async () => {
  const page = await visit(html, { reducedMotion: 'no-preference' });
  const brokeOver = page.waitForFunction(
    () => document.querySelector('.breaking') && document.querySelector('[role=log]')?.textContent,
  );
  await typeCode(page, 'CELLAR');
  expect(await (await brokeOver).jsonValue()).toBe('The door is locked.');
  await page.locator('.breaking').waitFor({ state: 'detached' });
  await press(page, 'Back');
  await open(page, 'CELLAR');
  expect(await page.locator('.breaking').count()).toBe(0);
});

test('answering an earlier input cuts the transcript and restores its flags, also after a reload', async () => {
  const page = await visit(html);
  await reachDesk(page);
  await page.reload();
  expect(await page.getByLabel('Your answer').inputValue()).toBe('ember');
  await press(page, 'Go in the dark');
  await expectText(page, 'You see nothing.');
  await expectGone(page, 'A word is carved here.');
});

test('an input with no reply says that nothing happens', async () => {
  const page = await visit(html);
  await open(page, 'DECOYS');
  await answer(page, 'anything');
  await expectText(page, 'Nothing happens.');
});

test('Back and Forward move between the code screen and the chapter, and a reload keeps the scroll', async () => {
  const page = await visit(html);
  await open(page, 'SCROLL');
  await page.getByRole('link', { name: 'Skip' }).click();
  const scroll = await (
    await page.waitForFunction(() => scrollY && history.state.scroll === scrollY && scrollY)
  ).jsonValue();
  await page.reload();
  await page.waitForFunction((wanted) => Math.abs(scrollY - Number(wanted)) < 100, scroll);
  await page.goBack();
  await expectText(page, 'Enter a code');
  await page.goForward();
  await expectText(page, 'Line 58');
});

test('a code in the address opens its chapter and is removed, also in a page that is already open', async () => {
  const page = await visit(`${addressOf(html)}#code=listen`);
  await expectText(page, 'The hall is cold.');
  expect(page.url()).toBe(addressOf(html));
  await page.goto(`${addressOf(html)}#code=CELLAR`);
  await expectText(page, 'The door is locked.');
  expect(page.url()).toBe(addressOf(html));
});

test('an alias opens the same chapter with the same progress, and a public chapter needs no code', async () => {
  const page = await visit(html);
  await reachDesk(page);
  await press(page, 'Back');
  await open(page, 'LISTEM');
  await expectText(page, 'Search the desk.');
  await press(page, 'Back');
  await press(page, 'Prologue');
  await page.getByRole('log').waitFor();
  await page.reload();
  await expectText(page, 'Once upon a time.');
  await press(page, 'Back');
  expect(await listed(page)).toEqual(['The study', 'Prologue']);
});

test('hints come one at a time, and stay', async () => {
  const page = await visit(html);
  await open(page, 'LISTEN');
  await expectGone(page, 'Light helps.');
  await press(page, 'Show a hint (1 of 2)');
  await page.reload();
  await expectText(page, 'Light helps.');
  await expectGone(page, 'Take the lamp.');
  await press(page, 'Show a hint (2 of 2)');
  await expectText(page, 'Take the lamp.');
  await expectGone(page, 'Show a hint');
});

test('a chapter reads the same after a global flag changes, and offers to read on', async () => {
  const page = await visit(html);
  await open(page, 'CELLAR');
  await press(page, 'Back');
  await reachDesk(page);
  await clickPicture(page, 0.8, 0.8);
  await press(page, 'Start this chapter again');
  await press(page, 'Start again');
  await expectGone(page, 'A word is carved here.');
  await press(page, 'Back');
  await press(page, 'The cellar');
  await expectText(page, 'The door is locked.');
  await press(page, 'Read on from here');
  await expectText(page, 'The door opens.');
});

describe('a penalty', () => {
  test('shows what led to it, counts down, and starts the chapter afresh', async () => {
    const page = await visit(html);
    await open(page, 'BRIEFS');
    await press(page, 'Slip');
    await expectText(page, 'You slip.');
    expect(await page.locator('main').innerText()).toMatch(/Ouch\.\s+You can go on in 0:0[123]/);
    await open(page, 'BRIEFS');
    expect(await page.getByRole('log').innerText()).toBe('Slip');
  });

  test('outlasts a reload, Back, a link, a second tab, an import and starting over', async () => {
    const page = await visit(html);
    await open(page, 'LISTEN');
    const earlier = await exportText(page);
    const other = await newTab(page.context(), html);
    await press(other, 'Your progress');
    await press(page, 'Ring the bell');
    await expectText(other, 'The butler throws you out.');
    await other.getByLabel('Paste a save').fill(earlier);
    await press(other, 'Import text');
    await press(other, 'Start over');
    await press(other, 'Erase everything');
    for (const dodge of [
      () => page.goBack(),
      () => page.reload(),
      () => page.goto(`${addressOf(html)}#code=CELLAR`),
    ]) {
      await dodge();
      await expectText(page, 'The butler throws you out.');
      expect(await page.locator('input, button').count()).toBe(0);
    }
  });

  test('is no longer for a clock that is put back', async () => {
    const page = await visit(html);
    await open(page, 'BRIEFS');
    await press(page, 'Slip');
    await expectText(page, 'Ouch.');
    await page.evaluate(() => void (Date.now = () => 1e12));
    await expectText(page, 'Enter a code');
  });
});

test('starting over asks first', async () => {
  const page = await visit(html);
  await open(page, 'CELLAR');
  const save = await exportText(page);
  await press(page, 'Your progress');
  await press(page, 'Start over');
  await press(page, 'Cancel');
  expect(await page.getByRole('log').innerText()).toBe('The door is locked.');
  await press(page, 'Start over');
  await press(page, 'Erase everything');
  await page.reload();
  await expectText(page, 'Prologue');
  expect(await listed(page)).toEqual(['Prologue']);
  await importText(page, save, 'has been added');
  expect(await listed(page)).toEqual(['The cellar', 'Prologue']);
});
