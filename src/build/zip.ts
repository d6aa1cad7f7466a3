import { promisify } from 'node:util';
import { constants, crc32, deflateRaw } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';

const deflate = promisify(deflateRaw);

/** An empty, final deflate block. */
const END_OF_STREAM = Uint8Array.of(3, 0);

/** Sealed text is random base64, with nothing to match: Huffman coding alone packs it smaller, and far faster. */
export type Packing = 'prose' | 'base64';

/** Writes a zip a piece at a time. Pieces are deflated off the main thread, while the caller makes the next. */
export class ZipWriter {
  private readonly zip: Zip;
  private entry?: ZipInputFile;
  private pending: Promise<void> = Promise.resolve();

  constructor(write: (bytes: Uint8Array) => void) {
    this.zip = new Zip((error, bytes) => {
      if (error) throw error;
      write(bytes);
    });
  }

  async begin(filename: string): Promise<void> {
    await this.finishEntry();
    // A fixed date, so that the same sources give the same bytes.
    this.entry = { filename, compression: 8, size: 0, crc: 0, mtime: new Date(2025, 0, 1, 12) };
    this.zip.add(this.entry);
  }

  /** Resolves when the piece before this one has been written. */
  async append(bytes: Uint8Array, packing: Packing): Promise<void> {
    const entry = this.entry!;
    entry.size += bytes.length;
    entry.crc = crc32(bytes, entry.crc);
    const packed = deflate(bytes, {
      strategy: packing === 'base64' ? constants.Z_HUFFMAN_ONLY : constants.Z_DEFAULT_STRATEGY,
      level: 9,
      memLevel: 9,
      chunkSize: bytes.length + 1024, // One trip to the thread pool.
      finishFlush: constants.Z_SYNC_FLUSH, // Ends on a byte, so that pieces join into one stream.
    });
    await this.pending;
    this.pending = packed.then((piece) => entry.ondata!(null, piece as Uint8Array<ArrayBuffer>, false));
    this.pending.catch(() => {}); // The next call reports it.
  }

  async end(): Promise<void> {
    await this.finishEntry();
    this.zip.end();
  }

  /** Resolves when nothing more will be written, whatever went wrong. */
  async settle(): Promise<void> {
    await this.pending.catch(() => {});
  }

  private async finishEntry(): Promise<void> {
    await this.pending;
    this.entry?.ondata!(null, END_OF_STREAM, true);
  }
}
