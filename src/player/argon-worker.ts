// Turns codes into secrets off the main thread.
import { argon2id } from 'hash-wasm';
import { ARGON2 } from '../seal/format';

export interface KeyRequest {
  code: string;
  salt: Uint8Array;
}

function stretch({ code, salt }: KeyRequest, memorySize: number): Promise<Uint8Array> {
  return argon2id({
    password: code,
    salt,
    memorySize,
    iterations: ARGON2.passes,
    parallelism: ARGON2.lanes,
    hashLength: ARGON2.secretBytes,
    outputType: 'binary',
  });
}

// A small run while the player is still typing gets the WebAssembly compiled and optimised.
const warm = stretch({ code: 'WARM', salt: new Uint8Array(16) }, 1024);

self.onmessage = ({ data, ports: [reply] }: MessageEvent<KeyRequest>): void => {
  warm
    .then(() => stretch(data, ARGON2.memoryKiB))
    .then(
      (secret) => reply!.postMessage(secret),
      () => reply!.postMessage(null),
    );
};
