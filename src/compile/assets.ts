import { readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { unescape } from 'node:querystring';
import { imageSize } from 'image-size';
import { lookup } from 'mrmime';
import { groupBy } from '../lists';
import { derive, toBase64 } from '../seal/format';
import { keyedHash } from '../seal/seal';
import type { SealedAsset } from '../story/types';
import { LIMITS } from './limits';
import { InputError, suggest } from './problems';
import { displayPath, readBytes } from './source';
import type { GameFolders, Openable } from './types';

/** An asset on disk. Its bytes are read again when it is sealed, so that a build never holds them all. */
export interface AssetFile {
  path: string;
  size: number;
  sealed: SealedAsset;
}

/** The size of the files that ship with these. A file ships once, however many name it. */
export function assetBytes(openables: Openable[]): number {
  const sizes = new Map(
    openables.flatMap(({ assets }) => assets.map(({ sealed, size }) => [sealed.secret, size])),
  );
  return [...sizes.values()].reduce((sum, size) => sum + size, 0);
}

export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

export function mediaType(path: string): string {
  return lookup(path) ?? (/\.ico$/i.test(path) ? 'image/x-icon' : 'application/octet-stream');
}

// macOS and Windows ignore case, and macOS decomposes accents. Folding both gives one result everywhere.
const foldName = (name: string): string => name.normalize('NFC').toLowerCase();

/** The ways to read a name: as a file's own, or as a URL with escapes, a query or a fragment. */
function readingsOf(name: string): string[] {
  const literal = name.trim().replaceAll('\\', '/');
  const bare = literal.replace(/[?#].*$/s, '');
  return [...new Set([literal, bare, unescape(bare)])];
}

function measure(bytes: Buffer): { width: number; height: number } | undefined {
  try {
    const { width, height, orientation = 1 } = imageSize(bytes);
    return orientation > 4 ? { width: height, height: width } : { width, height }; // A phone held upright.
  } catch {
    return undefined; // An SVG need not have a size, and the page can do without.
  }
}

/** Finds the files that sources name, and remembers what it has read until they change. */
export class Assets {
  private listings = new Map<string, Map<string, string[]>>();
  private readonly described = new Map<string, { stamp: string; file: AssetFile }>();
  private readonly key: Uint8Array;

  constructor(
    readonly folders: GameFolders,
    gameId: Uint8Array,
  ) {
    this.key = derive(gameId, 'asset');
  }

  /** Call before each build: files may have come and gone. */
  refresh(): void {
    this.listings = new Map();
  }

  /**
   * The real path of the file that `namedIn` calls `name`: beside it, or else in the assets folder.
   * @throws InputError
   */
  find(name: string, namedIn: string): string {
    if (/^\s*(https?:|ftp:)?\/\//i.test(name)) {
      throw new InputError(
        'remote-asset',
        `"${name}" is on the internet, and a game plays offline. Save a copy among the assets.`,
      );
    }
    const outside = (): InputError =>
      new InputError(
        'asset-outside',
        `"${name}" is outside the game's folders. Put the file in ${displayPath(this.folders.assets)} and use its name.`,
      );
    if (/^\s*([/\\]|file:|[a-z]:[/\\])/i.test(name)) throw outside();

    const bases = [...new Set([dirname(namedIn), this.folders.assets])];
    const roots = [this.folders.game, this.folders.assets];
    for (const base of bases) {
      for (const reading of readingsOf(name)) {
        const found = this.walk(base, reading);
        if (!found) continue;
        const real = realpathSync(found);
        if (!roots.some((root) => isInside(root, real))) throw outside();
        if (/\.(json|[cm]?ts)$/i.test(real)) {
          throw new InputError(
            'asset-is-source',
            `"${name}" is a source file, and shipping it would give the game away.`,
          );
        }
        return real;
      }
    }
    if (!roots.some((root) => isInside(root, resolve(bases[0]!, readingsOf(name)[0]!)))) throw outside();
    const nearby = bases.flatMap((base) => [...this.list(base).values()].flat());
    throw new InputError(
      'missing-asset',
      `There is no file "${name}" beside this one or in ${displayPath(this.folders.assets)}.${suggest(name, nearby)}`,
    );
  }

  /** @throws InputError */
  describe(path: string): AssetFile {
    const { size, mtimeMs, ctimeMs } = statSync(path);
    const stamp = `${size} ${mtimeMs} ${ctimeMs}`;
    const known = this.described.get(path);
    if (known?.stamp === stamp) return known.file;
    const bytes = readBytes(path, LIMITS.assetBytes);
    const type = mediaType(path);
    if (!size && type !== 'text/css')
      throw new InputError('empty-asset', `${displayPath(path)} is an empty file.`);
    const secret = toBase64(keyedHash(this.key, bytes));
    const file = { path, size, sealed: { secret, type, ...(type.startsWith('image/') && measure(bytes)) } };
    this.described.set(path, { stamp, file });
    return file;
  }

  private list(folder: string): Map<string, string[]> {
    let listing = this.listings.get(folder);
    if (!listing) {
      const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
      listing = groupBy(names.sort(), foldName);
      this.listings.set(folder, listing);
    }
    return listing;
  }

  private walk(base: string, route: string): string | undefined {
    let path = base;
    for (const segment of route.split('/')) {
      const names = /^\.{0,2}$/.test(segment) ? [segment] : (this.list(path).get(foldName(segment)) ?? []);
      const name =
        names.length > 1 ? names.find((each) => each.normalize() === segment.normalize()) : names[0];
      if (name === undefined && names.length) {
        throw new InputError(
          'ambiguous-asset',
          `"${segment}" could be "${names.join('" or "')}". Rename one of them.`,
        );
      }
      if (name === undefined) return undefined;
      path = join(path, name);
    }
    return statSync(path, { throwIfNoEntry: false })?.isFile() ? path : undefined;
  }
}
