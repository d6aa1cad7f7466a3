import { dirname, join } from 'node:path';
import { END, WIN, branch, menu, regex, set } from '../check/helpers';
import { chapter, makeGame, png, say, sealwax } from '../support/game';

export const URL = 'https://example.org/play/?edition=2&x=y';

export const define = (fields: string) =>
  `import { defineMystery } from 'sealwax';\nexport default defineMystery({ ${fields} });`;

const colourAt = (x: number, y: number) => (x >= 60 && y < 20 ? 0xff0000 : x < 10 ? 0x0000ff : 0xffffff);

export const FILES = {
  'game.json': { title: 'Tom & <b>Jerry</b>', introduction: 'An invitation.', public: ['PROLOG'] },
  'assets/room.png': png(160, 80, (x, y) => (x * 256 + y * 2) * 256 + 160),
  'assets/map.png': png(80, 40, colourAt),
  'assets/bell.mp3': 'ding',
  'story.puzzle.json': {
    PROLOG: chapter({ start: say('<b>Never closed') }),
    LISTEN: chapter(
      {
        start: say(
          '<style>body { display: none }</style><p style="color: white">Pale words</p><img src="room.png" alt="A study">',
          'pick',
        ),
        pick: menu(['wrong', 'riddle']),
        wrong: say('<audio autoplay><source src="bell.mp3"></audio>Not this way.'),
        riddle: {
          type: 'text-input',
          prompt: 'What weeps?',
          responses: [
            { check: regex(/<candle>/i, 'a <candle>'), action: { type: 'goto', goto: 'room' } },
            { check: { type: 'string', string: 'willow' }, action: { type: 'message', message: 'Indoors.' } },
          ],
          fallthroughResponse: 'Only dust.',
          hints: ['It is wax.', 'It is lit.'],
        },
        room: {
          type: 'click-image-input',
          image: 'room.png',
          clickMap: 'map.png',
          clickActions: {
            '#0000ff': { type: 'message', message: 'A curtain.' },
            '#ff0000': { type: 'goto', goto: 'found', label: 'the shelf' },
          },
        },
        found: set('Key', 'end'),
        end: END,
      },
      { title: 'The secret study', aliases: ['SILENT'] },
    ),
    FINALE: chapter(
      { start: branch('Key', 'win', 'end'), win: WIN, end: END },
      { releaseAt: '2099-03-14T19:00+01:00' },
    ),
  },
};

export async function makeKitOf(files: object, ...flags: string[]) {
  const dir = makeGame(files as any);
  const result = await sealwax(['kit', dir, ...flags], dirname(dir), { TZ: 'Europe/Paris' });
  return { ...result, dir, kit: join(dirname(dir), 'kit') };
}
