import type { Regions } from '../story/types';
import type { AssetFile } from './assets';
import { LIMITS } from './limits';
import { InputError } from './problems';
import { displayPath, readBytes } from './source';

/** `#rrggbb` in lower case, from that or `#rgb` in either case; nothing when it is not a colour. */
export function normaliseColour(written: string): string | undefined {
  const [, digits] = /^#?([\da-f]{6}|[\da-f]{3})$/.exec(written.trim().toLowerCase()) ?? [];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

export interface TracedMap {
  regions: Regions;
  /** The indexes of the colours that occur in the map. */
  present: Set<number>;
}

const traced = new WeakMap<AssetFile, Map<string, TracedMap>>();

function decode({ path, sealed }: AssetFile): { width: number; height: number; data: Buffer } {
  const { width = 0, height = 0 } = sealed;
  if (width * height > LIMITS.clickMapPixels) {
    const message = `${displayPath(path)} is ${width} × ${height} pixels, and a click map may have at most ${LIMITS.clickMapPixels.toLocaleString('en')}. It can be smaller than its picture.`;
    throw new InputError('limit', message);
  }
  const { PNG } = require('pngjs') as typeof import('pngjs'); // Many games have no click map.
  try {
    return PNG.sync.read(readBytes(path, LIMITS.assetBytes));
  } catch {
    throw new InputError(
      'click-map',
      `${displayPath(path)} is not a readable PNG. A click map must be one, to keep its colours exact.`,
    );
  }
}

function trace(map: AssetFile, colours: string[]): TracedMap {
  const { width, height, data } = decode(map);
  const indexes = new Map(colours.map((colour, index) => [parseInt(colour.slice(1), 16), index]));
  const present = new Set<number>();
  const rows = Array.from({ length: height }, (_, y) => {
    const runs: number[] = [];
    let previous = -1;
    for (let at = y * width * 4, end = at + width * 4; at < end; at += 4) {
      // A browser reads a wholly transparent pixel as black, and games were written against that.
      const rgb = data[at + 3] ? (data[at]! << 16) | (data[at + 1]! << 8) | data[at + 2]! : 0;
      if (rgb !== previous) {
        const index = indexes.get((previous = rgb)) ?? -1;
        if (index !== runs.at(-1)) runs.push(0, index);
        present.add(index);
      }
      runs[runs.length - 2]!++;
    }
    return runs;
  });
  return { regions: { width, rows }, present };
}

/**
 * Turns a click map into runs of the given colours, so that the page never has to read a canvas.
 * @throws InputError
 */
export function traceClickMap(map: AssetFile, colours: string[]): TracedMap {
  const byColours = traced.get(map) ?? new Map<string, TracedMap>();
  const result = byColours.get(colours.join()) ?? trace(map, colours);
  traced.set(map, byColours.set(colours.join(), result));
  return result;
}

/** Whether a map can be stretched over its picture: the same proportions, give or take rounding. */
export function fitsPicture({ width, rows }: Regions, { sealed }: AssetFile): boolean {
  if (!sealed.width || !sealed.height) return true;
  const expectedHeight = (width * sealed.height) / sealed.width;
  return Math.abs(rows.length - expectedHeight) <= Math.max(1, expectedHeight * 0.02);
}
