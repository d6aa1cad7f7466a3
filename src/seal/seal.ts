import { createHmac } from 'node:crypto';
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { deflateSync } from 'fflate';
import { DEFLATED, NONCE_BYTES, STORED, derive, headerOf, partName } from './format';

/** HMAC-SHA256 of bulky content, where the native hash is several times faster than `derive`'s. */
export function keyedHash(key: Uint8Array, content: Uint8Array): Buffer {
  return createHmac('sha256', key).update(content).digest();
}

/** Seals bytes under a 32-byte secret. The same input always gives the same string. */
export function seal(secret: Uint8Array, content: Uint8Array, { compress }: { compress: boolean }): string {
  // fflate, because node:zlib's output differs between processors and versions.
  const plain = Buffer.concat(
    compress
      ? [Uint8Array.of(DEFLATED), deflateSync(content, { level: 9 })]
      : [Uint8Array.of(STORED), content],
  );
  // A nonce drawn from the content repeats only when the content does.
  const nonce = keyedHash(derive(secret, 'nonce'), plain).subarray(0, NONCE_BYTES);
  const header = headerOf(partName(secret));
  const box = xchacha20poly1305(derive(secret, 'key'), nonce, Buffer.from(header)).encrypt(plain);
  // The nonce is a whole number of base64 groups, so the two halves join without a copy of the box.
  return (
    header + nonce.toString('base64') + Buffer.from(box.buffer, box.byteOffset, box.length).toString('base64')
  );
}

export function sealJson(secret: Uint8Array, value: unknown): string {
  return seal(secret, Buffer.from(JSON.stringify(value)), { compress: true });
}
