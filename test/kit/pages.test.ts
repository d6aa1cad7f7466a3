import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { END, times } from '../check/helpers';
import { DESKTOP, PHONE, newContext } from '../support/browser';
import { chapter, sealwax } from '../support/game';
import { FILES, URL, define, makeKitOf } from './game';

async function open(kit: string, name: string, options: object = DESKTOP) {
  const page = await (await newContext(options)).newPage();
  await page.goto(pathToFileURL(join(kit, name)).href);
  return page;
}

const textOf = async (kit: string, name: string) =>
  (await (await open(kit, name)).innerText('main')).replace(/\s+/g, ' ');

/** Photographs each card as it is printed, and reads its QR code. */
async function scan(kit: string, name: string) {
  const page = await open(kit, name, { ...DESKTOP, deviceScaleFactor: 3 });
  await page.emulateMedia({ media: 'print' });
  const links: unknown[] = [];
  for (const card of (await page.locator('.card').all()).slice(0, 3)) {
    const { data, width, height } = PNG.sync.read(await card.screenshot());
    links.push(jsQR(new Uint8ClampedArray(data), width, height)?.data);
  }
  return links;
}

describe('a game of chapters', () => {
  let kit: string;
  beforeAll(async () => {
    const made = await makeKitOf(FILES, '--url', URL);
    expect([made.status, made.stderr]).toEqual([0, '']);
    ({ kit } = made);
  });

  test('each card scans as the link to its code, and gives nothing else away', async () => {
    expect(await scan(kit, 'cards.html')).toEqual([`${URL}#code=LISTEN`, `${URL}#code=FINALE`]);
    expect(await textOf(kit, 'cards.html')).toContain('Tom & <b>Jerry</b>');
    expect(readFileSync(join(kit, 'cards.html'), 'utf8')).not.toMatch(/secret study|PROLOG|SILENT/);
  });

  test('the schedule gives every code, with times in both forms', async () => {
    const text = await textOf(kit, 'schedule.html');
    expect(text).toContain('PROLOG Untitled (opens without a code)');
    expect(text).toContain('LISTEN or SILENT The secret study');
    expect(text).toMatch(/14 Mar 2099, 19:00 CET 2099-03-14T18:00Z FINALE/);
  });

  test('the walkthrough gives the way, the answers, the hints and where to click', async () => {
    const page = await open(kit, 'walkthrough.html');
    expect(await page.locator('#LISTEN .steps li').allInnerTexts()).toEqual([
      'Choose “To riddle”.',
      'Type a <candle>.',
      'Click the shelf at pin 2.',
    ]);
    expect(await page.innerText('#LISTEN')).toMatch(
      /To wrong[^]*Not this way[^]*willow draws the reply “Indoors.”[^]*It is wax[^]*It is lit/,
    );
    expect(await page.innerText('#FINALE')).toMatch(
      /Open LISTEN to set the global flag Key[^]*a <candle>[^]*solves the game/,
    );
    expect(await page.getAttribute('.pin', 'style')).toBe('left:87.50%;top:23.75%');
  });

  test('the proofreading copy shows every text and picture, whatever styles a chapter brings', async () => {
    const page = await open(kit, 'proofs.html');
    const text = await page.innerText('main');
    const expected = [
      'An invitation.',
      'Never closed',
      'Pale words',
      'Described as: A study',
      'To wrong',
      'Sound: bell.mp3',
      'What weeps?',
      'Indoors.',
      'Only dust.',
      'It is lit.',
      'A curtain.',
      'the shelf',
    ];
    expect(expected.filter((each) => !text.includes(each))).toEqual([]);
    expect(await page.$$eval('img', (all) => all.map((each) => each.naturalWidth))).toEqual([160, 160]);
    const look = await page.getByText('Pale words').evaluate((element) => {
      const { color, fontWeight } = getComputedStyle(element);
      return [color, fontWeight];
    });
    expect(look).toEqual(['rgb(34, 28, 24)', '400']);
  });

  test('every page is linked from the index, fits a phone and passes axe', async () => {
    const names = readdirSync(kit).filter((name) => name.endsWith('.html'));
    const links = await (
      await open(kit, 'index.html')
    ).$$eval('a', (all) => all.map((each) => each.getAttribute('href')));
    expect([...links, 'index.html'].sort()).toEqual(names);
    for (const name of names) {
      const page = await open(kit, name, PHONE);
      await page.evaluate(require('axe-core').source);
      const found = await page.evaluate('axe.run().then(({ violations }) => violations.map(({ id }) => id))');
      expect([name, found, await page.evaluate('document.documentElement.scrollWidth')]).toEqual([
        name,
        [],
        360,
      ]);
    }
  });
});

test('eight cards fill one sheet of A4 or Letter, with the longest codes, title and address', async () => {
  const url = `https://example.org/${'long/'.repeat(46)}`;
  const codes = times(16, (at) => `${'W'.repeat(15)}${String.fromCharCode(65 + at)}`);
  const { kit } = await makeKitOf({
    'game.json': { title: 'A very long title. '.repeat(8), codeLength: 16, url },
    'story.puzzle.json': Object.fromEntries(codes.map((code) => [code, chapter({ end: END })])),
  });
  const page = await open(kit, 'cards.html');
  for (const format of ['A4', 'Letter']) {
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type\s*\/Page\b/g)).toHaveLength(2);
  }
  expect(
    await page.$$eval(
      '.card, .letters',
      (all) => all.filter((each) => each.scrollWidth > each.clientWidth).length,
    ),
  ).toBe(0);
  expect((await scan(kit, 'cards.html'))[0]).toBe(`${url}#code=${codes[0]}`);
});

test('cases and days come with the codes and culprits that the curator is told', async () => {
  const { kit, dir, status, stderr } = await makeKitOf(
    {
      'one.mystery.ts': define("code: 'COBALT'"),
      'daily.mystery.ts': define("daily: { from: '2099-01-30', to: '2099-02-01' }"),
    },
    '--url',
    URL,
  );
  expect([status, stderr]).toEqual([0, expect.not.stringContaining('warning')]);
  const casesIn = async (name: string) =>
    JSON.parse((await sealwax(['cases', join(dir, name), '--json', '--spoilers'])).stdout).cases;
  const [[one], days] = [await casesIn('one.mystery.ts'), await casesIn('daily.mystery.ts')];

  expect(await scan(kit, 'cards.html')).toEqual([`${URL}#code=COBALT`]);
  expect(await scan(kit, 'daily-cards.html')).toEqual(days.map(({ code }) => `${URL}#code=${code}`));
  expect(await textOf(kit, 'schedule.html')).toContain(
    `January 2099 Fri 30 ${days[0].code} Sat 31 ${days[1].code} February 2099 Sun 1 ${days[2].code}`,
  );
  const walkthrough = await textOf(kit, 'walkthrough.html');
  expect(walkthrough).toContain(`Accuse ${one.culprit}.`);
  expect([...walkthrough.matchAll(/Confront (.*?), /g)].map(([, name]) => name)).toEqual(one.breakOrder);
  expect(walkthrough).toContain(`Sun 1 ${days[2].culprit}`);
  expect(await textOf(kit, 'proofs.html')).toContain(one.cast[0]);
  expect(await textOf(kit, 'proofs-2099-02.html')).toContain(days[2].cast[0]);
});
