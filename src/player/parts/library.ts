// Finds parts by their secrets and opens them.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Contents } from '../../page/types';
import { fromBase64, partName } from '../../seal/format';
import { open } from '../../seal/open';
import { unpack } from '../../seal/phrasebook';
import { Failure, asFailure, config } from '../config';
import { Signal } from '../signal';
import { site, thisPage } from './sources';

const isSite = config.delivery === 'site';
const source = isSite ? site : thisPage;

export const nameOf = (secret: string): string => partName(fromBase64(secret));

type Bytes = Uint8Array<ArrayBuffer>;

class Library extends Signal {
  contents?: Contents;
  private loading?: Promise<Contents>;

  /** Whether the parts come from a different build than this page, which a cache has kept. */
  get isStale(): boolean {
    return isSite && !!this.contents && this.contents.stamp !== document.documentElement.dataset.stamp;
  }

  async known(): Promise<Contents> {
    return this.contents ?? this.loading ?? this.refresh();
  }

  /** Reads the contents again, where they can change. */
  refresh(): Promise<Contents> {
    if (!isSite && this.loading) return this.loading;
    const loading = source.contents().then(([text, sum]) => {
      if (bytesToHex(sha256(utf8ToBytes(text))) !== sum) throw new Failure('damaged');
      const contents: Contents = JSON.parse(text);
      if (this.loading === loading || !this.contents) this.contents = contents;
      this.notify();
      return contents;
    });
    // Whoever needs the contents meets the failure; a refresh made just in case must not raise it.
    loading.catch(() => {});
    return (this.loading = loading);
  }

  /**
   * @param latest a refresh that is already under way, to spare another
   * @returns null only when the latest contents don't list the part
   */
  async bytes(secret: string, latest?: Promise<Contents>): Promise<Bytes | null> {
    const read = async ({ parts }: Contents): Promise<Bytes | null> => {
      const name = nameOf(secret);
      if (!Object.hasOwn(parts, name)) return null;
      const bytes = await open(fromBase64(secret), await source.part(name, parts[name]!));
      if (!bytes) throw new Failure('damaged');
      return bytes;
    };
    const readKnown = (): Promise<Bytes | null> => this.known().then(read);
    try {
      if (!isSite) return await readKnown();
      // A deploy may have added or replaced the part, or the connection may have dropped for a moment.
      return (await readKnown().catch(() => null)) ?? (await read(await (latest ?? this.refresh())));
    } catch (error) {
      throw asFailure(error);
    }
  }

  async json(secret: string, latest?: Promise<Contents>): Promise<unknown> {
    const bytes = await this.bytes(secret, latest);
    const readBook = async (book: string): Promise<unknown> =>
      JSON.parse(await (await this.file(book, '')).text());
    return bytes && unpack(JSON.parse(new TextDecoder().decode(bytes)), readBook);
  }

  /** For a part that the page or a chapter names, which must therefore be there. */
  async file(secret: string, type: string): Promise<Blob> {
    const bytes = await this.bytes(secret);
    if (!bytes) throw new Failure(isSite ? 'unreachable' : 'damaged');
    return new Blob([bytes], { type });
  }
}

export const library = new Library();
