// Cases played in a browser, to a win and to a loss.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { explain, held, hintFor, markCarriers, replay } from '../../src/mystery/play';
import { expectText, exportText, importText, newTab, press, typeCode } from '../player/support';
import { DESKTOP } from '../support/browser';
import { ROOT, chapter, say } from '../support/game';
import {
  CODE,
  accuse,
  atFirstConfrontation,
  buildCase,
  chooseObject,
  confront,
  goTo,
  nextStep,
  openCase,
  play,
  reachLock,
  readToEnd,
  setWheel,
  spell,
  shared,
  sheet,
  solution,
  strikes,
} from './support';

let built: Awaited<ReturnType<typeof buildCase>>;
beforeAll(async () => {
  built = await buildCase();
});

test('a case opens with its cast in view, and is won at par', async () => {
  const { html, mystery } = built;
  const page = await openCase(html);
  const fold = (await page.locator('.dock').boundingBox())!.y;
  for (const { name } of mystery.suspects) {
    const { y, height } = (await page.locator('.card').getByText(name).boundingBox())!;
    expect(y + height).toBeLessThan(fold);
  }
  await play(page, mystery, solution(mystery));
  await expectText(page, `It was ${mystery.suspects[mystery.ending.culprit]!.name}`);
  const text = await page.locator('.stage').textContent();
  const { secrets, culprit } = explain(mystery);
  for (const line of [mystery.ending.closing, ...culprit, ...secrets.flatMap(({ lines }) => lines)])
    expect(text).toContain(line);
  for (const { order } of mystery.notes) expect(text).toContain(order);
  expect((await shared(page)).replace(/\d+:\d\d/, 'TIME').split('\n')).toEqual([
    mystery.title,
    '🟩🟩🟩🟩🟩🟩🔎 Solved',
    `${mystery.par} moves (par ${mystery.par}) · TIME`,
    'Notes read once',
  ]);
});

test('the next step leads through the search, and a pencilled match to its confrontation', async () => {
  const { html, mystery } = built;
  const { first } = atFirstConfrontation(mystery);
  const page = await openCase(html);
  const follow = async () => {
    while (/^(Read on|Begin|Search|Work out)/.test(await nextStep(page).innerText())) {
      await nextStep(page).click();
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
    }
  };
  await follow();
  for (const action of atFirstConfrontation(mystery).search.filter(({ kind }) => kind === 'unlock')) {
    await play(page, mystery, [action]);
    await follow();
  }
  expect(await nextStep(page).innerText()).toMatch(/^Cross out names/);
  const [{ short }, { epithet }] = [mystery.suspects[first.suspect]!, mystery.secrets[first.secret]!];
  await press(page, `${short}, ${epithet}: open`);
  await press(page, `${short}, ${epithet}: ruled out`);
  await press(page, 'Undo');
  await press(page, `${short}, ${epithet}: ruled out`);
  await page.reload();
  await nextStep(page).getByText(`Confront ${short} as ${epithet}`).click();
  await press(sheet(page), /^Confront/);
  await expectText(sheet(page), mystery.suspects[first.suspect]!.admission);
});

test('three strikes lose the case, and no reload, Back, second tab or import undoes one', async () => {
  const { html, mystery } = built;
  const { search, first, wrong } = atFirstConfrontation(mystery);
  const page = await openCase(html);
  await play(page, mystery, search);
  const unblemished = await exportText(page);
  const other = await newTab(page.context(), `${page.url()}#code=${CODE}`);

  await confront(page, mystery, wrong, first.secret);
  await expectText(sheet(page), mystery.suspects[wrong]!.brushOff);
  await page.reload();
  expect(await strikes(page)).toBe('Strikes: 1 of 3');

  await confront(other, mystery, wrong, first.secret);
  await page.getByRole('img', { name: 'Strikes: 2 of 3' }).waitFor();
  await page.goBack();
  await importText(page, unblemished, 'has been added');
  await typeCode(page, CODE);
  expect(await strikes(page)).toBe('Strikes: 2 of 3');

  await confront(page, mystery, wrong, first.secret);
  await expectText(sheet(page), 'The scored run is over');
  await press(page, 'Give up');
  await press(page, 'Show the solution');
  await expectText(page, mystery.ending.escape);
  expect(await shared(page)).toContain('🟥🟥🟥 Unsolved');
});

