// A save as text: JSON in the browser's storage, and that JSON in a checksummed wrapper for export.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { fromBase64, toBase64 } from '../../seal/format';
import { MAX_PENALTY_MS } from '../../story/types';
import { MAX_SAVE_LENGTH, SAVE_VERSION, type Save } from './types';

/** Why a save was refused. Each is the name of the string that says so. */
export type Refusal = 'saveDamaged' | 'saveForeign' | 'saveNewer' | 'saveTooLarge';

// Shapes are checked without a schema library, which would take a fifth of the page's size budget.
type Shape = (value: unknown) => boolean;
const anything: Shape = () => true;
const text: Shape = (value) => typeof value === 'string';
const yesNo: Shape = (value) => typeof value === 'boolean';
const number: Shape = Number.isFinite;
const delay: Shape = (value) => number(value) && (value as number) <= MAX_PENALTY_MS;
const secret: Shape = (value) => typeof value === 'string' && /^[A-Za-z\d+/]{43}=$/.test(value);
const maybe =
  (shape: Shape): Shape =>
  (value) =>
    value === undefined || shape(value);
const list =
  (shape: Shape): Shape =>
  (value) =>
    Array.isArray(value) && value.every(shape);
const pairs = (shape: Shape): Shape => list((pair) => Array.isArray(pair) && text(pair[0]) && shape(pair[1]));
const fields =
  (shapes: Record<string, Shape>): Shape =>
  (value) =>
    typeof value === 'object' &&
    value !== null &&
    Object.entries(shapes).every(([name, shape]) => shape((value as Record<string, unknown>)[name]));
const table = (value: Shape): Shape => pairs(fields({ at: number, value }));

const flagValues = maybe(pairs(yesNo));
const trace = { read: flagValues, wrote: flagValues, forced: flagValues };
const steps = list(
  fields({
    ...trace,
    node: text,
    label: number,
    rest: number,
    to: maybe(text),
    next: number,
    index: number,
    text: maybe(text),
    stays: maybe(yesNo),
  }),
);
const waiting = maybe(fields({ since: number, steps }));
const TABLES = {
  opened: table(
    fields({
      secret,
      first: number,
      code: maybe(text),
      title: maybe(text),
      group: maybe(text),
      rank: maybe(number),
      moved: maybe(yesNo),
    }),
  ),
  runs: table(list(fields({ opening: fields(trace), steps, waiting, from: maybe(text) }))),
  flags: table(yesNo),
  hints: table(number),
  penalties: table(fields({ until: number, delay, secret, nodes: list(text) })),
  notes: table(anything),
  logs: pairs(list(fields({ at: number }))),
};
const isSave = fields({ version: (value) => value === SAVE_VERSION, era: number, solved: yesNo, ...TABLES });

/** Tables are written as lists of pairs, so that a key such as `__proto__` is an ordinary one. */
export function writeSave(save: Save): string {
  const entries = Object.entries(save).map(([name, value]) => [
    name,
    value instanceof Map ? [...value] : value,
  ]);
  return JSON.stringify(Object.fromEntries(entries));
}

export function readSave(json: string, game: string): Save | Refusal {
  try {
    const raw = JSON.parse(json);
    if (raw.version > SAVE_VERSION) return 'saveNewer';
    if (!isSave(raw)) return 'saveDamaged';
    if (raw.game !== game) return 'saveForeign';
    const tables = Object.keys(TABLES).map((name) => [name, new Map(raw[name])]);
    return { version: SAVE_VERSION, game, era: raw.era, solved: raw.solved, ...Object.fromEntries(tables) };
  } catch {
    return 'saveDamaged';
  }
}

const checksum = (body: string): string => bytesToHex(sha256(utf8ToBytes(body))).slice(0, 16);

export function exportSave(save: Save): string {
  const bytes = utf8ToBytes(writeSave(save));
  // A multiple of three bytes encodes without padding, so the pieces join.
  const piece = 3 * 4096;
  let body = '';
  for (let at = 0; at < bytes.length; at += piece) body += toBase64(bytes.subarray(at, at + piece));
  return `sealwax-save.${body}.${checksum(body)}`;
}

/** Line breaks and words around the save, as mail and chat add them, do no harm. */
export function readExport(exported: string, game: string): Save | Refusal {
  if (exported.length > MAX_SAVE_LENGTH) return 'saveTooLarge';
  const [body = '', sum = ''] =
    exported.replace(/\s+/g, '').split('sealwax-save.', 2)[1]?.split('.', 2) ?? [];
  if (!sum.startsWith(checksum(body))) return 'saveDamaged';
  try {
    const save = readSave(new TextDecoder().decode(fromBase64(body)), game);
    // A note can be nested too deeply to be written out again.
    if (typeof save !== 'string') writeSave(save);
    return save;
  } catch {
    return 'saveDamaged';
  }
}
