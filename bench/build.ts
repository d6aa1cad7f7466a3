import { statSync } from 'node:fs';
import { join } from 'node:path';
import { readGame } from '../src/cli/read-game';
import { assetBytes as assetBytesOf } from '../src/compile/assets';
import { BIN, type Row, WEBPACK, configuredWith, inB, peakMemory, runNode, scratchFolder } from './measure';

export interface Built {
  out: string;
  /** A code that opens a chapter. */
  code: string;
  /** The bytes of the assets that ship. */
  assetBytes: number;
}

export async function build(dir: string): Promise<Built> {
  const out = scratchFolder();
  runNode([BIN, 'build', dir, '--out', out, '--all', '--frozen']);
  const { chapters } = (await readGame(dir)).game;
  return {
    out,
    code: chapters.at(-1)!.code,
    assetBytes: assetBytesOf(chapters),
  };
}

/** `limits` is false for games that are larger than the targets were set for. */
export async function benchBuild(dir: string, { out, assetBytes }: Built, limits = true): Promise<Row[]> {
  const command = ['build', dir, '--out', out, '--all', '--frozen'];
  const runs = limits ? 5 : 1;
  const project = configuredWith('gameConfig', { game: dir, out, at: 'all', frozen: true });
  const limit = (value: number): number | undefined => (limits ? value : undefined);
  const times = (name: string): number => statSync(join(out, name)).size / assetBytes;
  return [
    {
      name: 'build, cold',
      value: await inB([BIN, ...command, '--no-cache'], { runs }),
      unit: 'B',
      limit: limit(2.8),
    },
    {
      name: 'build, keys cached',
      value: await inB([BIN, ...command], { runs }),
      unit: 'B',
      limit: limit(1.7),
    },
    { name: 'npx webpack, keys cached', value: await inB([WEBPACK], { runs, cwd: project }), unit: 'B' },
    { name: 'check', value: await inB([BIN, 'check', dir], { runs }), unit: 'B', limit: limit(1) },
    {
      name: 'build, peak memory',
      value: peakMemory([...command, '--no-cache']),
      unit: 'MB',
      limit: 400 + (3 * assetBytes) / 1e6,
    },
    // With few assets these ratios only say how large the player is.
    ...(assetBytes < 4e6
      ? [{ name: 'game.html', value: statSync(join(out, 'game.html')).size / 1000, unit: 'KB' }]
      : [
          { name: 'game.html', value: times('game.html'), unit: '× assets', limit: 1.37 },
          { name: 'game.zip', value: times('game.zip'), unit: '× assets', limit: 1.04 },
        ]),
  ];
}