test('hints come a step at a time, and stay shown', async () => {
  const { html, mystery } = built;
  const { search } = atFirstConfrontation(mystery);
  const moves = search.map((action, at) => ({ ...action, at }));
  const lines = hintFor(mystery, replay(mystery, moves))!.steps.map((step) => step.lines.at(-1)!);
  const page = await openCase(html, DESKTOP);
  await play(page, mystery, search);
  for (const [step, line] of lines.entries()) {
    await press(page, 'Hint');
    const before = await sheet(page).textContent();
    expect(lines.map((each) => before!.includes(each))).toEqual(lines.map((_, at) => at < step));
    await press(page, `Hint ${step + 1} of 3`);
    expect(await page.evaluate(() => document.activeElement!.textContent)).toContain(line);
    await page.reload();
  }
});

test('a lock keeps the letters that were right, and can be finished by keyboard', async () => {
  const { html, mystery } = built;
  const box = mystery.boxes[0]!;
  const page = await openCase(html, DESKTOP);
  await reachLock(page, mystery);
  await setWheel(page, box);
  const [start, rest] = [box.password.slice(0, 2), [...box.password].slice(2)];
  const other = rest.findIndex((letter) => letter !== rest[0]);
  await spell(page, start[1] + rest.with(0, rest[other]!).with(other, rest[0]!).join(''));
  await press(page, 'Try the lock');
  await expectText(page, `It is right as far as ${start}.`);

  const expectDials = (word: string) => expectText(sheet(page), `The dials read ${word}.`);
  for (const [at, name] of rest.entries()) {
    await sheet(page).getByRole('button', { name, exact: true, pressed: false }).first().press('Space');
    await expectDials(box.password.slice(0, at + 3));
  }
  await page.getByRole('button', { name: 'Take one back' }).press('Enter');
  await expectDials(box.password.slice(0, -1));
  await spell(page, rest.at(-1)!);
  await page.getByRole('button', { name: 'Try the lock' }).press('Enter');
  await expectText(page, 'The lock springs open.');
});

test('a wrong word and a wrong plan cost no strike, and the plan is judged whole', async () => {
  const { html, mystery } = built;
  const actions = solution(mystery);
  const lock = actions.findIndex(({ kind }) => kind === 'unlock');
  const page = await openCase(html, DESKTOP);
  await play(page, mystery, actions.slice(0, lock));
  await nextStep(page).click();
  await spell(page, mystery.boxes[0]!.scrambled.slice(1));
  await press(page, 'Try the lock');
  await expectText(page, 'does not open it. Look at the wheel again.');
  await page.keyboard.press('Escape');
  await play(page, mystery, actions.slice(lock, -2));

  const board = mystery.notes.map(({ needs }) => needs.map(({ from }) => from));
  const right = board.at(-1)![0]!;
  board.at(-1)![0] = (right + 1) % mystery.suspects.length;
  await play(page, mystery, [{ kind: 'board', board }]);
  await expectText(page.locator('.stage'), 'does not hold together');
  const unused = mystery.notes.slice(0, -1).filter((_, note) => !board.flat().includes(note));
  expect((await page.locator('.setback').innerText()).match(/no line has (.+) yet/)?.[1]).toBe(
    unused[0]?.object,
  );
  await goTo(page, 'Accuse');
  expect(await page.locator('.line-up, .plan').count()).toBe(0);
  await goTo(page, 'Plan');
  await page.locator('.slot').first().click();
  await chooseObject(page, mystery.notes[right]!.object);
  await press(page, 'Put the plan to the test');
  await expectText(page.locator('.stage'), 'It all fits');
  expect(await strikes(page)).toBe('Strikes: 0 of 3');
});

