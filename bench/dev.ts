// Times the dev server: from its start to a playable game, and from a save to the new text in the studio.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Node, findNodeAtLocation, parseTree } from 'jsonc-parser';
import { type Frame, chromium } from 'playwright-core';
import { BROWSER_FLAGS, findBrowser } from '../scripts/find-browser';
import { PUZZLE_FILE, filesBelow } from '../src/compile/discover';
import {
  BIN,
  type Row,
  WEBPACK,
  bareRun,
  configuredWith,
  median,
  medianOf,
  pairedInB,
  scratchFolder,
} from './measure';

const SAVES = 11;
/** Between saves, as an author's would be. */
const PAUSE_MS = 1000;

const now = (): number => performance.timeOrigin + performance.now();

function writableCopy(game: string): string {
  const dir = join(scratchFolder(), 'game');
  cpSync(game, dir, { recursive: true, dereference: true });
  for (const name of ['', ...readdirSync(dir, { recursive: true, encoding: 'utf8' })])
    chmodSync(join(dir, name), 0o755);
  return dir;
}

/** Node's arguments, and the folder to run it in. */
type Command = [args: string[], cwd?: string];

/** @param use gets the server's address, and the milliseconds that it took to serve the game */
async function withServer<T>(
  [args, cwd]: Command,
  cache: string,
  use: (url: string, ms: number) => T | Promise<T>,
): Promise<T> {
  const started = now();
  const server = spawn(process.execPath, [...args, '--port', '0'], {
    cwd,
    env: { ...process.env, XDG_CACHE_HOME: cache },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(server, 'exit');
  try {
    const url = await new Promise<string>((resolve, reject) => {
      server.stdout.on('data', (text) => /http:\S+/.exec(text)?.forEach((address) => resolve(address)));
      void exited.then(() => reject(new Error('The dev server did not start.')));
    });
    const page = await (await fetch(`${url}game/`)).text();
    if (!page.includes('sealwax-config')) throw new Error('The game does not build.');
    return await use(url, now() - started);
  } finally {
    server.kill();
    await exited;
  }
}

function largestChapter(dir: string): { path: string; text: string; code: string; nodes: Node } {
  const chapters = filesBelow(dir)
    .filter((path) => PUZZLE_FILE.test(path))
    .flatMap((path) => {
      const text = readFileSync(path, 'utf8');
      return parseTree(text)!.children!.flatMap(({ children }) => {
        const nodes = findNodeAtLocation(children![1]!, ['nodes']);
        return nodes ? [{ path, text, code: children![0]!.value as string, nodes }] : [];
      });
    });
  return chapters.sort((a, b) => b.nodes.children!.length - a.nodes.children!.length)[0]!;
}

const shownNodes = (game: Frame): Promise<string[]> =>
  game.evaluate(`[...document.querySelectorAll('[data-node]')].map((each) => each.dataset.node)`);

/** Leaves in `seen` the time of the first frame to hold a text. A string, since the page has none of tsx's helpers. */
const watchFor = (text: string): string => `void (window.seen = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!document.getElementById('app').textContent.includes('${text}')) return;
    observer.disconnect();
    requestAnimationFrame(() => resolve(performance.timeOrigin + performance.now()));
  });
  observer.observe(document, { childList: true, subtree: true });
}))`;

/** Opens the largest chapter, makes a choice, and rewrites the last passage on show again and again. */
async function timeSaves(dir: string, url: string): Promise<number[]> {
  const { path, text, code, nodes } = largestChapter(dir);
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(`${url}#code=${code}`);
    await page.frameLocator('iframe').locator('[data-node]').first().waitFor({ state: 'attached' });
    const game = page.frames()[1]!;
    await game.evaluate(`document.querySelector('.options button')?.click()`);
    await page.locator('[data-passage][aria-current=step]').waitFor();
    const place = await shownNodes(game);
    const content = place.map((id) => findNodeAtLocation(nodes, [id, 'content'])).findLast(Boolean)!;
    const start = (content.children?.[0] ?? content).offset + 1;

    const times: number[] = [];
    while (times.length < SAVES) {
      const draft = `Draft ${times.length} of the passage.`;
      await game.evaluate(watchFor(draft));
      await page.waitForTimeout(PAUSE_MS);
      const saved = now();
      writeFileSync(path, text.slice(0, start) + draft + text.slice(start));
      times.push((await game.evaluate<number>('seen')) - saved);
      if (String(await shownNodes(game)) !== String(place)) throw new Error('A save lost the place.');
    }
    return times;
  } finally {
    writeFileSync(path, text);
    await browser.close();
  }
}

/** @param hasLimits false for a game of another size than the limits were set for */
export async function benchDev(game: string, hasLimits = true): Promise<Row[]> {
  const dir = writableCopy(game);
  const runs = hasLimits ? 5 : 1;
  const row = (name: string, value: number, limit?: number): Row => ({
    name,
    value,
    unit: 'B',
    limit: hasLimits ? limit : undefined,
  });
  let cache = '';
  const ready = (command: Command): Promise<number> => withServer(command, cache, (_, ms) => ms);
  const warm = async (name: string, command: Command): Promise<Row[]> => {
    const saves = await withServer(command, cache, (url) => timeSaves(dir, url));
    const B = await medianOf(3, bareRun);
    return [
      row(`${name}: ready, with cached keys`, await pairedInB(runs, () => ready(command)), 3),
      row(`${name}: from a save to its text on screen`, median(saves) / B, 0.25),
      row(`${name}: the slowest of ${SAVES} saves`, Math.max(...saves) / B),
    ];
  };
  const dev: Command = [[BIN, 'dev', dir]];
  const cold = await pairedInB(runs, () => {
    cache = scratchFolder();
    return ready(dev);
  });
  return [
    row('dev: ready, cold', cold, 3),
    ...(await warm('dev', dev)),
    ...(await warm('npx webpack serve', [[WEBPACK, 'serve'], configuredWith('devConfig', { game: dir })])),
  ];
}
