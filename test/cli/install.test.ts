// Installs the package as a user would, from npm's cache where it can.
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, run, tempFolder, writeFiles } from '../support/game';
import { readBuilt } from '../support/sealed';

const TEN_MINUTES = 600_000;

async function succeed(cwd: string, program: string, ...args: string[]) {
  const { status, stdout, stderr } = await run(program, args, cwd);
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${stderr}${stdout}`);
  return stdout;
}

/** The work tree as a repository of its own, with nothing compiled or installed. */
async function repository() {
  const copy = tempFolder();
  const names = (
    await succeed(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  ).split('\0');
  for (const name of names)
    if (name && existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(copy, name));
  await succeed(copy, 'git', 'init');
  await succeed(copy, 'git', 'add', '.');
  await succeed(
    copy,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.org',
    'commit',
    '-m',
    'Copy',
  );
  return `git+${pathToFileURL(copy)}`;
}

/** Packed from a copy, because packing compiles, and other tests are reading lib/. */
async function tarball() {
  const folder = tempFolder();
  const name = (
    await succeed(folder, 'npm', 'pack', '--prefer-offline', '--silent', await repository())
  ).trim();
  return join(folder, name.split('\n').at(-1)!);
}

test.each([
  ['a tarball', tarball],
  ['a git URL', repository],
])(
  'installed from %s, init then build gives a game',
  async (_, source) => {
    const home = writeFiles(tempFolder(), { 'package.json': {} });
    await succeed(home, 'npm', 'install', '--prefer-offline', '--no-audit', await source());
    const [, code] = /first code is (\w+)/.exec(await succeed(home, 'npx', 'sealwax', 'init'))!;
    const mystery =
      "import { defineMystery } from 'sealwax';\nexport default defineMystery({ code: 'COBALT' });\n";
    writeFiles(home, { 'puzzles/case.mystery.ts': mystery });
    await succeed(home, 'npx', 'sealwax', 'build');
    const { unlock } = readBuilt(join(home, 'dist/game.html'));
    expect(await unlock('COBALT')).toMatchObject({ kind: 'case' });
    expect(await unlock(code)).toMatchObject({ title: 'The letter' });
  },
  TEN_MINUTES,
);
