// The real dev server, in a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import axe from 'axe-core';
import type { BrowserContextOptions, Frame, Page } from 'playwright-core';
import { newContext } from '../support/browser';
import { BIN, ENV, type Files, makeGame, writeFiles } from '../support/game';

const stoppers: (() => Promise<unknown>)[] = [];
afterEach(() => Promise.all(stoppers.splice(0).map((stop) => stop())));

/** Runs Node until the test ends, and resolves when it has printed an address. */
export async function startServer(args: string[], cwd: string, env: object = {}) {
  const child = spawn(process.execPath, args, { cwd, env: { ...ENV, ...env } });
  const exited = once(child, 'exit');
  const stop = () => (child.kill(), exited);
  stoppers.push(stop);
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec((output += text)) ?? [];
        if (address) resolve(address);
      });
    }
    void exited.then(() => reject(new Error(`The server exited:\n${output}`)));
  });
  return {
    url,
    port: new URL(url).port,
    stop,
    output: () => output,
    isRunning: () => child.exitCode === null,
  };
}

export async function startDev(game: Files | string, port = '0', env: object = {}) {
  const dir = typeof game === 'string' ? game : makeGame(game);
  const server = await startServer([BIN, 'dev', dir, '--port', port], dirname(dir), env);
  return { ...server, dir, save: (files: Files) => writeFiles(dir, files) };
}

export async function visit(url: string, options?: BrowserContextOptions) {
  const page = await (await newContext(options)).newPage();
  page.setDefaultTimeout(20_000);
  await page.goto(url);
  return page;
}

/** Waits until a value is as expected. */
export async function expectSoon(read: () => unknown, expected: unknown) {
  for (const end = Date.now() + 20_000; ; await new Promise((resolve) => setTimeout(resolve, 25))) {
    try {
      return expect(await read()).toEqual(expected);
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** Of one document: a page without the game in its frame, or that frame. */
export async function expectAccessible(target: Page | Frame) {
  await target.evaluate(axe.source);
  const { violations } = await target.evaluate(
    () => (window as any).axe.run({ iframes: false }) as Promise<axe.AxeResults>,
  );
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}
