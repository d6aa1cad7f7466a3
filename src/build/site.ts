// The files in a site's `parts/`. They are scripts because a page opened from a file may load nothing else.
import { type Edition, sha256 } from './edition';
import { contentsOf } from './page';

/** How a build knows its own files from anybody else's. */
export const OWN_PART = /^sealwax-[\da-f]{20}\.\w+$/;

/** Named by content, so that a host may cache a part for ever and an old page never gets half a new build. */
export const fileHash = (sealed: string | Uint8Array): string => sha256(sealed).slice(0, 20);

export const partFile = (hash: string): string => `sealwax-${hash}.js`;

export const PART_SCRIPT = { before: 'sealwaxPart("', after: '");\n' };

export function contentsScript(edition: Edition, hashes: Map<string, string>): string {
  const [text, sum] = contentsOf(edition, (name) => hashes.get(name)!);
  return `sealwaxContents(${JSON.stringify(text)}, "${sum}");\n`;
}
