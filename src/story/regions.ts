import type { Regions } from './types';

/** The index of the action under a point, given as fractions of the picture's width and height; -1 for none. */
export function regionAt({ width, rows }: Regions, x: number, y: number): number {
  const pixel = (fraction: number, size: number): number =>
    Math.max(0, Math.min(size - 1, Math.floor(fraction * size)));
  const runs = rows[pixel(y, rows.length)] ?? [];
  let remaining = pixel(x, width);
  for (let run = 0; run < runs.length; run += 2) {
    remaining -= runs[run]!;
    if (remaining < 0) return runs[run + 1]!;
  }
  return -1;
}

/** Some pixels side by side that belong to one region. */
interface Run {
  region: number;
  x: number;
  y: number;
  length: number;
}

export function* runsOf({ rows }: Regions): Generator<Run> {
  for (const [y, row] of rows.entries()) {
    for (let at = 0, x = 0; at < row.length; x += row[at]!, at += 2) {
      if (row[at + 1]! >= 0) yield { region: row[at + 1]!, x, y, length: row[at]! };
    }
  }
}

/** A point inside each region, as fractions of the picture: the middle of the run that halves its area. */
export function pinsOf(regions: Regions): Map<number, { x: number; y: number }> {
  const toHalf: number[] = [];
  for (const { region, length } of runsOf(regions)) toHalf[region] = (toHalf[region] ?? 0) + length / 2;
  const pins = new Map<number, { x: number; y: number }>();
  for (const { region, x, y, length } of runsOf(regions)) {
    if (pins.has(region) || (toHalf[region]! -= length) > 0) continue;
    pins.set(region, { x: (x + length / 2) / regions.width, y: (y + 0.5) / regions.rows.length });
  }
  return pins;
}
