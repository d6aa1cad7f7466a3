// What all the kit's pages share.
import { readFileSync } from 'node:fs';
import { browserPath } from '../build/package-files';
import type { Contents } from './contents';
import { KIT_MARK } from './mark';
import { type Content, Markup, markup } from './markup';
import { STYLE } from './style';

export interface Page {
  file: string;
  title: string;
  /** What it holds, for the index and under its title. */
  about: string;
  body: Content;
  /** Sheets to hand out are printed with no heading or page numbers. */
  isForPlayers?: boolean;
}

/** The edge of a pool of wax. */
const POOL = Array.from({ length: 60 }, (_, step) => {
  const angle = (step * Math.PI) / 30;
  const radius = 44 + 2 * Math.sin(4 * angle + 1) + 1.6 * Math.sin(7 * angle);
  return [Math.cos(angle), Math.sin(angle)].map((along) => (radius * along).toFixed(1));
}).join(' ');

/** Drawn flat, so that it prints sharply in one ink. */
const SEAL_SYMBOL = markup`<svg width="0" height="0" class="symbols" aria-hidden="true"><symbol id="seal" viewBox="-50 -50 100 100">
<path d="M${POOL}z" fill="currentColor"/><g fill="none" stroke="#fff"><circle r="32" stroke-width="1.4" opacity=".75"/>
<circle r="26.5" stroke-width="2.2" stroke-linecap="round" stroke-dasharray="0 5.55" opacity=".75"/></g>
<path d="M-4-1.5a8 8 0 1 1 8 0L7.5 15h-15z" fill="#fff"/></symbol></svg>`;

export const SEAL = markup`<svg class="seal" aria-hidden="true"><use href="#seal"/></svg>`;

/** The fonts are inside each page, so that one page alone can be sent to a printer. */
export function styleFor({ project: { look, settings } }: Contents): Markup {
  const face = (path: string, style: string): string =>
    `@font-face{font-family:Kit;font-style:${style};src:url(data:font/woff2;base64,${readFileSync(path, 'base64')})}`;
  const { text, italic } = look.fonts;
  const italicPath = text ? italic?.path : browserPath('italic.woff2');
  const faces =
    face(text?.path ?? browserPath('text.woff2'), 'normal') + (italicPath ? face(italicPath, 'italic') : '');
  return new Markup(`${faces}:root{--wax:${settings.colours.wax ?? '#9b2226'}}${STYLE}`);
}

export function renderPage({ game }: Contents, style: Markup, page: Page): string {
  const { title, about, body, file, isForPlayers } = page;
  const home =
    file === 'index.html' ? 'The organiser’s kit' : markup`<a href="index.html">The organiser’s kit</a>`;
  return markup`<!doctype html>
<html lang="en" class="${isForPlayers ? 'handout' : 'papers'}">
<head>
<meta charset="utf-8">
${new Markup(KIT_MARK)}
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src 'self' file: data:; media-src 'self' file: data:; font-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${title} · ${game.settings.title}</title>
<style>${style}</style>
</head>
<body>
${SEAL_SYMBOL}
<header>${SEAL}<p class="eyebrow">${home}</p>
<h1>${file === 'index.html' ? markup`<bdi>${game.settings.title}</bdi>` : title}</h1>
${file !== 'index.html' && markup`<p class="game"><bdi>${game.settings.title}</bdi></p>`}
<p class="about">${about}</p></header>
<main>${body}</main>
</body>
</html>
`.source;
}
