import { assetBytes } from '../compile/assets';
import { describeBytes } from '../compile/limits';
import { type Position, byPosition, plural } from '../compile/problems';
import type { CompiledCase, CompiledChapter, CompiledGame, Openable } from '../compile/types';
import { groupBy } from '../lists';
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

/** A line of the table. A figure that does not apply is missing. */
interface Row {
  of: Openable;
  code: string;
  title?: string;
  words?: number;
  nodes?: number;
  textBytes?: number;
}

const bytesOf = (content: object): number => Buffer.byteLength(JSON.stringify(content));

function chapterRow(chapter: CompiledChapter): Row {
  const { code, title, content } = chapter;
  const words = sum(content.nodes.flatMap(textsOf).map(({ html }) => countWords(html)));
  return { of: chapter, code, title, words, nodes: content.nodes.length, textBytes: bytesOf(content) };
}

/** The case or the series of one file. Reading every day of a series would take longer than the check. */
function caseRow(parts: CompiledCase[]): Row {
  const first = parts[0]!;
  const [{ code, owner }] = first.codes;
  const days = parts.flatMap(({ entries }) => entries.filter(({ date }) => date)).length;
  if (days)
    return {
      of: first,
      code: owner ? '(daily)' : code,
      title: `${first.title} (${plural(days, 'generated case')})`,
    };
  const { forEachText } = require('../mystery/texts') as typeof import('../mystery/texts'); // Many games have no case.
  let words = 0;
  // A lone word is as likely to be the name of a kind of thing as something that a player reads.
  forEachText(first.content, (text) => (words += text.includes(' ') ? countWords(text) : 0));
  return { of: first, code, title: `${first.title} (generated)`, words, textBytes: bytesOf(first.content) };
}

function figures(rows: Row[]): string[] {
  const total = (figure: 'words' | 'nodes' | 'textBytes', write: (sum: number) => string): string => {
    const values = rows.flatMap((row) => row[figure] ?? []);
    return values.length ? write(sum(values)) : '-';
  };
  const count = (number: number): string => number.toLocaleString('en');
  const assets = assetBytes(rows.map(({ of }) => of));
  return [
    total('words', count),
    total('nodes', count),
    total('textBytes', (text) => describeBytes(text + assets)),
  ];
}

/** Words, nodes and size for each chapter, and how long the codes would hold. It names codes. */
export function summarise(game: CompiledGame): string {
  const placeOf = ({ codes }: Openable): Position => codes[0].position();
  const rows = game.chapters.map(chapterRow);
  if (game.cases.length > 0) {
    rows.push(...[...groupBy(game.cases, (each) => placeOf(each).file).values()].map(caseRow));
    rows.sort((a, b) => byPosition(placeOf(a.of), placeOf(b.of)));
  }
  const cells = [
    ['Chapter', 'Words', 'Nodes', 'Size', ''],
    ...rows.map((row) => [row.code, ...figures([row]), row.title?.replace(/\p{Cc}/gu, ' ') ?? '']),
    ...(rows.length > 1 ? [['All', ...figures(rows), '']] : []),
  ];
  const widths = [0, 1, 2, 3].map((column) => Math.max(...cells.map((row) => row[column]!.length)));
  const table = cells.map((row) =>
    row
      .map((cell, column) => (column ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[0]!)))
      .join('  ')
      .trimEnd(),
  );
  return [
    ...table,
    '',
    ...(game.cases.length ? ['"sealwax cases" reports on generated cases.'] : []),
    describeStrength(game),
  ].join('\n');
}
