import { join } from 'node:path';
import { Assets } from '../../src/compile/assets';
import { gameFolders } from '../../src/compile/discover';
import { compilePuzzleFile } from '../../src/compile/puzzle-file';
import { chapter, makeGame, png, say, writeFiles } from '../support/game';

test('a chapter is compiled again only when it or its assets change, and is located where it now is', () => {
  const SILENT = chapter({ only: say('<img src="map.png">') });
  const dir = makeGame({ 'assets/map.png': png(1, 1) });
  const assets = new Assets(gameFolders(dir), new Uint8Array(16));
  const save = (nodes: Record<string, unknown>) => {
    writeFiles(dir, { 'a.puzzle.json': { LISTEN: chapter(nodes), SILENT } });
    assets.refresh();
    return compilePuzzleFile(join(dir, 'a.puzzle.json'), assets, 6);
  };
  const first = save({ a: say('One') });
  const second = save({ a: say('One', 'b'), b: say('Two') });
  expect(second.chapters[0].content.nodes).toHaveLength(2);
  expect(second.chapters[1].content).toBe(first.chapters[1].content);
  expect(second.chapters[1].locate([]).line).toBe(first.chapters[1].locate([]).line + 5);
  expect(second.usedFiles).toEqual(first.usedFiles);

  writeFiles(dir, { 'assets/map.png': png(20, 1) });
  expect(save({ a: say('One') }).chapters[1].content.assets).toMatchObject([{ width: 20 }]);
});
