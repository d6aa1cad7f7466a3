// Games of a given size, made from a fixed seed.
import { createCipheriv } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { scratchFolder } from './measure';

export interface Size {
  chapters: number;
  nodes: number;
  pictures: number;
  assetBytes: number;
}

/** That of the largest real game known. */
export const USUAL: Size = { chapters: 24, nodes: 828, pictures: 76, assetBytes: 5.5e6 };

const WORDS =
  `the a of and in was she he it that door key lamp letter garden butler midnight stair window glass poison rain
  whispered turned found never already beneath cold silver coat clock library stranger remembered nothing because against
  between inspector candle footsteps promise widow carriage drawer photograph staircase evening quietly supper`.split(
    /\s+/,
  );

export function codeOf(chapter: number): string {
  return Array.from({ length: 6 }, (_, place) =>
    String.fromCharCode(65 + (Math.floor(chapter / 26 ** place) % 26)),
  ).join('');
}

/** Writes a game in which each chapter is a run of prose, pictures, choices, flags and typed answers. */
export function generateGame({ chapters, nodes, pictures, assetBytes }: Size): string {
  const stream = createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16));
  const noise = (length: number): Buffer => stream.update(Buffer.alloc(length));
  const prose = (words: number): string =>
    Array.from(noise(words), (byte) => WORDS[byte % WORDS.length]).join(' ');
  const dir = scratchFolder();
  mkdirSync(join(dir, 'assets'));
  for (let picture = 0; picture < pictures; picture++) {
    const side = Math.round(Math.sqrt(assetBytes / pictures / 4));
    const image = Object.assign(new PNG({ width: side, height: side }), { data: noise(side * side * 4) });
    writeFileSync(
      join(dir, `assets/${picture}.png`),
      PNG.sync.write(image, { filterType: 0, deflateLevel: 1 }),
    );
  }

  const length = Math.round(nodes / chapters);
  let shown = 0;
  const nodeAt = (chapter: number, at: number): object => {
    const goto = at + 1;
    const flag = { type: 'local', key: `seen-${Math.floor(at / 12)}` };
    if (goto === length) return { type: 'set-completed-flag' };
    if (at % 12 === 7) {
      return {
        type: 'option-input',
        options: [
          { label: prose(4), goto },
          { label: prose(5), goto: at - 1, oneUseFlag: flag },
        ],
      };
    }
    if (at % 24 === 22) {
      const responses = [{ check: { type: 'string', string: 'key' }, action: { type: 'goto', goto } }];
      return { type: 'text-input', prompt: prose(6), responses, fallthroughResponse: prose(5) };
    }
    const due = Math.ceil(((chapter * length + at) / (chapters * length - 6)) * pictures);
    let content = `<p>${prose(28)}</p>`;
    while (shown < Math.min(due, pictures))
      content += `<p style="text-align: center"><img src="${shown++}.png"></p>`;
    return { type: 'html', content, goto };
  };
  const story = Array.from({ length: chapters }, (_, chapter) => [
    codeOf(chapter),
    { startNode: 0, nodes: Object.fromEntries(Array.from({ length }, (_, at) => [at, nodeAt(chapter, at)])) },
  ]);
  writeFileSync(join(dir, 'story.puzzle.json'), JSON.stringify(Object.fromEntries(story), null, 2));
  writeFileSync(
    join(dir, 'game.json'),
    JSON.stringify({ id: noise(16).toString('hex'), title: 'Benchmark' }),
  );
  return dir;
}
