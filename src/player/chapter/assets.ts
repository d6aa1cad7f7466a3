import type { SealedAsset } from '../../story/types';
import { type Failure, asFailure } from '../config';
import { library } from '../parts/library';
import { Signal } from '../signal';

/** A blank of a picture's size, which holds its place exactly as the picture will. */
export function placeholder({ width = 640, height = 360 }: Partial<SealedAsset>): string {
  return `data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='${width}' height='${height}'/%3E`;
}

/** The pictures and recordings of one screen: decrypted as they come near, and released together. */
export class Assets extends Signal {
  failure?: Failure;
  private readonly urls = new Map<string, Promise<string>>();
  private readonly waiting = new Map<Element, (() => void)[]>();
  private failed: (() => void)[] = [];
  private readonly observer = new IntersectionObserver(
    (entries) => entries.forEach(({ isIntersecting, target }) => isIntersecting && this.arrive(target)),
    // With the document as root, the margin also counts inside a frame from another origin.
    { root: document, rootMargin: '150% 0px' },
  );

  /** Calls `use` with the assets' addresses once `anchor` is near the viewport, or at once without an anchor. */
  want(anchor: Element | undefined, assets: SealedAsset[], use: (urls: string[]) => void): void {
    const load = (): void => {
      Promise.all(assets.map((asset) => this.urlOf(asset))).then(use, (error) => {
        this.failed.push(load);
        this.failure = asFailure(error);
        this.notify();
      });
    };
    if (!anchor) return load();
    this.waiting.set(anchor, [...(this.waiting.get(anchor) ?? []), load]);
    this.observer.observe(anchor);
  }

  readonly retry = (): void => {
    const loads = this.failed;
    this.failed = [];
    this.failure = undefined;
    this.notify();
    for (const load of loads) load();
  };

  release(): void {
    this.observer.disconnect();
    for (const url of this.urls.values()) url.then(URL.revokeObjectURL, () => {});
  }

  private arrive(anchor: Element): void {
    for (const load of this.waiting.get(anchor) ?? []) load();
    this.waiting.delete(anchor);
    this.observer.unobserve(anchor);
  }

  private urlOf({ secret, type }: SealedAsset): Promise<string> {
    if (!this.urls.has(secret)) {
      const url = library.file(secret, type).then(URL.createObjectURL);
      url.catch(() => this.urls.delete(secret));
      this.urls.set(secret, url);
    }
    return this.urls.get(secret)!;
  }
}
