// Compiles what runs in the page into lib/browser. Name bundles as arguments to compile only those.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'fflate';
import webpack from 'webpack';
import { THEMES } from '../src/page/types';

const minifyCss = require('./minify-css.cjs') as (css: string) => string;

const BUNDLES = {
  player: './src/player/main.tsx',
  unpack: './src/player/unpack.ts',
  case: './src/player/case/main.tsx',
  worker: './src/player/argon-worker.ts',
  live: './src/studio/live/main.ts',
  studio: './src/studio/main.tsx',
  layout: './src/studio/map/layout-worker.ts',
};

const OUT = resolve('lib/browser');

function writeStyles(name: string, paths: string[]): void {
  writeFileSync(`${OUT}/${name}.css`, minifyCss(paths.map((path) => readFileSync(path, 'utf8')).join('\n')));
}

/** For game.html; src/player/unpack.ts is the other half. */
function packPlayer(): void {
  const texts = ['player.css', 'player.js'].map((name) => readFileSync(`${OUT}/${name}`, 'utf8'));
  writeFileSync(`${OUT}/player.gz`, gzipSync(Buffer.from(texts.join('\0')), { level: 9, mem: 12, mtime: 0 }));
}

mkdirSync(OUT, { recursive: true });
const [base, ...others] = readdirSync('src/player/styles')
  .sort()
  .map((name) => `src/player/styles/${name}`);
writeStyles('base', [base!]); // All that the page needs where no script runs.
writeStyles('player', others);
for (const theme of THEMES) writeStyles(theme, [`src/player/themes/${theme}.css`]);

const wanted = process.argv.slice(2);
webpack(
  {
    mode: 'production',
    target: ['web', 'es2022'],
    entry: Object.fromEntries(
      Object.entries(BUNDLES).filter(([name]) => !wanted.length || wanted.includes(name)),
    ),
    output: { path: OUT },
    resolve: { extensions: ['.ts', '.tsx', '.js'] },
    module: {
      rules: [
        {
          test: /\.tsx?$/,
          loader: 'ts-loader',
          options: {
            transpileOnly: true,
            compilerOptions: {
              module: 'preserve',
              moduleResolution: 'bundler',
              incremental: false,
              tsBuildInfoFile: null,
            },
          },
        },
        { test: /\.css$/, type: 'asset/source', loader: resolve('scripts/minify-css.cjs') },
      ],
    },
    performance: false,
  },
  (error, stats) => {
    if (!error) packPlayer();
    if (!error && !stats!.hasErrors() && !stats!.hasWarnings()) return;
    console.error(error ?? stats!.toString('errors-warnings'));
    process.exitCode = 1;
  },
);
