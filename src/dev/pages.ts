// The dev server's HTML. It is added to a build's page here, so that no build can hold any of it.
import { DEFAULT_ICON } from '../build/page';
import { escapeHtml } from '../page/escape';
import type { Versions } from './protocol';

const VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">';

const LOOK = `<meta name="color-scheme" content="dark"><link rel="icon" href="${DEFAULT_ICON}">`;

const liveScript = (versions?: Versions): string =>
  `<script src="/studio/live.js" data-versions="${escapeHtml(JSON.stringify(versions ?? {}))}"></script>`;

export const withLiveReload = (page: string, versions: Versions): string =>
  page
    .replace("default-src 'none'", "$&; connect-src 'self'")
    .replace('<meta name="viewport"', (tag) => liveScript(versions) + tag);

const shell = (title: string, head: string, body: string): string =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8">${VIEWPORT}<title>${title}</title>${LOOK}${head}</head><body>${body}</body></html>`;

/** Stands in for a game that has never built, and shows why. */
export const waitingPage = (): string => shell('Sealwax', liveScript(), '');

export const studioPage = (): string =>
  shell('Sealwax studio', '', '<script src="/studio/studio.js"></script>');
