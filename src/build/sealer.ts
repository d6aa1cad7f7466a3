import type { CompiledFile, Openable } from '../compile/types';
import type { Alias } from '../page/types';
import { toBase64 } from '../seal/format';
import { seal } from '../seal/seal';
import type { KeyRing } from './keys';

export const isReleased = ({ releaseAt = -Infinity }: { releaseAt?: number }, at: number): boolean =>
  releaseAt <= at;

export const openablesOf = ({ chapters, cases }: Pick<CompiledFile, 'chapters' | 'cases'>): Openable[] => [
  ...chapters,
  ...cases,
];

/** Seals what files hold. Between the builds of one watch, it reseals only what has changed. */
export class Sealer {
  private readonly previous = new Map<string, { json: string; sealed: string }>();

  constructor(
    readonly keys: KeyRing,
    private readonly remember: boolean,
  ) {}

  /** The sealed strings of all that is released at `at`. They are sorted, so their order tells nothing. */
  async sealFile(file: CompiledFile, at: number, signal: AbortSignal): Promise<string[]> {
    const released = openablesOf(file).filter((openable) => isReleased(openable, at));
    const sealed = await Promise.all(released.map((openable) => this.sealOpenable(openable, at, signal)));
    return sealed.flat().sort();
  }

  private async sealOpenable(
    { codes, content, extras = [] }: Openable,
    at: number,
    signal: AbortSignal,
  ): Promise<string[]> {
    const [own, ...aliases] = await Promise.all(codes.map(({ code }) => this.keys.secretOf(code, signal)));
    const alias: Alias = { kind: 'alias', secret: toBase64(own!) };
    return [
      this.sealValue(own!, content),
      ...aliases.map((secret) => this.sealValue(secret, alias)),
      ...extras
        .filter((extra) => isReleased(extra, at))
        .map((extra) => this.sealValue(extra.secret, extra.content)),
    ];
  }

  private sealValue(secret: Uint8Array, value: unknown): string {
    const json = JSON.stringify(value);
    const known = this.previous.get(toBase64(secret));
    if (known?.json === json) return known.sealed;
    const sealed = seal(secret, Buffer.from(json), { compress: true });
    if (this.remember) this.previous.set(toBase64(secret), { json, sealed });
    return sealed;
  }
}
