import { mkdirSync, readFileSync } from 'node:fs';
import { availableParallelism, homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { writeWhole } from '../compile/write';
import { ARGON2, derive, fromBase64, partName, toBase64 } from '../seal/format';
import { open } from '../seal/open';
import { sealJson } from '../seal/seal';

export type Progress = (task: string, done: number, total: number) => void;

export const saltOf = (gameId: Uint8Array): Uint8Array => derive(gameId, 'salt').subarray(0, 16);

/** The one Argon2id run that turns a code, in capitals, into its secret. */
export function stretch(code: string, salt: Uint8Array): Promise<Uint8Array> {
  const { hashRaw } = require('@node-rs/argon2') as typeof import('@node-rs/argon2'); // Warm builds do without.
  const { memoryKiB: memoryCost, passes: timeCost, lanes: parallelism, secretBytes: outputLen } = ARGON2;
  return hashRaw(code, { salt, memoryCost, timeCost, parallelism, outputLen });
}

const cacheFolder = (): string => join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'sealwax');

/**
 * The secrets of a game's codes. They are cached between builds in a file that is sealed under the game's id,
 * so it tells nothing to someone without the sources, and a damaged one can't put a wrong key in a build.
 */
export class KeyRing {
  private readonly cacheSecret: Uint8Array;
  private readonly cachePath: string | undefined;
  private readonly known: Promise<Map<string, string>>;
  // A run takes 64 MiB, so there are never more at once than cores to run them.
  private readonly lanes: Promise<unknown>[] = Array.from({ length: availableParallelism() }, () =>
    Promise.resolve(),
  );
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
    const lane = this.asked++ % this.lanes.length;
    const run = this.lanes[lane]!.then(() => {
      signal?.throwIfAborted();
      return stretch(code, saltOf(this.gameId));
    });
    const count = (): void => this.options.onProgress?.('Deriving keys', ++this.finished, this.asked);
    this.lanes[lane] = run.then(count, count);
    const secret = await run;
    known.set(code, toBase64(secret));
    this.unsaved = true;
    return secret;
  }

  async save(): Promise<void> {
    if (!this.cachePath || !this.unsaved) return;
    this.unsaved = false;
    const sealed = sealJson(this.cacheSecret, [...(await this.known)]);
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
