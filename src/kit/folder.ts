// Where a kit may go, and putting it there.
import { copyFileSync, existsSync, mkdirSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isInside } from '../compile/assets';
import { InputError } from '../compile/problems';
import { displayPath } from '../compile/source';
import { writeWhole } from '../compile/write';
import { isKit, isKitPage } from './mark';
import { PICTURES } from './pictures';

/** The pages that one kit may have and the next may not. */
const OWN_PAGE = /^((daily-)?cards|proofs-[\d-]+)\.html$/;

/** With links followed, though the end of the path may not exist yet. */
function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}

const holdsBuild = (folder: string): boolean =>
  ['site/parts/contents.js', 'parts/contents.js'].some((name) => existsSync(join(folder, name))) ||
  ['game.html', 'game.zip'].every((name) => existsSync(join(folder, name)));

function refusingOnFailure(out: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new InputError('write', `The kit can't be written to ${displayPath(out)} (${code}).`);
  }
}

/** The build's folder that a path is in, if any. What is there gets published. */
export function buildAround(out: string): string | undefined {
  const path = realPath(resolve(out));
  const above = new Set([resolve(out), path]);
  for (const folder of above) above.add(dirname(folder));
  // A build goes to dist unless it is told otherwise, so that is a build's folder even before there is one.
  const usual = realPath(resolve('dist'));
  return isInside(usual, path) ? usual : [...above].find(holdsBuild);
}

/** @throws InputError when a kit there would be published with the game, or would overwrite something else */
export function checkKitFolder(out: string): void {
  const path = realPath(resolve(out));
  const build = buildAround(out);
  if (build) {
    throw new InputError(
      'kit-folder',
      `The kit gives every answer away, and "${displayPath(build)}" is a build's folder, which gets published. Name a folder outside it with --out.`,
    );
  }
  refusingOnFailure(out, () => {
    if (
      !existsSync(path) ||
      isKit(path) ||
      readdirSync(path).every((name) => name.startsWith('.') && !name.startsWith('.git'))
    )
      return;
    throw new InputError(
      'kit-folder',
      `"${displayPath(path)}" holds files that are not a kit's. Name an empty or new folder with --out.`,
    );
  });
}

/** Replaces an earlier kit's pages and pictures, and leaves anything that the organiser has put beside them. */
export function writeKit(out: string, pages: Map<string, string>, pictures: Map<string, string>): void {
  refusingOnFailure(out, () => {
    mkdirSync(out, { recursive: true });
    for (const [name, page] of pages) writeWhole(join(out, name), page);
    if (!existsSync(join(out, '.gitignore'))) writeWhole(join(out, '.gitignore'), '*\n');
    mkdirSync(join(out, PICTURES), { recursive: true });
    for (const name of readdirSync(join(out, PICTURES)))
      if (/^[\da-f]{16}\b/.test(name)) rmSync(join(out, PICTURES, name));
    for (const [name, source] of pictures) copyFileSync(source, join(out, name));
    for (const name of readdirSync(out)) {
      if (OWN_PAGE.test(name) && !pages.has(name) && isKitPage(join(out, name))) rmSync(join(out, name));
    }
  });
}
