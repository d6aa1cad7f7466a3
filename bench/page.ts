// Times the page from inside, so that the driver's own delays stay out of the figures.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { type Page, chromium } from 'playwright-core';
import { BROWSER_FLAGS, findBrowser } from '../scripts/find-browser';
import { serveFolder } from '../scripts/serve-folder';
import type { Built } from './build';
import { type Row, median, medianOf } from './measure';

/** Notes when the code field, the key and the chapter arrive. A string, since the page has none of tsx's helpers. */
const PROBE = `
  window.marks = {};
  new MutationObserver(() => {
    if (!marks.field && document.querySelector('input')) marks.field = performance.now();
    if (!marks.chapter && document.querySelector('[data-node], .case h1')) marks.chapter = performance.now();
  }).observe(document, { childList: true, subtree: true });
  addEventListener('input', () => (marks.typed = performance.now()), true);
  addEventListener('DOMContentLoaded', () => (marks.read = performance.now()));
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      const asked = performance.now();
      this.port1.addEventListener('message', () => (marks.argon = performance.now() - asked));
    }
  };`;

type Marks = Record<'field' | 'chapter' | 'typed' | 'read' | 'argon', number>;

async function slowDown(page: Page, rate: number): Promise<void> {
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
}

async function withPage<T>(url: string, slowdown: number, use: (page: Page) => Promise<T>): Promise<T> {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
  try {
    const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
    await slowDown(page, slowdown);
    await page.addInitScript(PROBE);
    await page.waitForTimeout(1000); // A browser that has just started is still busy.
    await page.goto(url, { timeout: 120_000 });
    return await use(page);
  } finally {
    await browser.close();
  }
}

/** A function, since the page's security policy lets no string be polled. */
const opened = (page: Page): Promise<unknown> =>
  page.waitForFunction(() => (window as unknown as { marks: Marks }).marks.chapter, null, { polling: 500 });

async function enter(page: Page, code: string): Promise<Marks> {
  await page.getByLabel(/code/i).pressSequentially(code, { delay: 200 });
  await opened(page);
  return page.evaluate<Marks>('marks');
}

async function opening(name: string, url: string, slowdown: number, code: string): Promise<Row[]> {
  const runs: Marks[] = [];
  while (runs.length < 3) runs.push(await withPage(url, slowdown, (page) => enter(page, code)));
  const row = (what: string, of: (marks: Marks) => number, limit?: number): Row => ({
    name: `${name}: ${what}`,
    value: median(runs.map(of)),
    unit: 'ms',
    limit,
  });
  return [
    row('code screen', ({ field }) => field),
    row('page read to its end', ({ read }) => read),
    row('the Argon2id run', ({ argon }) => argon),
    row(
      'a code answered, beyond that run',
      ({ chapter, typed, argon }) => chapter - typed - argon,
      slowdown === 1 ? 50 : undefined,
    ),
  ];
}

const fileUrl = ({ out }: Pick<Built, 'out'>): string => pathToFileURL(join(out, 'game.html')).href;

/** From the last letter of a code to what it opens, less the Argon2id run. */
export const openingTime = (out: string, code: string): Promise<number> =>
  medianOf(5, async () => {
    const { chapter, typed, argon } = await withPage(fileUrl({ out }), 1, (page) => enter(page, code));
    return chapter - typed - argon;
  });

export const benchFile = (built: Built): Promise<Row[]> => opening('file', fileUrl(built), 1, built.code);

export async function benchPage(built: Built): Promise<Row[]> {
  const site = join(built.out, 'site');
  const host = await serveFolder(site);
  try {
    const early = await withPage(host.url, 1, async (page) => {
      await page.getByLabel(/code/i).waitFor();
      await page.waitForTimeout(500);
      return page.evaluate<string[]>(
        `performance.getEntriesByType('resource').filter((each) => each.startTime <= marks.field).map((each) => new URL(each.name).pathname)`,
      );
    });
    const bytes = ['index.html', ...early].reduce(
      (sum, path) => sum + gzipSync(readFileSync(join(site, path))).length,
      0,
    );
    return [
      { name: 'site: gzipped before the first screen', value: bytes / 1000, unit: 'KB', limit: 45 },
      ...(await benchFile(built)),
      ...(await opening('site', host.url, 1, built.code)),
      ...(await opening('file, CPU ÷ 4', fileUrl(built), 4, built.code)),
    ];
  } finally {
    host.close();
  }
}

/** Takes the last choice on offer again and again, in a chapter that allows it, and times the last few. */
export function benchTranscript(built: Built, steps: number): Promise<Row[]> {
  const choose = (count: number, painted: boolean): string => `(async () => {
    const times = [];
    while (times.length < ${count}) {
      const button = [...document.querySelectorAll('.options button')].at(-1);
      const started = performance.now();
      button.click();
      // On the way there a frame is drawn now and then, as in play: thousands of steps in one frame are another matter.
      const draws = ${painted} || times.length % 8 === 0;
      await new Promise((done) => (draws ? requestAnimationFrame(() => setTimeout(done)) : queueMicrotask(done)));
      times.push(performance.now() - started);
      if (${painted}) await new Promise((done) => setTimeout(done, 700));
    }
    return times;
  })()`;
  return withPage(fileUrl(built), 1, async (page) => {
    await enter(page, built.code);
    await page.evaluate(choose(steps, false));
    const shown = await page.locator('.options').count();
    if (shown <= steps) throw new Error(`Only ${shown} of ${steps} steps were taken.`);
    const measure = async (suffix: string, limit?: number): Promise<Row[]> => {
      const value = median(await page.evaluate<number[]>(choose(9, true)));
      await page.reload();
      await opened(page);
      const restored = await page.evaluate<number>('marks.chapter');
      return [
        { name: `a choice painted, after ${steps} steps${suffix}`, value, unit: 'ms', limit },
        { name: `that transcript restored on reload${suffix}`, value: restored, unit: 'ms' },
      ];
    };
    const atFullSpeed = await measure('', 50);
    await slowDown(page, 4);
    return [...atFullSpeed, ...(await measure(', CPU ÷ 4'))];
  });
}
