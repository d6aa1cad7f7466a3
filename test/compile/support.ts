import { readGame } from '../../src/cli/read-game';
import { type Files, chapter, makeGame } from '../support/game';

export const read = (files: Files) => readGame(makeGame(files));

export const story = (nodes: Record<string, unknown>, more: Files = {}) => ({
  'a.puzzle.json': { LISTEN: chapter(nodes) },
  ...more,
});

export const errorsOf = async (files: Files) =>
  (await read(files)).problems.filter(({ severity }) => severity === 'error');

/** The only chapter of a game that has no error. */
export async function compiled(files: Files) {
  const { game, problems } = await read(files);
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  return game.chapters[0]!.content;
}
