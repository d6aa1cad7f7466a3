// What the build writes into a page and the player reads from it. Secrets are base64.

export const THEMES = ['manor', 'parchment', 'noir'] as const;
export type Theme = (typeof THEMES)[number];

/** The colours that `game.json` can set. Each is the CSS variable of the same name. */
export const COLOURS = ['background', 'surface', 'text', 'muted', 'accent', 'wax'] as const;

/** A file that anyone may see. It is stored like every other part, with its secret in the page. */
export interface PublicFile {
  secret: string;
  type: string;
  width?: number;
  height?: number;
}

export interface PublicFont {
  /** `Sealwax Text` or `Sealwax Heading`. */
  family: string;
  style: 'normal' | 'italic';
  weight: string;
  secret: string;
}

/** The JSON in `<script id="sealwax-config">`. All its texts are plain text. */
export interface PageConfig {
  /** `file`: parts follow in the page. `site`: they are scripts in `parts/`. */
  delivery: 'file' | 'site';
  /** Argon2id's salt. */
  salt: string;
  /** Names this game's saves. */
  saveId: string;
  title: string;
  /** Paragraphs for the code screen. */
  introduction: string[];
  cover?: PublicFile & { alt: string };
  fonts: PublicFont[];
  /** The organiser's replacements for interface strings. */
  strings: Record<string, string>;
  /** The lengths that codes have in this game, ascending. */
  codeLengths: number[];
  /** Where the latest copy is. */
  url?: string;
  /** Opens the Argon2id worker's script. */
  worker: string;
  /** Opens the script of the case screens, in a game that has a case. */
  caseScript?: string;
}

/**
 * What a build holds. In `game.html` it is the JSON in `<script id="sealwax-contents">`, whose `data-sum` is the
 * SHA-256 (hex) of its text, and each part follows the player's script as
 * `<script type="text/plain" id="part-NAME">SEALED</script>`. In a site, `parts/contents.js` calls
 * `sealwaxContents(text, sum)` with the same two strings, and `parts/sealwax-FILE.js` calls `sealwaxPart("SEALED")`.
 */
export interface Contents {
  /** From each part's name to its FILE, which is a hash of the part. FILE is empty in `game.html`. */
  parts: Record<string, string>;
  /** Chapters that open without a code, in the organiser's order. */
  public: { secret: string; title?: string }[];
  /** Whether chapters or days were held back. */
  incomplete: boolean;
  /** Equals `data-stamp` on the `<html>` of the page that was built with these parts. */
  stamp: string;
}

/** What a further code opens: the secret of the chapter that it stands for. */
export interface Alias {
  kind: 'alias';
  secret: string;
}
