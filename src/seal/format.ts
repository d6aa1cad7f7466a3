// What sealing and opening must agree on. docs/sealed-format.md is the specification.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

const FORMAT_VERSION = 1;
export const NONCE_BYTES = 24;

/** The one Argon2id run that turns a code into a secret. */
export const ARGON2 = { memoryKiB: 64 * 1024, passes: 3, lanes: 1, secretBytes: 32 } as const;

export const CODE_LENGTH = { usual: 6, most: 16 } as const;

/** The first byte of the plaintext says how the rest is stored. */
export const STORED = 0;
export const DEFLATED = 1;

/** Codes ignore letter case, and the full-width letters of East Asian keyboards. */
export function normaliseCode(code: string): string {
  return code.normalize('NFKC').trim().toUpperCase();
}

/** An independent 32-byte value for each purpose. */
export function derive(secret: Uint8Array, purpose: string): Uint8Array {
  return hmac(sha256, secret, utf8ToBytes(`sealwax/${purpose}`));
}

/** The lookup tag under which the part that `secret` opens is found. */
export function partName(secret: Uint8Array): string {
  return bytesToHex(derive(secret, 'name').subarray(0, 12));
}

/** A sealed string is this header, then base64. The header is authenticated with the content. */
export function headerOf(name: string): string {
  return `${FORMAT_VERSION}.${name}.`;
}

export function nameOfSealed(sealed: string): string {
  return sealed.split('.', 2)[1] ?? '';
}

export { fromBase64, toBase64 } from './base64';
