import { review } from '../../src/build/review';
import { gameFolders, sourceFiles } from '../../src/compile/discover';
import { Project } from '../../src/compile/project';
import { compilePuzzleFile } from '../../src/compile/puzzle-file';
import { type Files, makeGame } from '../support/game';

/** Compiles and checks chapters, given by code, with any further files. */
export function check(chapters: object, files: Files = {}) {
  const folders = gameFolders(makeGame({ 'story.puzzle.json': chapters, ...files }));
  const project = new Project(folders, 'pretend');
  const compiled = sourceFiles(folders).map((path) => compilePuzzleFile(path, project.assets, 6));
  const { game, problems } = review(project, compiled);
  const found = problems.map(({ severity, rule, node }) =>
    [severity === 'error' && 'ERROR', rule, node].filter(Boolean).join(' '),
  );
  return { game, problems, found: found.sort(), messages: problems.map(({ message }) => message).join('\n') };
}

/** A name that starts with a capital is a global flag. */
export const flag = (key: string) => ({ type: /^[A-Z]/.test(key) ? 'global' : 'local', key });

export const set = (key: string, goto: string, value = true) => ({
  type: 'set-flag',
  flag: flag(key),
  value,
  goto,
});

export const branch = (key: string, gotoIfTrue: string, gotoIfFalse: string) => ({
  type: 'check-flag',
  flag: flag(key),
  gotoIfTrue,
  gotoIfFalse,
});

export const option = (goto: string, { show, once }: { show?: string; once?: string } = {}) => ({
  label: `To ${goto}`,
  goto,
  showFlag: show && flag(show),
  oneUseFlag: once && flag(once),
});

export const menu = (options: (string | object)[], fallthroughGoto?: string) => ({
  type: 'option-input',
  options: options.map((each) => (typeof each === 'string' ? option(each) : each)),
  fallthroughGoto,
});

export const ask = (...responses: [check: object | string, goto: string][]) => ({
  type: 'text-input',
  responses: responses.map(([check, goto]) => ({
    check: typeof check === 'string' ? { type: 'string', string: check } : check,
    action: { type: 'goto', goto },
  })),
});

export const regex = (pattern: RegExp, example?: string) => ({
  type: 'regex',
  regex: pattern.source,
  regexFlags: pattern.flags,
  example,
});

export const END = { type: 'html', content: 'The end.' };
export const WIN = { type: 'set-completed-flag' };

export const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
