// One small interface over three engines, each through the driver that its installed build answers to.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import puppeteer from 'puppeteer-core';
import { aptInstall, canUseApt } from '../../scripts/apt';
import { BROWSER_FLAGS, findBrowser, onPath } from '../../scripts/find-browser';

export interface Driver {
  open(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<any>;
  /** A real click, and real keys, on the element that a CSS selector finds. */
  click(selector: string): Promise<unknown>;
  type(selector: string, text: string): Promise<unknown>;
  close(): Promise<unknown>;
}

function program(names: string[], debianPackages: string[]) {
  if (!onPath(...names) && canUseApt()) aptInstall(...debianPackages);
  const path = onPath(...names);
  if (!path)
    throw new Error(`${names[0]} was not found. On Debian: apt-get install ${debianPackages.join(' ')}`);
  return path;
}

/** Polls until `probe` gives something truthy. */
export async function until<T>(what: string, probe: () => Promise<T>): Promise<T> {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(40)) {
    const found = await probe().catch(() => undefined);
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

// Playwright's pages and Puppeteer's agree on these four.
const overPage = (page, browser): Driver => ({
  open: (url) => page.goto(url),
  evaluate: (expression) => page.evaluate(expression),
  click: (selector) => page.click(selector),
  type: (selector, text) => page.type(selector, text),
  close: () => browser.close(),
});

async function Chromium() {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
  return overPage(await browser.newPage(), browser);
}

async function Firefox() {
  const executablePath = program(['firefox-esr', 'firefox'], ['firefox-esr']);
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  return overPage(await browser.newPage(), browser);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function WebKit(): Promise<Driver> {
  const driver = program(['WebKitWebDriver'], ['webkit2gtk-driver']);
  program(['xauth'], ['xauth']);
  const port = await freePort();
  const server = spawn(program(['xvfb-run'], ['xvfb']), ['-a', driver, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => process.kill(-server.pid!);
  const call = async (method: string, path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await until('WebKitWebDriver', () => call('GET', '/status'));
    const session = `/session/${(await call('POST', '/session', { capabilities: {} })).sessionId}`;
    const element = async (value: string) =>
      `${session}/element/${Object.values(await call('POST', `${session}/element`, { using: 'css selector', value }))[0]}`;
    return {
      open: (url) => call('POST', `${session}/url`, { url }),
      evaluate: (expression) =>
        call('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      click: async (selector) => call('POST', `${await element(selector)}/click`, {}),
      type: async (selector, text) =>
        call('POST', `${await element(selector)}/value`, { text: text.replaceAll('\n', '\ue007') }),
      close: () => call('DELETE', session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const ENGINES = { Chromium, Firefox, WebKit };
