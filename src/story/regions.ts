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
