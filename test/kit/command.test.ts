import { existsSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { END } from '../check/helpers';
import { buildGame, chapter, say, sealwax, writeFiles } from '../support/game';
import { FILES, define, makeKitOf } from './game';

const SMALL = { 'story.puzzle.json': { LISTEN: chapter({ end: END }) } };

test("a kit and a build stay out of each other's folders", async () => {
  const { dir } = await buildGame(SMALL, '--out', 'public');
  const root = dirname(dir);
  symlinkSync(join(root, 'public/site'), join(root, 'link'));
  for (const out of ['public', 'public/site/a/b', 'link/kit', 'dist/kit']) {
    const { status, stderr } = await sealwax(['kit', '--out', out], root);
    expect([out, status, stderr]).toEqual([out, 1, expect.stringContaining("is a build's folder")]);
    expect(existsSync(join(root, out, 'walkthrough.html'))).toBe(false);
  }
  expect((await sealwax(['kit', '--out', 'event/kit'], root)).status).toBe(0);
  const { status, stderr } = await sealwax(['build', '--out', 'event'], root);
  expect([status, stderr]).toEqual([1, expect.stringContaining("holds the organiser's kit")]);
});

test('a new kit replaces the old one, and keeps what the organiser added', async () => {
  const { dir, kit, stdout } = await makeKitOf(FILES);
  expect(stdout).toContain('The cards have no QR codes.');
  expect(readdirSync(join(kit, 'pictures'))).toHaveLength(2);
  writeFiles(kit, { 'notes.txt': 'Mine.' });
  writeFiles(dir, { 'story.puzzle.json': { PROLOG: chapter({ end: END }) } });
  await sealwax(['kit'], dirname(dir));
  expect(readdirSync(kit, { recursive: true }).sort()).toEqual([
    '.gitignore',
    'index.html',
    'notes.txt',
    'pictures',
    'proofs.html',
    'schedule.html',
    'walkthrough.html',
  ]);
  expect(readFileSync(join(kit, 'proofs.html'), 'utf8')).not.toContain('LISTEN');
});

test.each([
  [SMALL, ['--out', 'puzzles'], "holds files that are not a kit's"],
  [SMALL, ['--out', 'puzzles/game.json'], "can't be written"],
  [SMALL, ['--url', 'example.org'], '--url should be an address that starts with https://'],
  [SMALL, ['--url', `https://example.org/${'x'.repeat(250)}`], 'too fine to scan'],
  [
    { 'story.puzzle.json': { LISTEN: chapter({ start: say('x', 'nowhere') }) } },
    [],
    'is not a node of LISTEN',
  ],
  [{ 'game.json': '{}', 'one.mystery.ts': define("code: 'COBALT'") }, [], 'Build the game once'],
])('no kit is written for %#', async (files, flags, message) => {
  const { status, stderr, kit } = await makeKitOf(files, ...flags);
  expect([status, stderr, existsSync(kit)]).toEqual([1, expect.stringContaining(message), false]);
});
