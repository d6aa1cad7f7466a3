import { RegExpMatcher, englishDataset, toAsciiLowerCaseTransformer } from 'obscenity';

// A code has no spaces, so a word anywhere inside it counts, and no innocent longer word excuses it.
const matcher = new RegExpMatcher({
  blacklistedTerms: englishDataset.build().blacklistedTerms.map(({ id, pattern }) => ({
    id,
    pattern: { ...pattern, requireWordBoundaryAtStart: false, requireWordBoundaryAtEnd: false },
  })),
  blacklistMatcherTransformers: [toAsciiLowerCaseTransformer()],
});

/** What a list of profanity leaves out, but nobody wants on a card. */
const HATEFUL =
  /KKK|NAZI|HITLER|HEIL|JEW|GAY|HOMO|COON|SPIC|GOOK|PAKI|WOP|WOG|JAP|PEDO|KYS|WTF|STFU|FUK|FCK|CNT|NGR/;

export const isOffensive = (code: string): boolean => HATEFUL.test(code) || matcher.hasMatch(code);

/** Draws codes until one is fit to print and not taken. `letter` gives a fair number from 0 to 25. */
export function drawCode(length: number, letter: () => number, isTaken: (code: string) => boolean): string {
  for (;;) {
    const code = String.fromCharCode(...Array.from({ length }, () => 65 + letter()));
    if (!isOffensive(code) && !isTaken(code)) return code;
  }
}
