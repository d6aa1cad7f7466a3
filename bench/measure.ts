import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** One line of the benchmark's table. A value above its limit is marked. */
export interface Row {
  name: string;
  value: number;
  unit: string;
  limit?: number;
}

const scratch = mkdtempSync(join(tmpdir(), 'sealwax-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** An empty folder that lasts as long as the benchmark. */
export const scratchFolder = (): string => mkdtempSync(join(scratch, 'run-'));

export const BIN = require.resolve('../bin/sealwax.js');
export const WEBPACK = require.resolve('webpack/bin/webpack.js');

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

export async function medianOf(runs: number, measure: () => number | Promise<number>): Promise<number> {
  const values: number[] = [];
  while (values.length < runs) values.push(await measure());
  return median(values);
}

const cache = scratchFolder();

/** Runs Node as a process of its own, with the benchmark's key cache. @throws when it fails */
export function runNode(args: string[], cwd = process.cwd()): { ms: number; stdout: string } {
  const started = performance.now();
  const env = { ...process.env, XDG_CACHE_HOME: cache };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 1e9,
  });
  if (status !== 0) throw new Error(`${args.join(' ')} failed:\n${stderr}${stdout}`);
  return { ms: performance.now() - started, stdout };
}

/** The peak resident memory of a Sealwax command, in MB. */
export function peakMemory(args: string[]): number {
  const probe = join(scratchFolder(), 'probe.js');
  writeFileSync(probe, "process.on('exit', () => console.log(process.resourceUsage().maxRSS));");
  return (
    (Number(
      runNode(['-r', probe, BIN, ...args])
        .stdout.trim()
        .split('\n')
        .at(-1),
    ) *
      1024) /
    1e6
  );
}

/** A folder whose webpack configuration is one call of a function of `sealwax/webpack`. */
export function configuredWith(name: 'gameConfig' | 'devConfig', options: object): string {
  const project = scratchFolder();
  const entry = JSON.stringify(require.resolve('sealwax/webpack'));
  writeFileSync(
    join(project, 'webpack.config.js'),
    `module.exports = require(${entry}).${name}(${JSON.stringify(options)});`,
  );
  return project;
}

let bareProject: string | undefined;

/** The unit B, in ms: the webpack CLI in production mode with html-webpack-plugin and no minifier, on one line. */
export function bareRun(): number {
  if (!bareProject) {
    bareProject = scratchFolder();
    writeFileSync(join(bareProject, 'index.js'), "console.log('hello');\n");
    writeFileSync(
      join(bareProject, 'webpack.config.js'),
      `const Html = require(${JSON.stringify(require.resolve('html-webpack-plugin'))});
      module.exports = { mode: 'production', entry: './index.js', optimization: { minimize: false }, plugins: [new Html({ minify: false })] };`,
    );
  }
  return runNode([WEBPACK], bareProject).ms;
}

/** The median of a time, in B. Each run is paired with a bare one, so a machine's drift cancels out. */
export const pairedInB = (runs: number, milliseconds: () => number | Promise<number>): Promise<number> =>
  medianOf(runs, async () => (await milliseconds()) / bareRun());

/** The time of a Node process in B. */
export const inB = (args: string[], { runs = 5, cwd = process.cwd() } = {}): Promise<number> =>
  pairedInB(runs, () => runNode(args, cwd).ms);
