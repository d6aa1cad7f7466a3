import { describeBytes } from '../compile/limits';
import { plural } from '../compile/problems';
import type { CompiledChapter, CompiledGame } from '../compile/types';
import { describeStrength } from './guessing';
import { textsOf } from './texts';

/** One character of Chinese or Japanese, which are written without spaces, or a word of any other script. */
const WORD = /[\u3040-\u30ff\u3400-\u9fff]|[\p{L}\p{N}][^\s—\u3040-\u30ff\u3400-\u9fff]*/gu;

/** A count can do without the HTML parser, which would take longer than the whole check. */
function countWords(html: string): number {
  const text = html
    .replace(/<\/?(?:i|b|em|strong|span)>|&(?!nbsp)#?\w+;/g, '')
    .replace(/<style[^]*?<\/style>|<\/?[a-z](?:"[^"]*"|[^">])*>|&nbsp;/g, ' ');
  return text.match(WORD)?.length ?? 0;
}

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

function measure({ content, assets }: CompiledChapter) {
  return {
    words: sum(content.nodes.flatMap(textsOf).map(({ html }) => countWords(html))),
    nodes: content.nodes.length,
    textBytes: Buffer.byteLength(JSON.stringify(content)),
    assets,
  };
}

function cells(measures: ReturnType<typeof measure>[]): string[] {
  const assets = new Map(
    measures.flatMap((each) => each.assets.map(({ sealed, size }) => [sealed.secret, size])),
  );
  return [
    sum(measures.map(({ words }) => words)).toLocaleString('en'),
    sum(measures.map(({ nodes }) => nodes)).toLocaleString('en'),
    describeBytes(sum([...assets.values(), ...measures.map(({ textBytes }) => textBytes)])),
  ];
}

/** Words, nodes and size for each chapter, and how long the codes would hold. It names codes. */
export function summarise(game: CompiledGame): string {
  const measures = game.chapters.map(measure);
  const rows = [
    ['Chapter', 'Words', 'Nodes', 'Size', ''],
    ...game.chapters.map(({ code, title = '' }, at) => [
      code,
      ...cells([measures[at]!]),
      title.replace(/\p{Cc}/gu, ' '),
    ]),
    ...(measures.length > 1 ? [['All', ...cells(measures), '']] : []),
  ];
  const cases = sum(game.cases.map(({ entries }) => entries.length));
  const widths = [0, 1, 2, 3].map((column) => Math.max(...rows.map((row) => row[column]!.length)));
  const table = rows.map((row) =>
    row
      .map((cell, column) => (column ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[0]!)))
      .join('  ')
      .trimEnd(),
  );
  return [
    ...(measures.length ? [...table, ''] : []),
    ...(cases ? [`The game has ${plural(cases, 'generated case')}. "sealwax cases" reports on those.`] : []),
    describeStrength(game),
  ].join('\n');
}
