import { join } from 'node:path';
import { gameFolders } from '../../src/compile/discover';
import { Project } from '../../src/compile/project';
import { Source } from '../../src/compile/source';
import { compileMysteryFile } from '../../src/series/compile';
import { makeGame, sealwax, writeFiles } from '../support/game';

export const mystery = (definition: object | string, before = '') =>
  `import { defineMystery } from 'sealwax';\n${before}export default defineMystery(${
    typeof definition === 'string' ? definition : JSON.stringify(definition, null, 2)
  });\n`;

/** Far enough ahead that no day has begun. 2100-01-04 is a Monday. */
export const days = (from: number, to: number, more: object = {}) => {
  const date = (day: number) => `2100-01-${String(day).padStart(2, '0')}`;
  return { from: date(from), to: date(to), ...more };
};

export async function listCases(path: string, ...flags: string[]) {
  const { status, stdout, stderr } = await sealwax(['cases', path, '--json', '--no-report', ...flags]);
  if (status) throw new Error(stderr);
  return JSON.parse(stdout).cases;
}

/** A game on disk whose definitions are plain data, so that they are compiled without starting webpack. */
export function plainGame(files: object = {}) {
  const dir = makeGame({ ...files });
  const values = new Map<string, object>();
  const define = (name: string, definition: object) => {
    writeFiles(dir, { [`${name}.mystery.ts`]: mystery(definition) });
    values.set(join(dir, `${name}.mystery.ts`), definition);
  };
  const evaluate = async (path: string) => ({
    path,
    value: structuredClone(values.get(path)),
    sources: [new Source(path, mystery(values.get(path)!))],
    problems: [],
    explain: () => undefined,
  });
  const compile = async (definition: object, { name = 'daily', ...context }: any = {}) => {
    define(name, definition);
    const file = await compileMysteryFile(join(dir, `${name}.mystery.ts`), {
      project: new Project(gameFolders(dir), 'refuse'),
      evaluate,
      dependOnGame() {},
      at: Date.UTC(2027, 0),
      now: Date.UTC(2027, 0),
      recording: 'write',
      forget: [],
      ...context,
    });
    const entries = file.cases.flatMap((each) => each.entries);
    return {
      ...file,
      entries,
      hashes: entries.map(({ hash }) => hash),
      codes: entries.map(({ code }) => code),
      said: [...file.problems.map(({ message }) => message), ...(file.notices ?? [])].join('\n'),
    };
  };
  const build = async (definition: object, context?: object) => {
    const file = await compile(definition, context);
    file.record?.();
    return file;
  };
  return { dir, define, compile, build, lockPath: join(dir, 'daily.mystery.lock') };
}

/** Where two lists differ. */
export const changed = (before: unknown[], after: unknown[]) =>
  after.flatMap((value, at) => (value === before[at] ? [] : at));
