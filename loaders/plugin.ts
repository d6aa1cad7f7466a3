import type { Compilation, Compiler } from 'webpack';
import type { Edition } from '../src/build/edition';
import { checkSize, writeOutputs } from '../src/build/outputs';
import { renderPage } from '../src/build/page';
import { describeBuild } from '../src/build/summary';
import { InputError, attempt } from '../src/compile/problems';
import { displayPath } from '../src/compile/source';
import { GameBuild } from './game-build';
import type { SealwaxLoaderContext } from './host';
import { keepCacheInMemory } from './leaks';
import type { PluginOptions } from './options';

const NAME = 'SealwaxPlugin';
const PAGE_ASSETS = { file: 'game.html', site: 'site/index.html' } as const;

/** Hosts the Sealwax loaders, checks the game as a whole, and decides what is written. */
export class SealwaxPlugin {
  private readonly options: PluginOptions;
  private build?: GameBuild;

  constructor(options: PluginOptions = {}) {
    this.options = { ...options, emit: options.emit ?? 'game' };
  }

  apply(compiler: Compiler): void {
    const { emit, onResult, log = console.log } = this.options;
    const { Compilation, NormalModule } = compiler.webpack;
    keepCacheInMemory(compiler);
    if (emit === 'game') this.addPages(compiler);

    compiler.hooks.thisCompilation.tap(NAME, (compilation) => {
      const build = (this.build = new GameBuild(compilation, this.options, this.build));
      const { wroteId, settings } = build.project;
      if (wroteId) log(`Wrote a new id to ${displayPath(settings.path)}. Keep it, and keep it private.`);
      NormalModule.getCompilationHooks(compilation).loader.tap(NAME, (loader) => {
        (loader as SealwaxLoaderContext).sealwax = build;
      });
      compilation.hooks.finishModules.tapPromise(NAME, () => build.gather());
      // Only a project of the user's own ships webpack's bundle.
      if (emit !== 'bundle') compilation.hooks.shouldGenerateChunkAssets.tap(NAME, () => false);
      compilation.hooks.processAssets.tap(
        { name: NAME, stage: Compilation.PROCESS_ASSETS_STAGE_REPORT },
        () => {
          if (emit === 'bundle') addSealedAssets(compilation, build.result?.edition);
          else takeAssets(compilation, build);
        },
      );
    });

    // Whatever `emitOnErrors` says: the last good output stays, and no error's text is written into a bundle.
    compiler.hooks.shouldEmit.tap({ name: NAME, stage: -1 }, (compilation) => {
      const writes = emit === 'game' || emit === 'bundle';
      const record = (): void => this.build!.result!.files.forEach((file) => file.record?.());
      if (writes && !compilation.getStats().hasErrors()) attempt(record, this.build!.refuse);
      return writes && !compilation.getStats().hasErrors() ? (undefined as never) : false;
    });
    compiler.hooks.emit.tapPromise(NAME, async (compilation) => {
      const result = this.build!.result!;
      if (!result.edition || !result.pages) return;
      try {
        const out = compilation.getPath(compiler.outputPath);
        await writeOutputs(out, result.edition, result.pages);
        log(describeBuild(result, result.edition, out));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.build!.refuse(error.rule, error.message);
      }
    });
    compiler.hooks.done.tap(NAME, () => onResult?.(this.build!.result!));
  }

  private addPages(compiler: Compiler): void {
    const HtmlWebpackPlugin = require('html-webpack-plugin') as typeof import('html-webpack-plugin');
    for (const delivery of ['file', 'site'] as const) {
      new HtmlWebpackPlugin({
        filename: PAGE_ASSETS[delivery],
        templateContent: () => {
          const { project, edition } = this.build!.result!;
          return edition ? renderPage(project, edition, delivery) : '';
        },
        inject: false,
        minify: false,
        cache: false,
        meta: { viewport: false },
      }).apply(compiler);
    }
  }
}

/**
 * Takes the pages, and drops every asset that webpack would have written. The plugin writes the game itself,
 * because webpack holds all its output in memory and overwrites the old files in place.
 */
function takeAssets(compilation: Compilation, { result, refuse, options }: GameBuild): void {
  const text = (name: string): string => compilation.getAsset(name)!.source.source().toString();
  if (result?.edition && options.emit !== 'live') {
    const { edition } = result;
    const pages = (result.pages = { file: text(PAGE_ASSETS.file), site: text(PAGE_ASSETS.site) });
    attempt(() => checkSize(edition, pages), refuse);
  }
  for (const { name } of compilation.getAssets()) compilation.deleteAsset(name);
}

/** For a page of your own: each asset's sealed string under its part's name, and the salt for codes. */
function addSealedAssets(compilation: Compilation, edition?: Edition): void {
  if (!edition) return;
  const { RawSource } = compilation.compiler.webpack.sources;
  for (const part of edition.assets)
    compilation.emitAsset(`parts/${part.name}.txt`, new RawSource(part.sealed()));
  compilation.emitAsset('sealwax.json', new RawSource(JSON.stringify({ salt: edition.config.salt })));
}
