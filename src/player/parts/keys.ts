import { fromBase64, toBase64 } from '../../seal/format';
import type { KeyRequest } from '../argon-worker';
import { Failure, config } from '../config';
import { library } from './library';

/** Each resolves with a running worker, and a promise that rejects if the worker dies. */
let starting: Promise<{ worker: Worker; died: Promise<never> }> | undefined;

/** Starts the Argon2id worker unless it is running. After a failure the next call tries again. */
export function startWorker(): NonNullable<typeof starting> {
  if (starting) return starting;
  starting = library.file(config.worker, 'text/javascript').then((script) => {
    const worker = new Worker(URL.createObjectURL(script));
    const died = new Promise<never>((_, reject) => {
      worker.onerror = () => reject(new Failure('unsupported'));
    });
    return { worker, died };
  });
  starting.then(({ died }) => died).catch(() => (starting = undefined));
  return starting;
}

/** The secret (base64) that a code stands for, whether or not it opens anything. */
export async function secretOf(code: string): Promise<string> {
  const { worker, died } = await startWorker();
  const { port1, port2 } = new MessageChannel();
  const reply = new Promise<MessageEvent<Uint8Array | null>>((resolve) => (port1.onmessage = resolve));
  worker.postMessage({ code, salt: fromBase64(config.salt) } satisfies KeyRequest, [port2]);
  const { data } = await Promise.race([reply, died]).finally(() => port1.close());
  if (!data) throw new Failure('unsupported');
  return toBase64(data);
}
