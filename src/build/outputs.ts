// Writes game.html, game.zip and site/ in one pass over the parts.
import {
  closeSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { LIMITS, describeBytes } from '../compile/limits';
import { InputError } from '../compile/problems';
import { displayPath } from '../compile/source';
import { isKit } from '../kit/mark';
import { STRINGS } from '../page/strings';
import type { Edition } from './edition';
import { OWN_PART, PART_SCRIPT, contentsScript, fileHash, partFile } from './site';
import { ZipWriter } from './zip';

export interface Pages {
  file: string;
  site: string;
}

const STAGING = /^\.sealwax-(\d+)$/;

/** Small parts are packed together: each piece of the zip pays for a code table. */
const BATCH_BYTES = 256 * 1024;

const holds = (path: string, bytes: Buffer): boolean => existsSync(path) && readFileSync(path).equals(bytes);

/** Returns the parts that the site holds already. They are left alone, so that a deploy copies only what changed. */
async function stage(folder: string, out: string, edition: Edition, pages: Pages): Promise<Set<string>> {
  const page = openSync(join(folder, 'game.html'), 'w');
  const archive = openSync(join(folder, 'game.zip'), 'w');
  const zip = new ZipWriter((bytes) => writeFileSync(archive, bytes));
  const append: ZipWriter['append'] = (bytes, packing) => {
    writeFileSync(page, bytes);
    return zip.append(bytes, packing);
  };
  try {
    const { title, strings } = edition.config;
    await zip.begin('How to play.txt');
    await zip.append(Buffer.from(`${title}\r\n\r\n${strings.howToOpen ?? STRINGS.howToOpen}\r\n`), 'prose');
    await zip.begin('index.html');
    const endOfBody = pages.file.lastIndexOf('</body>');
    await append(Buffer.from(pages.file.slice(0, endOfBody)), 'prose');

    const hashes = new Map<string, string>();
    const kept = new Set<string>();
    let batch: Buffer[] = [];
    let batched = 0;
    for (const part of edition.parts) {
      const sealed = Buffer.from(part.sealed(), 'latin1');
      const hash = fileHash(sealed);
      hashes.set(part.name, hash);
      const script = Buffer.concat([Buffer.from(PART_SCRIPT.before), sealed, Buffer.from(PART_SCRIPT.after)]);
      if (holds(join(out, 'site', 'parts', partFile(hash)), script)) kept.add(partFile(hash));
      else writeFileSync(join(folder, 'parts', partFile(hash)), script);
      batch.push(
        Buffer.from(`<script type="text/plain" id="part-${part.name}">`),
        sealed,
        Buffer.from('</script>\n'),
      );
      batched += sealed.length;
      if (batched < BATCH_BYTES) continue;
      await append(Buffer.concat(batch), 'base64');
      [batch, batched] = [[], 0];
    }
    await append(Buffer.concat([...batch, Buffer.from(pages.file.slice(endOfBody))]), 'base64');
    await zip.end();
    if (edition.preview) copyFileSync(edition.preview.file.path, join(folder, 'parts', edition.preview.name));
    writeFileSync(join(folder, 'contents.js'), contentsScript(edition, hashes));
    writeFileSync(join(folder, 'index.html'), pages.site);
    return kept;
  } finally {
    await zip.settle();
    closeSync(page);
    closeSync(archive);
  }
}

/** Only renames, in an order that leaves a whole game at every step. */
function publish(staging: string, out: string, kept: Set<string>): void {
  const parts = join(out, 'site', 'parts');
  mkdirSync(parts, { recursive: true });
  const fresh = new Set(readdirSync(join(staging, 'parts')));
  for (const name of fresh) renameSync(join(staging, 'parts', name), join(parts, name));
  renameSync(join(staging, 'contents.js'), join(parts, 'contents.js'));
  renameSync(join(staging, 'index.html'), join(out, 'site', 'index.html'));
  for (const name of ['game.html', 'game.zip']) renameSync(join(staging, name), join(out, name));
  for (const name of readdirSync(parts))
    if (OWN_PART.test(name) && !fresh.has(name) && !kept.has(name)) rmSync(join(parts, name));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** A build that was killed may have staged chapters that this one holds back. */
function clearAbandoned(out: string): void {
  for (const name of readdirSync(out)) {
    const pid = Number(STAGING.exec(name)?.[1]);
    if (pid === process.pid || (pid && !isRunning(pid))) rmSync(join(out, name), { recursive: true });
  }
}

/** A build's folder gets published, and a kit gives every answer away. */
function refuseKitIn(out: string): void {
  const kit = [out, ...readdirSync(out).map((name) => join(out, name))].find(isKit);
  if (!kit) return;
  throw new InputError(
    'kit-folder',
    `"${displayPath(kit)}" holds the organiser's kit, which must not be published with the game. Build to another folder.`,
  );
}

/** @throws InputError when the game is too large */
export function checkSize({ parts }: Edition, pages: Pages): void {
  const size = parts.reduce((sum, part) => sum + part.size, pages.file.length);
  if (size <= LIMITS.outputBytes) return;
  throw new InputError(
    'limit',
    `game.html would be ${describeBytes(size)}, and the limit is ${describeBytes(LIMITS.outputBytes)}.`,
  );
}

/** @throws InputError when the disk refuses. The last good output is then as it was. */
export async function writeOutputs(out: string, edition: Edition, pages: Pages): Promise<void> {
  const staging = join(out, `.sealwax-${process.pid}`);
  try {
    mkdirSync(out, { recursive: true });
    refuseKitIn(out);
    clearAbandoned(out);
    mkdirSync(join(staging, 'parts'), { recursive: true });
    publish(staging, out, await stage(staging, out, edition, pages));
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new InputError(
      'write',
      `Writing to ${displayPath(out)} failed: ${code === 'ENOSPC' ? 'the disk is full' : message}.`,
    );
  } finally {
    if (existsSync(staging)) rmSync(staging, { recursive: true });
  }
}
