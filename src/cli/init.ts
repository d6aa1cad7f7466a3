import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { packagePath } from '../build/package-files';
import { MYSTERY_FILE, PUZZLE_FILE, filesBelow } from '../compile/discover';
import { InputError } from '../compile/problems';
import { freshId } from '../compile/settings';
import { CODE_LENGTH } from '../seal/format';
import { freshCodes } from './codes';

/** The starter's own codes are public, so each new game gets others in their place. */
const STARTER_CODES = ['LETTER', 'CELLAR'];

export function init(dir: string): void {
  const starter = packagePath('starter');
  const names = filesBelow(starter).map((path) => relative(starter, path));
  const inTheWay = [
    ...names.map((name) => join(dir, name)).filter((path) => existsSync(path)),
    ...filesBelow(dir).filter((path) => PUZZLE_FILE.test(path) || MYSTERY_FILE.test(path)),
  ];
  if (inTheWay.length)
    throw new InputError(
      'exists',
      `${inTheWay[0]} is already there, so nothing was written. Name a new folder.`,
    );

  const codes = freshCodes(STARTER_CODES.length, CODE_LENGTH.usual);
  try {
    mkdirSync(dir, { recursive: true });
  } catch (error) {
    throw new InputError(
      'write',
      `The folder "${dir}" can't be made (${(error as NodeJS.ErrnoException).code}).`,
    );
  }
  const schemas = relative(realpathSync(dir), packagePath('lib', 'schema')).split(sep).join('/');
  const fill = (text: string): string =>
    text
      .replace('../lib/schema', () => schemas)
      .replace(/(?<="id": ")\w+/, freshId)
      .replace(new RegExp(STARTER_CODES.join('|'), 'g'), (code) => codes[STARTER_CODES.indexOf(code)]!);
  for (const name of names) {
    const bytes = readFileSync(join(starter, name));
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), name.endsWith('.json') ? fill(bytes.toString()) : bytes);
  }
  const where = dir === 'puzzles' ? '' : ` ${/^[\w./-]+$/.test(dir) ? dir : JSON.stringify(dir)}`;
  console.log(
    [
      `Wrote a small game to ${dir}. Its first code is ${codes[0]}.`,
      '',
      `  npx sealwax dev${where}     play it while you edit`,
      `  npx sealwax build${where}   seal it into dist/game.html`,
    ].join('\n'),
  );
}
