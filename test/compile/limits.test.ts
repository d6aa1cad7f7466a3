import { truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { LIMITS } from '../../src/compile/limits';
import { BIN, type Files, chapter, makeGame, png, run, say } from '../support/game';
import { story } from './support';

const code = (index: number) =>
  index
    .toString(26)
    .padStart(6, '0')
    .replace(/./g, (digit) => String.fromCharCode(65 + parseInt(digit, 26)));
const many = <T>(count: number, entry: (index: number) => [string, T]) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => entry(index)));
const chapters = (from: number, count: number) =>
  many(count, (index) => [code(from + index), chapter({ a: say('x') })]);

/** A few bytes that claim to be ten gigapixels. */
function hugePng() {
  const bytes = png(1, 1);
  bytes.writeUInt32BE(100_000, 16);
  bytes.writeUInt32BE(100_000, 20);
  bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
  return bytes;
}

const clickNode = { type: 'click-image-input', image: 'i.png', clickMap: 'm.png', clickActions: {} };
const films = { '1.mp4': '1', '2.mp4': '2', '3.mp4': '3' };

test.each<[string, Files, Record<string, number>, RegExp]>([
  ['a source file', { 'a.puzzle.json': '{}' }, { 'a.puzzle.json': 3e9 }, /limit for such a file is 20 MB/],
  ['nesting in JSON', { 'a.puzzle.json': '['.repeat(1e6) }, {}, /32 levels/],
  ['nesting in HTML', story({ a: say('<div>'.repeat(1e6)) }), {}, /200 levels/],
  ['chapters in a file', { 'a.puzzle.json': chapters(0, LIMITS.chapters + 1) }, {}, /2,000 chapters/],
  [
    'chapters in a game',
    { 'a.puzzle.json': chapters(0, 1500), 'b.puzzle.json': chapters(1500, 1500) },
    {},
    /2,000 chapters/,
  ],
  ['nodes', story(many(LIMITS.nodesInChapter + 1, (index) => [`${index}`, say('x')])), {}, /25,000 nodes/],
  ['an asset', story({ a: say('<video src="1.mp4">') }, films), { '1.mp4': 3e9 }, /60 MB/],
  [
    'all assets',
    story({ a: say('<video src="1.mp4"><source src="2.mp4"><source src="3.mp4">') }, films),
    { '1.mp4': 5e7, '2.mp4': 5e7, '3.mp4': 5e7 },
    /140 MB/,
  ],
  ['a click map', story({ clickNode }, { 'i.png': png(1, 1), 'm.png': hugePng() }), {}, /100000 × 100000/],
])(
  'past the limit on %s, a build is refused under a cap on memory and processor time',
  async (_, files, sizes, message) => {
    const dir = makeGame(files);
    for (const [name, size] of Object.entries(sizes)) truncateSync(join(dir, name), size);
    const capped = [
      '-c',
      'ulimit -t 10; exec "$@"',
      'sh',
      process.execPath,
      '--max-old-space-size=200',
      BIN,
      'build',
    ];
    const { status, stderr } = await run('sh', capped, dirname(dir));
    expect(stderr).toMatch(message);
    expect(stderr).toContain('[limit]');
    expect(status).toBe(1);
  },
);
