import { MAX_PENALTY_MS } from '../story/types';

const MB = 1_000_000;

/** What a game may hold. Each is well above real games; docs/authors.md states them. */
export const LIMITS = {
  sourceBytes: 20 * MB,
  jsonNesting: 32,
  htmlNesting: 200,
  regexLength: 1000,
  chapters: 2000,
  nodesInChapter: 25_000,
  assetBytes: 60 * MB,
  /** Base64 makes this 187 MB, which leaves room for text under the 200 MB that itch.io takes. */
  allAssetBytes: 140 * MB,
  outputBytes: 200 * MB,
  clickMapPixels: 4096 * 4096,
  seriesDays: 5000,
  /** For loading a `.mystery.ts`, and for each case that its rules take part in. */
  authorCodeMs: 10_000,
  penaltyMs: MAX_PENALTY_MS,
} as const;

export function describeBytes(bytes: number): string {
  return bytes < MB ? `${(bytes / 1000).toFixed(1)} KB` : `${Number((bytes / MB).toFixed(1))} MB`;
}
