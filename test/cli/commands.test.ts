import { join } from 'node:path';
import { version } from '../../package.json';
import { isOffensive } from '../../src/build/draw-code';
import { chapter, makeGame, png, readTree, run, say, sealwax, tempFolder, writeFiles } from '../support/game';
import { readBuilt } from '../support/sealed';

test('--help lists the commands and --version gives the version', async () => {
  const { stdout } = await sealwax(['--help']);
  for (const command of ['init', 'dev', 'check', 'build', 'kit', 'codes', 'cases'])
    expect(stdout).toMatch(new RegExp(`^  ${command} `, 'm'));
  expect((await sealwax(['--version'])).stdout).toBe(`${version}\n`);
});

test('codes are distinct, fresh and fit to print', async () => {
  const codes = (await sealwax(['codes', '3000'])).stdout.trim().split('\n');
  expect(new Set(codes).size).toBe(3000);
  expect(new Set(codes.join('')).size).toBe(26);
  expect(codes.filter((code) => !/^[A-Z]{6}$/.test(code) || isOffensive(code))).toEqual([]);
  expect(codes).not.toContain((await sealwax(['codes', '1'])).stdout.trim());
  expect((await sealwax(['codes', '1', '--length', '9'])).stdout).toMatch(/^[A-Z]{9}\n$/);
  expect(['XSHITQ', 'QNAZIX', 'COBALT'].map(isOffensive)).toEqual([true, true, false]);
});

test('init writes a game with its own id and codes, and overwrites nothing', async () => {
  const [root, other] = [tempFolder(), tempFolder()];
  const [, code] = /first code is (\w+)/.exec((await sealwax(['init'], root)).stdout)!;
  await sealwax(['init'], other);
  const written = readTree(root);
  for (const name of ['puzzles/game.json', 'puzzles/story.puzzle.json'])
    expect(readTree(other)[name]).not.toEqual(written[name]);
  expect(await sealwax(['init'], root)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already there'),
  });
  expect(readTree(root)).toEqual(written);

  expect(await sealwax(['build', '--frozen'], root)).toMatchObject({
    status: 0,
    stderr: expect.not.stringContaining('warning'),
  });
  const { unlock } = readBuilt(join(root, 'dist/game.html'));
  const [, next] = /<b>(\w+)<\/b>/.exec(JSON.stringify(await unlock(code)))!;
  expect(await unlock(next)).toMatchObject({ title: 'Downstairs' });
});

test('--assets names another folder', async () => {
  const dir = makeGame({ 'a.puzzle.json': { LISTEN: chapter({ a: say('<img src="a.png">') }) } });
  const art = writeFiles(tempFolder(), { 'a.png': png(1, 1) });
  expect(await sealwax(['build', dir, '--assets', art], tempFolder())).toMatchObject({ status: 0 });
});

test.each([
  [['build', 'nowhere'], /no folder "nowhere"/],
  [['build', '.'], /has no chapters/],
  [['build', '--at', 'Friday'], /--at should be a real date/],
  [['build', '--at', '2027-01-01T00:00Z', '--all'], /cannot be used with/],
  [['codes', 'many'], /whole number/],
  [['biuld'], /Did you mean build/],
])('%j is refused in a sentence, and writes nothing', async (args, message) => {
  const root = tempFolder();
  const { status, stderr } = await sealwax(args, root);
  expect(stderr).toMatch(message);
  expect([status, /^\s+at /m.test(stderr), readTree(root)]).toEqual([1, false, {}]);
});

test('npx webpack builds the showcase', async () => {
  const out = tempFolder();
  expect(await run('npx', ['webpack', '--output-path', out])).toMatchObject({ status: 0 });
  expect(readBuilt(join(out, 'game.html')).config.title).toBe('Died on Friday');
});
