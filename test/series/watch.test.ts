import { existsSync } from 'node:fs';
import { spawn } from 'node:child_process';
import { on } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ENV, ROOT, makeGame, writeFiles } from '../support/game';
import { mystery } from './support';

test('a watch follows what a definition imports, through mistakes, and writes no lock file', async () => {
  const dir = makeGame({
    'case.mystery.ts': mystery(`{ code: 'COBALT', victim }`, `import { victim } from './host';\n`),
  });
  const script = `
    const onResult = ({ game, problems }) => console.log(problems[0]?.message ?? game.cases[0].content.victim.name);
    require('webpack')(require('./lib/loaders').gameConfig({ game: process.argv[1], emit: 'live', onResult })).watch({}, () => {});`;
  const watcher = spawn(process.execPath, ['-e', script, dir], {
    cwd: ROOT,
    env: ENV,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const lines = on(createInterface(watcher.stdout), 'line', { signal: AbortSignal.timeout(60_000) });
  const hear = async (text: string) => {
    while (!(await lines.next()).value[0].includes(text));
  };
  try {
    await hear('no file or package "./host"');
    for (const [source, heard] of [
      [`export const victim = 'Sam';`, 'Sam'],
      [`export const victim = 'Sam`, 'Unterminated string'],
      [`export const victim = 'Pam';`, 'Pam'],
    ]) {
      writeFiles(dir, { 'host.ts': source });
      await hear(heard);
    }
    expect(existsSync(join(dir, 'case.mystery.lock'))).toBe(false);
  } finally {
    watcher.kill();
  }
});
