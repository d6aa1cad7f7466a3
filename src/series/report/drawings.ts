// A case's map and plan, as small SVGs.
import type { Case } from '../../mystery/play';
import { escapeHtml } from '../../page/escape';

type Point = [x: number, y: number];

const LINE = 13;

/** Breaks a label at spaces, into lines of about `width` characters. */
function wrapped(text: string, width: number): string[] {
  return text.split(' ').reduce<string[]>((lines, word) => {
    const joined = `${lines.at(-1)} ${word}`;
    return lines.length && joined.length <= width ? lines.with(-1, joined) : [...lines, word];
  }, []);
}

function box([x, y]: Point, [width, height]: Point, kind: string, label: string): string {
  const lines = wrapped(label, Math.floor(width / 6.2));
  const top = y + 4 - ((lines.length - 1) * LINE) / 2;
  const text = lines.map((line, at) => `<text x="${x}" y="${top + at * LINE}">${escapeHtml(line)}</text>`);
  return `<g class="${kind}"><rect x="${x - width / 2}" y="${y - height / 2}" width="${width}" height="${height}" rx="4"/>${text.join('')}</g>`;
}

const svg = (label: string, [width, height]: Point, body: string[]): string =>
  `<svg role="img" aria-label="${label}" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">${body.join('')}</svg>`;

export function drawMap({ rooms, passages }: Case): string {
  const [across, down] = [98, 60];
  const centres = rooms.map(({ x, y }): Point => [(x + 0.5) * across, (y + 0.5) * down]);
  const ways = passages.map(([one, other]) => {
    const [a, b] = [rooms[one]!, rooms[other]!];
    const adjoining = Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;
    return `<path class="${adjoining ? 'way' : 'way hidden'}" d="M${centres[one]}L${centres[other]}"/>`;
  });
  const drawn = rooms.map(({ name, locked }, at) =>
    box(centres[at]!, [across - 14, down - 18], at === 0 ? 'scene' : locked ? 'locked' : 'room', name),
  );
  const extent = (axis: 'x' | 'y'): number => Math.max(...rooms.map((room) => room[axis])) + 1;
  return svg('The map', [extent('x') * across, extent('y') * down], [...ways, ...drawn]);
}

/** Each errand stands above those that it supplies, down to the murder. */
export function drawPlan({ notes }: Case): string {
  const [across, down] = [102, 66];
  const size: Point = [across - 10, down - 22];
  const murder = notes.length - 1;
  const supplies = notes.map((_, note) =>
    notes.flatMap(({ needs }, user) => (needs.some(({ from }) => from === note) ? user : [])),
  );
  const heightOf = (note: number): number => Math.max(-1, ...supplies[note]!.map(heightOf)) + 1;
  const heights = notes.map((_, note) => heightOf(note));
  const rows = Array.from({ length: Math.max(...heights) + 1 }, (_, height) =>
    [...heights.keys()].filter((note) => heights[note] === height),
  );
  const widthOf = (some: number[][]): number => Math.max(...some.map(({ length }) => length)) * across;
  const width = widthOf(rows);
  const centres: Point[] = [];
  rows.forEach((row, height) => {
    const pull = (note: number): number =>
      supplies[note]!.reduce((sum, user, _, all) => sum + centres[user]![0] / all.length, 0);
    row.sort((a, b) => pull(a) - pull(b));
    row.forEach((note, at) => {
      centres[note] = [width / 2 + (at - (row.length - 1) / 2) * across, (rows.length - height - 0.5) * down];
    });
  });
  const threads = supplies.flatMap((users, note) =>
    users.map((user) => {
      const [[x1, y1], [x2, y2]] = [centres[note]!, centres[user]!];
      const [start, end] = [y1 + size[1] / 2, y2 - size[1] / 2];
      const curve = ([fromX, fromY]: Point, [toX, toY]: Point): string =>
        `C${fromX},${(fromY + toY) / 2} ${toX},${(fromY + toY) / 2} ${toX},${toY}`;
      const skipped = rows.slice(heights[user]! + 1, heights[note]);
      // A thread that skips rows goes round them, by the nearer side.
      const lane = width / 2 + (x1 + x2 < width ? -1 : 1) * ((widthOf(skipped) + 6) / 2);
      const [enters, leaves]: [Point, Point] = [
        [lane, start + down - size[1]],
        [lane, end - down + size[1]],
      ];
      const route = skipped.length
        ? `${curve([x1, start], enters)}L${leaves}${curve(leaves, [x2, end])}`
        : curve([x1, start], [x2, end]);
      return `<path class="thread" d="M${x1},${start}${route}"/>`;
    }),
  );
  const cards = notes.map(({ object }, note) =>
    note === murder
      ? box(centres[note]!, size, 'scene', 'The murder')
      : box(centres[note]!, size, 'note', object),
  );
  return svg('The plan', [width, rows.length * down], [...threads, ...cards]);
}
