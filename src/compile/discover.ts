import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from './problems';
import type { GameFolders } from './types';

export const PUZZLE_FILE = /\.puzzle\.json$/i;
export const MYSTERY_FILE = /\.mystery\.ts$/i;
export const LOCK_FILE = /\.mystery\.lock$/i;

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** @throws InputError when a folder that the user named is not there */
export function gameFolders(game: string, assets?: string): GameFolders {
  if (!isFolder(game)) {
    const message = existsSync(game)
      ? `"${game}" is a file. Name the game's folder: its files are read together.`
      : `There is no folder "${game}". Name the game's folder, or start one with "sealwax init".`;
    throw new InputError('no-game', message);
  }
  if (assets !== undefined && !isFolder(assets))
    throw new InputError('no-game', `There is no folder "${assets}".`);
  const assetFolder = assets ?? resolve(realpathSync(game), 'assets');
  return {
    game: realpathSync(game),
    assets: isFolder(assetFolder) ? realpathSync(assetFolder) : assetFolder,
  };
}

/** Every file below a folder in a fixed order, less drafts (`_name`), hidden names and node_modules. */
export function filesBelow(folder: string, visited = new Set<string>()): string[] {
  if (!isFolder(folder) || visited.has(realpathSync(folder))) return [];
  visited.add(realpathSync(folder));
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !/^[._]|^node_modules$/.test(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() || (entry.isSymbolicLink() && isFolder(path))
        ? filesBelow(path, visited)
        : [path];
    });
}

export function sourceFiles({ game }: GameFolders): string[] {
  return filesBelow(game).filter((path) => PUZZLE_FILE.test(path) || MYSTERY_FILE.test(path));
}
