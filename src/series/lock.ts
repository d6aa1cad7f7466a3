// The archive of shipped cases. docs/daily.md gives the format: JSON Lines, each line with its own checksum.
import { createHash } from 'node:crypto';
import { lstatSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError, type Problem, attempt, errorAt } from '../compile/problems';
import { displayPath, readBytes, startOf } from '../compile/source';
import { writeWhole } from '../compile/write';
import type { Measures } from '../mystery';
import type { Case } from '../mystery/play';
import { derive, partName } from '../seal/format';

const LOCK_FORMAT = 1;
const LOCK_BYTES = 400_000_000;
const ABOUT = 'Every case and code that Sealwax has shipped. Commit it, keep it private, and do not edit it.';

/** The key of a one-off case among the dates. */
export const ONE_OFF = '';

export const lockPathOf = (definitionPath: string): string => definitionPath.replace(/ts$/i, 'lock');

export const digest = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16);

interface RecordHead {
  date?: string;
  /** A day's own code. */
  code?: string;
  /** The fingerprint of what it was made from. */
  inputs: string;
  /** Digests of the whole case, and of its logic without its words. */
  hash: string;
  puzzle: string;
}

/** The case itself stays as bytes until it is wanted, since ten years of parsed ones would fill the memory. */
export interface CaseRecord extends RecordHead {
  line: Uint8Array;
  setting: string;
  /** Known for a case that has just been made. */
  measures?: Measures;
}

export interface Lock {
  /** The name under which players keep a series' results. */
  series?: string;
  /** The code in the definition, when it has one. */
  code?: string;
  records: Map<string, CaseRecord>;
}

const decoder = new TextDecoder();
const SUM = /,"sum":"([0-9a-f]{16})"\}$/y;
const SUM_LENGTH = ',"sum":"0123456789abcdef"}'.length;

/** @param more further fields, already as JSON */
function lineOf(value: object, more = ''): Uint8Array {
  const open = JSON.stringify(value).slice(0, -1) + more;
  return Buffer.from(`${open},"sum":"${digest(open)}"}`);
}

/** A line's checksum, if the line matches it. */
function soundSum(text: string): string | undefined {
  SUM.lastIndex = Math.max(0, text.length - SUM_LENGTH);
  const sum = SUM.exec(text)?.[1];
  return sum === digest(text.slice(0, -SUM_LENGTH)) ? sum : undefined;
}

export function makeRecord(
  { date, code, inputs, hash, puzzle }: RecordHead,
  mystery: Case,
  json = JSON.stringify(mystery),
): CaseRecord {
  const head = { date, code, inputs, hash, puzzle };
  return { ...head, setting: mystery.setting, line: lineOf(head, `,"case":${json}`) };
}

export const caseOf = ({ line }: CaseRecord): Case => JSON.parse(decoder.decode(line)).case;

const gameOf = (gameId: Uint8Array): string => partName(derive(gameId, 'lock'));

/** The last line covers all the others, so that a lost or added line shows. */
const totalOf = (lines: Uint8Array[]): string =>
  digest(lines.map((line) => decoder.decode(line.subarray(-SUM_LENGTH))).join());

export function writeLock(path: string, { series, code, records }: Lock, gameId: Uint8Array): void {
  const lines = [
    lineOf({ format: LOCK_FORMAT, about: ABOUT, game: gameOf(gameId), series, code }),
    ...[...records.keys()].sort().map((date) => records.get(date)!.line),
  ];
  lines.push(lineOf({ total: totalOf(lines) }));
  try {
    writeWhole(
      path,
      lines.flatMap((line) => [line, '\n']),
    );
  } catch (error) {
    const reason = (error as NodeJS.ErrnoException).code;
    throw new InputError('lock', `${displayPath(path)} can't be written (${reason}), so nothing was built.`);
  }
}

/** Each line's bytes are a view of the file's, less any space around them. */
function* linesIn(file: Buffer): Generator<{ number: number; text: string; bytes: Buffer }> {
  for (let start = 0, number = 1; start < file.length; number++) {
    const end = file.indexOf('\n', start) + 1 || file.length;
    const whole = file.subarray(start, end);
    const text = decoder.decode(whole).trim();
    if (text) yield { number, text, bytes: whole.subarray(whole.indexOf('{'), whole.lastIndexOf('}') + 1) };
    start = end;
  }
}

/** A file that is not there is an empty archive. One that can't be trusted gives nothing, and a problem. */
export function readLock(path: string, gameId: Uint8Array, problems: Problem[]): Lock | undefined {
  const lock: Lock = { records: new Map() };
  if (!lstatSync(path, { throwIfNoEntry: false })) return lock;
  let line = 1;
  const damaged = (how: string): InputError =>
    new InputError(
      'lock',
      `${basename(path)} is damaged: ${how}. Restore it from version control or a backup. Deleting it would make every case again, even those that have been played.`,
    );
  const read = (): Lock => {
    const lines: Uint8Array[] = [];
    let game: string | undefined;
    let ended = false;
    for (const { number, text, bytes } of linesIn(readBytes(path, LOCK_BYTES))) {
      line = number;
      if (/^[<=>|]{7}/.test(text))
        throw damaged('it holds a merge conflict. Keep the side that was published, whole');
      if (Number(/^\{"format":(\d+),/.exec(text)?.[1]) > LOCK_FORMAT)
        throw new InputError('lock', `${basename(path)} was written by a newer Sealwax. Upgrade to read it.`);
      if (!soundSum(text)) throw damaged('this line does not match its checksum');
      const { case: mystery, sum: _, ...fields } = JSON.parse(text);
      if (ended || (fields.total && fields.total !== totalOf(lines)))
        throw damaged('lines have been lost, added or moved');
      if (mystery)
        lock.records.set(fields.date ?? ONE_OFF, { ...fields, setting: mystery.setting, line: bytes });
      else if (fields.total) ended = true;
      else ({ game, series: lock.series, code: lock.code } = fields);
      lines.push(bytes);
    }
    if (!ended) throw damaged('its end is missing');
    if (game === gameOf(gameId)) return lock;
    line = 1;
    throw new InputError(
      'lock',
      `${basename(path)} was recorded under another "id" than the one in game.json. Restore that id, or delete this file if this is a new game.`,
    );
  };
  return attempt(read, (rule, message) => problems.push(errorAt({ ...startOf(path), line }, rule, message)));
}
