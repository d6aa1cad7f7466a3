import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { DEFLATED, NONCE_BYTES, derive, fromBase64, headerOf, partName } from './format';

/** The part is the right one for its secret, but its bytes are not those that were sealed. */
export class DamagedError extends Error {
  override name = 'DamagedError';
}

/**
 * Opens a sealed string, in Node or a browser.
 * @returns the content, or null when the string was sealed under another secret
 * @throws DamagedError when it has been altered or cut short
 */
export async function open(secret: Uint8Array, sealed: string): Promise<Uint8Array<ArrayBuffer> | null> {
  const name = partName(secret);
  const header = headerOf(name);
  if (!sealed.slice(0, header.length).includes(name)) return null;
  let plain: Uint8Array<ArrayBuffer>;
  try {
    const box = fromBase64(sealed.slice(header.length));
    const nonce = box.subarray(0, NONCE_BYTES);
    const cipher = xchacha20poly1305(
      derive(secret, 'key'),
      nonce,
      utf8ToBytes(sealed.slice(0, header.length)),
    );
    plain = cipher.decrypt(box.subarray(NONCE_BYTES)) as Uint8Array<ArrayBuffer>;
  } catch (cause) {
    throw new DamagedError('This part of the game is damaged.', { cause });
  }
  const body = plain.subarray(1);
  if (plain[0] !== DEFLATED) return body;
  const inflated = new Response(body).body!.pipeThrough(new DecompressionStream('deflate-raw'));
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}
