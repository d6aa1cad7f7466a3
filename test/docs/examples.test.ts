// Runs the manual's examples. A fenced block that names a path is that file.
import { existsSync, mkdirSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { settingsSchema } from '../../src/compile/settings-schema';
import { ROOT, run, sealwax, tempFolder, writeFiles } from '../support/game';
import { readBuilt } from '../support/sealed';

const page = (name: string) => readFileSync(join(ROOT, 'docs', `${name}.md`), 'utf8');

/** The files of these pages, in a project that has Sealwax installed. */
function project(...names: string[]) {
  const blocks = names.flatMap((name) => [...page(name).matchAll(/^```\w+ (\S+)\n(.*?)^```/gms)]);
  const root = writeFiles(tempFolder(), Object.fromEntries(blocks.map(([, path, text]) => [path, text])));
  mkdirSync(join(root, 'node_modules'));
  symlinkSync(ROOT, join(root, 'node_modules/sealwax'), 'junction');
  symlinkSync(join(ROOT, 'node_modules/hash-wasm'), join(root, 'node_modules/hash-wasm'), 'junction');
  return root;
}

const webpack = (root: string, ...args: string[]) =>
  run(process.execPath, [join(ROOT, 'node_modules/webpack/bin/webpack.js'), ...args], root);

test("the authors' chapter is clean, and a slip in it gives the problem that the page shows", async () => {
  const root = project('authors');
  expect(JSON.parse((await sealwax(['check', '--json'], root)).stdout).problems).toEqual([]);
  const path = 'puzzles/study.puzzle.json';
  writeFiles(root, {
    [path]: readFileSync(join(root, path), 'utf8').replace('"goto": "look"', '"goto": "lok"'),
  });
  const [problem] = (await sealwax(['check'], root)).stderr.split('\n\n');
  expect(problem).toContain('lok');
  expect(page('authors')).toContain(problem);
});

test("the organisers' commands hold a chapter back, then release it", async () => {
  const root = project('authors', 'organisers');
  const commands = [...page('organisers').matchAll(/^(?: +- run: )?npx sealwax (build[^#\n]*)/gm)].map(
    ([, line]) => line.trim().split(' '),
  );
  const released = [];
  for (const command of commands) {
    expect(await sealwax(command, root)).toMatchObject({
      status: 0,
      stderr: expect.not.stringContaining('warning'),
    });
    released.push((await readBuilt(join(root, 'dist/game.html')).unlock('SUNSET')) !== null);
  }
  expect(released).toEqual([false, true, true, false]);
});

test("the organisers' page names every field of game.json", () => {
  expect(
    Object.keys(settingsSchema.shape).filter((field) => !page('organisers').includes(`\`${field}\``)),
  ).toEqual(['$schema']);
});

test('both webpack configurations build, and the reader opens a chapter', async () => {
  const root = project('authors', 'webpack');
  expect(await webpack(root)).toMatchObject({ status: 0 });
  expect(await readBuilt(join(root, 'dist/game.html')).unlock('WINDOW')).toMatchObject({
    title: 'The study',
  });
  expect(await webpack(root, '--config', 'own.config.js')).toMatchObject({ status: 0 });
  const script = `require('./dist/main.js').read('window', require('./dist/sealwax.json').salt).then(({ title }) => console.log(title))`;
  expect((await run(process.execPath, ['-e', script], root)).stdout).toBe('The study\n');
});

test('links between the pages lead somewhere', () => {
  const paths = [
    'README.md',
    'CHANGELOG.md',
    ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
  ].filter((path) => path.endsWith('.md'));
  const anchorsOf = (path: string) =>
    [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = paths.flatMap((path) =>
    [...readFileSync(join(ROOT, path), 'utf8').matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].flatMap(
      ([link, file, anchor]) => {
        const target = file ? join(ROOT, dirname(path), file) : join(ROOT, path);
        return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor))
          ? []
          : [`${path} ${link}`];
      },
    ),
  );
  expect(broken).toEqual([]);
});
