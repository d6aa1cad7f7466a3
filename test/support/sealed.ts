// Opens a built game.html without a browser.
import { readFileSync } from 'node:fs';
import { stretch } from '../../src/build/keys';
import { fromBase64, open, partName } from '../../src/seal';

export function readBuilt(path: string) {
  const html = readFileSync(path, 'utf8');
  const json = (id: string) =>
    JSON.parse(new RegExp(`id="sealwax-${id}"[^>]*>(.*?)</script>`).exec(html)![1]!);
  const parts = new Map(
    [...html.matchAll(/id="part-(\w+)">([^<]*)</g)].map(([, name, sealed]) => [name, sealed]),
  );
  const config = json('config');
  const bytes = async (secret: Uint8Array | string) => {
    const key = typeof secret === 'string' ? fromBase64(secret) : secret;
    const sealed = parts.get(partName(key));
    return sealed === undefined ? null : Buffer.from((await open(key, sealed))!);
  };
  /** What a code opens, or null. */
  const unlock = async (code: string) =>
    JSON.parse(String(await bytes(await stretch(code, fromBase64(config.salt)))));
  return { html, config, contents: json('contents'), parts, bytes, unlock };
}
