import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** In the head of every page of a kit. It is how a kit is known from anyone else's files. */
export const KIT_MARK = '<meta name="generator" content="Sealwax kit">';

export function isKitPage(path: string): boolean {
  try {
    return statSync(path).isFile() && readFileSync(path, 'utf8').includes(KIT_MARK);
  } catch {
    return false;
  }
}

export const isKit = (folder: string): boolean => isKitPage(join(folder, 'index.html'));
