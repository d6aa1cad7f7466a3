// Games on disk, and the real command line.
import { execFile } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { PNG } from 'pngjs';

export const ROOT = join(__dirname, '../..');
export const BIN = join(ROOT, 'bin/sealwax.js');
export const ID = '5f1d3c0a9b8e47d2a6c4e1f07b3d9852';

/** Tests share one id and one key cache, so that each code is stretched once. */
export const ENV = { ...process.env, XDG_CACHE_HOME: join(ROOT, 'node_modules/.cache/tests') };

const folders: string[] = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export function tempFolder() {
  folders.push(realpathSync(mkdtempSync(join(tmpdir(), 'sealwax-'))));
  return folders.at(-1)!;
}

export type Files = Record<string, unknown>;

/** Text and bytes are written as they are, anything else as JSON. */
export function writeFiles(folder: string, files: Files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const raw = typeof content === 'string' || ArrayBuffer.isView(content);
    writeFileSync(join(folder, name), raw ? (content as string) : JSON.stringify(content, null, 2));
  }
  return folder;
}

/** A game's folder. An object given as `game.json` is added to a title and the tests' id. */
export function makeGame(files: Files) {
  const given = files['game.json'];
  const settings = typeof given === 'string' ? given : { id: ID, title: 'Test game', ...(given as object) };
  return writeFiles(join(tempFolder(), 'puzzles'), { ...files, 'game.json': settings });
}

export function run(program: string, args: string[], cwd = ROOT, env: object = {}) {
  return new Promise<{ status: number; stdout: string; stderr: string }>((resolve) => {
    execFile(program, args, { cwd, env: { ...ENV, ...env }, maxBuffer: 1e9 }, (error, stdout, stderr) =>
      resolve({ status: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    );
  });
}

export const sealwax = (args: string[], cwd = ROOT, env: object = {}) =>
  run(process.execPath, [BIN, ...args], cwd, env);

/** Builds a game (its files, or a folder from `makeGame`) into `dist` beside it, and throws if that fails. */
export async function buildGame(game: Files | string, ...flags: string[]) {
  const dir = typeof game === 'string' ? game : makeGame(game);
  const result = await sealwax(['build', dir, ...flags], dirname(dir));
  if (result.status !== 0) throw new Error(`The build failed:\n${result.stderr}${result.stdout}`);
  const out = join(dirname(dir), 'dist');
  return { ...result, dir, out, html: join(out, 'game.html'), site: join(out, 'site') };
}

/** Every file below a folder, by its relative path. */
export function readTree(folder: string): Record<string, Buffer> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = files.map((entry) => join(entry.parentPath, entry.name)).sort();
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path)]));
}

/** A chapter that starts at its first node. */
export const chapter = (nodes: Record<string, unknown>, more: object = {}) => ({
  startNode: Object.keys(nodes)[0],
  nodes,
  ...more,
});

export const say = (content: string, goto?: string | number) => ({ type: 'html', content, goto });

/** `colourAt` gives 0xrrggbb. */
export function png(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => number = () => 0x808080,
) {
  const image = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    image.data.writeUInt32BE(colourAt(at % width, Math.floor(at / width)) * 256 + 255, at * 4);
  }
  return PNG.sync.write(image);
}
