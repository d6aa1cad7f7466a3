import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { solvingWalk } from '../../src/mystery/play';
import { makeGame, ROOT, sealwax, tempFolder } from '../support/game';
import { readBuilt } from '../support/sealed';

test('the examples in docs/mysteries.md build, and open as cases that can be solved', async () => {
  const page = readFileSync(join(ROOT, 'docs/mysteries.md'), 'utf8');
  const blocks = [...page.matchAll(/^```ts puzzles\/(\S+)\n(.*?)^```/gms)];
  const [game, out] = [
    makeGame(Object.fromEntries(blocks.map(([, name, text]) => [name, text]))),
    tempFolder(),
  ];
  expect(await sealwax(['build', game, '--out', out])).toMatchObject({
    status: 0,
    stderr: expect.not.stringContaining('warning'),
  });
  const built = readBuilt(join(out, 'game.html'));
  const [fair, party, vault] = [
    await built.unlock('COBALT'),
    await built.unlock('TRIFLE'),
    await built.unlock('INGOTS'),
  ];
  for (const mystery of [fair, party, vault]) expect(solvingWalk(mystery).end.outcome).toBe('solved');

  expect(party.suspects.map(({ short }) => short).sort()).toEqual([
    'Felix',
    'Noor',
    'Priya',
    'Sam',
    'Uncle Des',
  ]);
  expect(party.rooms.map(({ name }) => name).sort()).toEqual([
    'Garden',
    'Kitchen',
    'Lounge',
    'Sam’s room',
    'Shed',
  ]);
  expect(party.opening.join(' ')).toMatch(/^Gordon is forty today.* the Kitchen/);
  expect(party.closingText).toBe('The cake is in the garage.');

  const keptRooms = vault.finds
    .filter(({ kind, at }) => kind === 'key' && at[0] === 'suspect')
    .map(({ room }) => room);
  expect(vault.rooms.filter(({ locked }) => locked)).toHaveLength(2);
  expect(
    vault.finds.some(({ kind, at }) => kind === 'tell' && at[0] === 'room' && keptRooms.includes(at[1])),
  ).toBe(true);
});
