import { mkdirSync, readFileSync } from 'node:fs';
import { availableParallelism, homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { writeWhole } from '../compile/write';
import { ARGON2, derive, fromBase64, partName, toBase64 } from '../seal/format';
import { open } from '../seal/open';
import { seal } from '../seal/seal';

export type Progress = (task: string, done: number, total: number) => void;

export const saltOf = (gameId: Uint8Array): Uint8Array => derive(gameId, 'salt').subarray(0, 16);

/** The one Argon2id run that turns a code, in capitals, into its secret. */
export function stretch(code: string, salt: Uint8Array): Promise<Uint8Array> {
  const { hashRaw } = require('@node-rs/argon2') as typeof import('@node-rs/argon2'); // Warm builds do without.
  const { memoryKiB: memoryCost, passes: timeCost, lanes: parallelism, secretBytes: outputLen } = ARGON2;
  return hashRaw(code, { salt, memoryCost, timeCost, parallelism, outputLen });
}

/** Runs that go straight to the thread pool, whose size then bounds their memory. */
const BURST = 16;

const cacheFolder = (): string => join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'sealwax');

/**
 * The secrets of a game's codes. They are cached between builds in a file that is sealed under the game's id,
 * so it tells nothing to someone without the sources, and a damaged one can't put a wrong key in a build.
 */
export class KeyRing {
  private readonly cacheSecret: Uint8Array;
  private readonly cachePath: string | undefined;
  private readonly known: Promise<Map<string, string>>;
  // A run takes 64 MiB, so each core has a queue of its own.
  private readonly lanes: Promise<unknown>[] = Array.from({ length: availableParallelism() }, () =>
    Promise.resolve(),
  );
  private readonly running = new Map<string, Promise<Uint8Array>>();
  private asked = 0;
  private finished = 0;
  private unsaved = false;

  constructor(
    readonly gameId: Uint8Array,
    private readonly options: { cache: boolean; onProgress?: Progress },
  ) {
    this.cacheSecret = derive(gameId, 'key-cache');
    this.cachePath = options.cache ? join(cacheFolder(), partName(this.cacheSecret)) : undefined;
    this.known = this.readCache().catch(() => new Map());
  }

  /** Rejects when `signal` is aborted before the run has begun. */
  async secretOf(code: string, signal?: AbortSignal): Promise<Uint8Array> {
    const known = await this.known;
    if (known.has(code)) return fromBase64(known.get(code)!);
    // A run that is under way may belong to another caller, whose signal can end it.
    return (
      this.running.get(code)?.catch(() => this.secretOf(code, signal)) ?? this.start(code, known, signal)
    );
  }

  /** Starts on codes that will probably be asked for, in a way that goes on while the main thread is busy. */
  async anticipate(codes: string[], signal?: AbortSignal): Promise<void> {
    const known = await this.known;
    [...new Set(codes)]
      .filter((code) => !known.has(code))
      .forEach((code, at) => this.start(code, known, signal, at < BURST));
  }

  private start(
    code: string,
    known: Map<string, string>,
    signal?: AbortSignal,
    atOnce = false,
  ): Promise<Uint8Array> {
    const lane = this.asked++ % this.lanes.length;
    const work = async (): Promise<Uint8Array> => {
      signal?.throwIfAborted();
      const secret = await stretch(code, saltOf(this.gameId));
      known.set(code, toBase64(secret));
      this.unsaved = true;
      return secret;
    };
    const run = atOnce ? work() : this.lanes[lane]!.then(work);
    const finish = (): void => {
      this.running.delete(code);
      this.finished++;
      if (!signal?.aborted) this.options.onProgress?.('Deriving keys', this.finished, this.asked);
    };
    this.running.set(code, run);
    this.lanes[lane] = run.then(finish, finish);
    return run;
  }

  async save(): Promise<void> {
    if (!this.cachePath || !this.unsaved) return;
    this.unsaved = false;
    const sealed = seal(this.cacheSecret, Buffer.from(JSON.stringify([...(await this.known)])), {
      compress: false,
    });
    try {
      mkdirSync(dirname(this.cachePath), { recursive: true });
      writeWhole(this.cachePath, sealed, 0o600);
    } catch {
      // Without a cache the next build is slower, and no worse.
    }
  }

  private async readCache(): Promise<Map<string, string>> {
    const bytes = this.cachePath && (await open(this.cacheSecret, readFileSync(this.cachePath, 'utf8')));
    return new Map(bytes ? JSON.parse(new TextDecoder().decode(bytes)) : []);
  }
}
