import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PHONE, newContext } from '../support/browser';
import { buildGame, makeGame, sealwax, tempFolder, writeFiles } from '../support/game';
import { days, listCases, mystery } from './support';

const PUBLIC =
  'date hash fair setting suspects rooms depth herrings planWidth planHeight tier difficulty'.split(' ');

test('--seeds lists the case and its variations, and a variation can be adopted', async () => {
  const dir = makeGame({
    'game.json': { public: ['LISTEN'] },
    'deep/case.mystery.ts': mystery({ code: 'COBALT', seed: 'fair' }),
  });
  const path = join(dir, 'deep/case.mystery.ts');
  const listed = await listCases(path, '--seeds', '3');
  expect(listed.map(Object.keys)).toEqual([PUBLIC, PUBLIC, PUBLIC]);
  expect(listed[0]).toMatchObject({ date: null, fair: true, suspects: 6 });
  expect(new Set(listed.map(({ hash }) => hash)).size).toBe(3);

  writeFiles(dir, { 'deep/case.mystery.ts': mystery({ code: 'COBALT', seed: 'fair-3' }) });
  const [adopted] = await listCases(path, '--spoilers');
  expect(Object.keys(adopted)).toEqual([...PUBLIC, 'code', 'culprit', 'cast', 'breakOrder']);
  expect(adopted).toMatchObject({
    ...listed[2],
    code: 'COBALT',
    cast: expect.arrayContaining([adopted.culprit]),
  });
  expect(adopted.breakOrder.toSorted()).toEqual(adopted.cast.toSorted());
});

test('a game with no id gets one, so that the cases listed are the cases built', async () => {
  const dir = writeFiles(tempFolder(), { 'case.mystery.ts': mystery({ code: 'COBALT' }) });
  const [{ hash }] = await listCases(join(dir, 'case.mystery.ts'));
  await sealwax(['build', dir, '--out', tempFolder()]);
  expect(readFileSync(join(dir, 'case.mystery.lock'), 'utf8')).toContain(hash);
});

test('the table and the report spoil nothing until asked, and show the lock file', async () => {
  const hostile = { title: '<img src=x>', rooms: ['<i>Hall'], seed: 'x' };
  const { dir, out } = await buildGame({ 'daily.mystery.ts': mystery({ ...hostile, daily: days(4, 5) }) });
  writeFiles(dir, { 'daily.mystery.ts': mystery({ ...hostile, daily: days(4, 6) }) });
  const listed = await listCases(join(dir, 'daily.mystery.ts'), '--spoilers');
  const { stdout } = await sealwax(['cases', 'puzzles/daily.mystery.ts'], dirname(dir));
  expect(stdout).toMatch(/^date +setting .*\nMon 2100-01-04 .* recorded .*\nTue .*\nWed 2100-01-06 .* new /);
  for (const { code, culprit } of listed)
    expect([stdout.includes(code), stdout.includes(culprit)]).toEqual([false, false]);

  const page = await (await newContext(PHONE)).newPage();
  await page.goto(pathToFileURL(join(dirname(dir), 'daily.cases.html')).href);
  expect(await page.locator('h1').textContent()).toBe('<img src=x>');
  await page.locator('.day').nth(1).click();
  const card = page.locator('article:target');
  expect(await card.getByRole('img', { name: 'The map' }).locator('rect').count()).toBe(listed[1].rooms);
  expect(await card.getByRole('img', { name: 'The plan' }).locator('rect').count()).toBe(
    listed[1].suspects + 1,
  );
  expect(await card.textContent()).toContain('<i>Hall');
  expect(await card.innerText()).not.toContain(listed[1].culprit);
  await card.getByText('Show the culprit').click();
  expect(await card.innerText()).toContain(listed[1].culprit);
  expect(await page.content()).not.toContain(listed[1].code);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);

  const inside = await sealwax(['cases', join(dir, 'daily.mystery.ts')], join(out, 'site'));
  expect([inside.status, existsSync(join(out, 'site/daily.cases.html'))]).toEqual([1, false]);
  expect(inside.stderr).toMatch(/holds a build/);
});

test.each([
  [['absent.mystery.ts'], /There is no file "absent\.mystery\.ts"/],
  [['game.json'], /is not a \.mystery\.ts file/],
  [['daily.mystery.ts', '--seeds', '2'], /--seeds varies a single case/],
  [['wrong.mystery.ts', '--json'], /^wrong\.mystery\.ts:3:11 {2}error/],
])('cases %j is refused', async (args, message) => {
  const dir = makeGame({
    'daily.mystery.ts': mystery({ daily: days(4, 4) }),
    'wrong.mystery.ts': mystery({ code: 'A' }),
  });
  expect(await sealwax(['cases', ...args], dir)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
