export const BOX = { width: 208, height: 92 } as const;
export const LABEL_HEIGHT = 20;

export interface Point {
  x: number;
  y: number;
}

export interface LayoutRequest {
  passages: number[];
  lines: [from: number, to: number, labelWidth: number][];
}

export interface Layout {
  width: number;
  height: number;
  /** The centre of each passage. */
  centres: Map<number, Point>;
  /** For each line, in the order asked, the points that it passes between its ends, and its label's centre. */
  routes: { bends: Point[]; label?: Point }[];
}

/** A curve that leaves and meets each point upright. */
export function curveThrough([first, ...rest]: Point[]): string {
  let last = first!;
  let path = `M${last.x} ${last.y}`;
  for (const point of rest) {
    const pull = point.y > last.y ? (point.y - last.y) / 2 : 140;
    path += `C${last.x} ${last.y + pull} ${point.x} ${point.y - pull} ${point.x} ${point.y}`;
    last = point;
  }
  return path;
}
