import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { solvingWalk } from '../../src/mystery/play';
import { PHONE, newContext } from '../support/browser';
import { ROOT, buildGame, makeGame, sealwax, tempFolder } from '../support/game';

// Never record format-1/ again: it stands for the lock files that organisers already hold.
test('a lock file of format 1 builds unchanged, and its code leads to its case in the browser', async () => {
  const dir = join(tempFolder(), 'puzzles');
  cpSync(join(__dirname, 'format-1'), dir, { recursive: true });
  const { code, case: recorded } = JSON.parse(
    readFileSync(join(dir, 'daily.mystery.lock'), 'utf8').split('\n')[1],
  );
  expect(solvingWalk(recorded).end.outcome).toBe('solved');
  const { html } = await buildGame(dir, '--frozen');
  const page = await (await newContext(PHONE)).newPage();
  await page.goto(`${pathToFileURL(html)}#code=${code}`);
  for (const shown of [recorded.title, recorded.place, 'Zoë'])
    await page.locator('.case', { hasText: shown }).waitFor();
});

test("the manual's series and commands work", async () => {
  const manual = readFileSync(join(ROOT, 'docs/daily.md'), 'utf8');
  const root = join(makeGame({ 'daily.mystery.ts': /^```ts \S+\n(.*?)^```/ms.exec(manual)![1] }), '..');
  const commands = [...manual.matchAll(/(?:^npx |`)sealwax ((?:cases puzzles|build|kit)[^#`\n]*)/gm)];
  expect(commands).toHaveLength(4);
  for (const [, command] of commands) {
    const { status, stderr } = await sealwax(command.trim().split(' '), root);
    expect([status, stderr]).toEqual([0, expect.not.stringContaining('warning')]);
  }
});
