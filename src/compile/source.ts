import { readFileSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import { LIMITS, describeBytes } from './limits';
import { InputError, type Position } from './problems';

const EXCERPT_WIDTH = 100;

export const displayPath = (path: string): string => relative(process.cwd(), path) || '.';

/** The position of a problem with a file as a whole. */
export const startOf = (path: string): Position => ({ file: displayPath(path), line: 1, column: 1 });

/** @throws InputError when the file can't be read or is larger than `limit` */
export function readBytes(path: string, limit: number): Buffer {
  let size: number;
  try {
    ({ size } = statSync(path));
    if (size <= limit) return readFileSync(path);
  } catch (error) {
    const reason = (error as NodeJS.ErrnoException).code;
    throw new InputError('unreadable', `${displayPath(path)} can't be read (${reason}).`);
  }
  throw new InputError(
    'limit',
    `${displayPath(path)} is ${describeBytes(size)}, and the limit for such a file is ${describeBytes(limit)}.`,
  );
}

/** @throws InputError when the file can't be read as UTF-8 */
export function readText(path: string): string {
  const bytes = readBytes(path, LIMITS.sourceBytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(
      'encoding',
      `${displayPath(path)} is not UTF-8 text. Save it again with the UTF-8 encoding.`,
    );
  }
}

/** A text file that can turn offsets into positions. */
export class Source {
  private lineStarts?: number[];

  constructor(
    readonly path: string,
    readonly text: string,
  ) {}

  position(offset: number, length = 1): Position {
    const starts = (this.lineStarts ??= [
      0,
      ...Array.from(this.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length),
    ]);
    let line = 0;
    for (let above = starts.length; above - line > 1;) {
      const middle = (line + above) >> 1;
      if (starts[middle]! <= offset) line = middle;
      else above = middle;
    }
    const column = offset - starts[line]!;
    // Prose often sits on one very long line, so show a window on it.
    const skipped = column > EXCERPT_WIDTH - 30 ? column - 30 : 0;
    const from = starts[line]! + skipped;
    const [rest = ''] = this.text.slice(from, from + EXCERPT_WIDTH + 1).split(/[\r\n]/, 1);
    const shown = rest.replace(/\p{Cc}/gu, ' ').replace(/(?<=^.{100}).$/, '…');
    const lead = skipped ? '…' : '';
    const carets = '^'.repeat(Math.max(1, Math.min(length, shown.length - column + skipped)));
    const number = `  ${line + 1}`;
    return {
      file: displayPath(this.path),
      line: line + 1,
      column: column + 1,
      excerpt:
        `${number} | ${lead}${shown}\n` +
        `${' '.repeat(number.length)} | ${' '.repeat(lead.length + column - skipped)}${carets}`,
    };
  }
}
