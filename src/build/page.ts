// The page's HTML, up to the point where the parts of `game.html` follow.
import { readFileSync } from 'node:fs';
import type { Project } from '../compile/project';
import { escapeHtml, scriptJson } from '../page/escape';
import { STRINGS } from '../page/strings';
import type { Contents, PageConfig } from '../page/types';
import { type Edition, sha256 } from './edition';
import { browserPath, browserText } from './package-files';

export const DEFAULT_ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'%3E%3Ccircle cx='16' cy='16' r='15' fill='%23962028'/%3E%3Ccircle cx='16' cy='16' r='10' fill='none' stroke='%23e08a80' stroke-width='2'/%3E%3C/svg%3E";

const CREDITS =
  '<!-- Made with Sealwax. Holds preact (c) Jason Miller, hash-wasm (c) Dani Biro and noble (c) Paul Miller, all MIT; and Crimson Pro (c) its authors, SIL OFL 1.1. -->';

const RIGHT_TO_LEFT_SCRIPTS = /^(Arab|Hebr|Thaa|Nkoo|Syrc|Adlm|Rohg|Mand|Samr)$/;

export const directionOf = (language: string): string =>
  RIGHT_TO_LEFT_SCRIPTS.test(new Intl.Locale(language).maximize().script ?? '') ? 'rtl' : 'ltr';

function securityPolicy(delivery: PageConfig['delivery'], scripts: string[]): string {
  const hashes = scripts.map((script) => `'sha256-${sha256(script, 'base64')}'`);
  return [
    "default-src 'none'",
    `script-src ${[...(delivery === 'site' ? ["'self'"] : []), ...hashes, "'wasm-unsafe-eval'"].join(' ')}`,
    'worker-src blob:',
    "style-src 'unsafe-inline'",
    ...['img', 'media', 'font'].map((kind) => `${kind}-src blob: data:`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** The theme, then the organiser's colours, then their stylesheet. */
export function styles({ settings, look }: Project): string {
  const colours = Object.entries(settings.colours).map(([name, value]) => `--${name}:${value}`);
  const own = `${colours.length ? `:root{${colours.join(';')}}` : ''}${look.stylesheet}`;
  return browserText(`${settings.theme}.css`) + own.replace(/<\/(?=style)/gi, '<\\/');
}

function linkPreview({ settings }: Project, edition: Edition, delivery: PageConfig['delivery']): string[] {
  const { title, url, description = settings.introduction[0] } = settings;
  // Crawlers want a whole address. "…/mystery" names a folder, as "…/mystery/" does.
  const folder = url?.replace(/[?#].*/, '').replace(/\/[^/]*\.html?$|\/?$/, '/') ?? '';
  const image = delivery === 'site' && edition.preview ? `${folder}parts/${edition.preview.name}` : undefined;
  const tags = {
    description,
    'og:type': 'website',
    'og:title': title,
    'og:description': description,
    'og:url': url,
    'og:image': image,
    'twitter:card': image ? 'summary_large_image' : 'summary',
  };
  return Object.entries(tags).flatMap(([name, content]) =>
    content
      ? [`<meta ${name.startsWith('og:') ? 'property' : 'name'}="${name}" content="${escapeHtml(content)}">`]
      : [],
  );
}

/** Changes when a cached page could not play this build's parts as they were meant to be played. */
const stampOf = (edition: Edition): string =>
  sha256(browserText('player.js') + JSON.stringify(edition.config)).slice(0, 16);

/** The list of parts as text, with the sum by which the player tells damage from a wrong code. */
export function contentsOf(edition: Edition, fileOf: (name: string) => string): [text: string, sum: string] {
  const parts = Object.fromEntries(edition.parts.map(({ name }) => [name, fileOf(name)]));
  const contents: Contents = { ...edition.contents, parts, stamp: stampOf(edition) };
  const text = scriptJson(contents);
  return [text, sha256(text)];
}

/** What a site gets from its server. */
function carriedInFile(edition: Edition): string[] {
  const [contents, sum] = contentsOf(edition, () => '');
  const damaged = escapeHtml(edition.config.strings.damaged ?? STRINGS.damaged);
  const player = readFileSync(browserPath('player.gz'), 'base64');
  return [
    `<script type="application/json" id="sealwax-contents" data-sum="${sum}">${contents}</script>`,
    `<script type="text/plain" id="sealwax-player" data-damaged="${damaged}">${player}</script>`,
  ];
}

export function renderPage(project: Project, edition: Edition, delivery: PageConfig['delivery']): string {
  const { title, language, direction = directionOf(language), strings } = project.settings;
  const starter = delivery === 'file' ? 'unpack.js' : 'player.js';
  const scripts = new Set([starter, 'player.js', ...(edition.config.caseScript ? ['case.js'] : [])]);
  const config: PageConfig = { delivery, ...edition.config };
  return [
    '<!doctype html>',
    `<html lang="${escapeHtml(language)}" dir="${direction}" data-stamp="${stampOf(edition)}">`,
    '<head>',
    CREDITS,
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(delivery, [...scripts].map(browserText))}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="generator" content="Sealwax">',
    `<title>${escapeHtml(title)}</title>`,
    ...linkPreview(project, edition, delivery),
    `<link rel="icon" href="${project.look.icon ?? DEFAULT_ICON}">`,
    `<style id="sealwax-base">${browserText('base.css')}${delivery === 'site' ? browserText('player.css') : ''}</style>`,
    `<style id="sealwax-style">${styles(project)}</style>`,
    '</head>',
    '<body>',
    `<div id="app"><main class="static"><h1>${escapeHtml(title)}</h1><p>${escapeHtml(strings.noScript ?? STRINGS.noScript)}</p></main></div>`,
    `<script type="application/json" id="sealwax-config">${scriptJson(config)}</script>`,
    ...(delivery === 'file' ? carriedInFile(edition) : []),
    `<script>${browserText(starter)}</script>`,
    '</body>',
    '</html>',
    '',
  ].join('\n');
}
