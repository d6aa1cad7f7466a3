import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildGame, readTree, tempFolder, writeFiles } from '../support/game';
import { readBuilt } from '../support/sealed';

export const frozenText = (name: string) => readFileSync(join(__dirname, name), 'utf8');
export const frozenGame = () => readBuilt(join(__dirname, 'game.html'));

/** Builds the frozen sources with today's Sealwax, which may not touch their lock files. */
export const rebuilt = () =>
  buildGame(writeFiles(join(tempFolder(), 'puzzles'), readTree(join(__dirname, 'sources'))), '--frozen');

/** Today's page, holding the frozen game's sealed strings in place of its own. */
export function withFrozenParts(html: string) {
  const { parts } = frozenGame();
  const page = readBuilt(html).html.replace(
    /(?<=id="part-(\w+)">)[^<]*/g,
    (own, name) => parts.get(name) ?? own,
  );
  return join(writeFiles(tempFolder(), { 'game.html': page }), 'game.html');
}
