import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import { BROWSER_FLAGS, findBrowser } from '../../scripts/find-browser';
import { serveFolder } from '../../scripts/serve-folder';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

// A shared machine can stall a browser for longer than any wait. The first failure is still printed.
if (process.env.CI) jest.retryTimes(1, { logErrorsBeforeRetry: true });

let launched: Promise<Browser> | undefined;
const closers: (() => unknown)[] = [];

afterEach(async () => {
  for (const close of closers.splice(0)) await close();
});
afterAll(async () => (await launched)?.close());

/** A fresh profile, closed when the test ends. */
export async function newContext(options: BrowserContextOptions = DESKTOP) {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error('No browser was found. "npm test" installs one.');
  launched ??= chromium.launch({ executablePath, args: BROWSER_FLAGS });
  const context = await (await launched).newContext(options);
  closers.push(() => context.close());
  return context;
}

/** Serves a folder on the loopback address until the test ends. Returns its address, with a closing slash. */
export async function serve(folder: string) {
  const { url, close } = await serveFolder(folder);
  closers.push(close);
  return url;
}