test('a plan that uses an object before it was fetched is told so', async () => {
  const { html, mystery } = await buildCase({ budget: { suspects: 5, minigames: 0, difficulty: 'hard' } });
  const page = await openCase(html, DESKTOP);
  await play(page, mystery, solution(mystery).slice(0, -2));
  const { notes } = mystery;
  const twinOf = (from: number) =>
    notes.findIndex(({ purpose }, note) => note !== from && purpose === notes[from]!.purpose);
  const board = notes.map(({ needs }) => needs.map(({ from }) => (twinOf(from) < 0 ? from : twinOf(from))));
  await play(page, mystery, [{ kind: 'board', board }]);
  const said = await page.locator('.setback').innerText();
  const waits = mystery.suspects.flatMap(({ short }, note) =>
    board[note]!.filter((from) =>
      said.includes(`${short} waits for ${notes[from]!.object} from ${mystery.suspects[from]!.short}.`),
    ).map((from) => [note, from]),
  );
  expect(said).toMatch(/So none of them could begin\.$/);
  expect(waits.length).toBeGreaterThan(1);
  expect(waits.map(([, from]) => from).sort()).toEqual(waits.map(([note]) => note).sort());
});

test('after a wrong accusation, a chapter of an event can still be solved, and sets its flag', async () => {
  const door = {
    type: 'check-flag',
    flag: { type: 'global', key: 'caught' },
    gotoIfTrue: 'yes',
    gotoIfFalse: 'no',
  };
  const { html, mystery } = await buildCase(
    { budget: { suspects: 5 }, closingText: 'Now go to the cellar.', globalFlag: 'caught' },
    { 'story.puzzle.json': { CELLAR: chapter({ door, yes: say('It opens.'), no: say('It is shut.') }) } },
  );
  const page = await openCase(html);
  await play(page, mystery, solution(mystery).slice(0, -1));
  const innocent = (mystery.ending.culprit + 1) % 5;
  await accuse(page, mystery, innocent);
  await expectText(sheet(page), `${mystery.suspects[innocent]!.short} is innocent`);
  expect(await page.getByRole('button', { name: 'Give up' }).count()).toBe(0);
  await readToEnd(page);
  expect(await page.content()).not.toContain('Now go to the cellar.');
  await goTo(page, 'Plan');
  await accuse(page, mystery, mystery.ending.culprit);
  await expectText(page, 'Now go to the cellar.');
  expect(await shared(page)).toMatch(/❌🔎 Solved, unscored\n.*\nNotes reread/);
  await press(page, /^Back/);
  await typeCode(page, 'CELLAR');
  await expectText(page, 'It opens.');
});

test('a tell about a mark brightens just the arrows that carry it', async () => {
  const { html, mystery } = built;
  const page = await openCase(html);
  await play(page, mystery, solution(mystery).slice(0, -1));
  await goTo(page, 'Accuse');
  const moves = solution(mystery).map((action, at) => ({ ...action, at }));
  const faint = page.locator('.plan-slot[data-supplied="true"][data-faint="true"] b');
  for (const [at, { question }] of held(mystery, replay(mystery, moves), 'tell').entries()) {
    await press(page, `Take up tell ${at + 1}`);
    const reached =
      question[0] === 'mark' && markCarriers(mystery, question[1]).filter((note) => note !== question[1]);
    const missed = mystery.suspects.filter(
      (_, note) => reached && mystery.notes[note]!.needs.length && !reached.includes(note),
    );
    expect((await faint.allTextContents()).sort()).toEqual(missed.map(({ short }) => short).sort());
  }
});

test('the main player carries none of the case screens', () => {
  const script = (name: string) => readFileSync(join(ROOT, `lib/browser/${name}.js`), 'utf8');
  for (const sign of ['case.tab.notebook', 'reason.rulesOut', '.floor-plan']) {
    expect(script('case')).toContain(sign);
    expect(script('player')).not.toContain(sign);
  }
});
