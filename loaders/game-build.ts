import { dirname, relative, resolve } from 'node:path';
import type { Compilation, Module, NormalModule } from 'webpack';
import { assembleEdition } from '../src/build/edition';
import { KeyRing } from '../src/build/keys';
import { review } from '../src/build/review';
import { Sealer } from '../src/build/sealer';
import { gameFolders } from '../src/compile/discover';
import { LIMITS } from '../src/compile/limits';
import { type Problem, errorAt, formatProblem, isError } from '../src/compile/problems';
import { Project } from '../src/compile/project';
import type { MissingId } from '../src/compile/settings';
import { startOf } from '../src/compile/source';
import type { CompiledFile } from '../src/compile/types';
import { derive, partName } from '../src/seal/format';
import { notForgotten } from '../src/series/between';
import { type LoaderHost, type SealwaxLoaderContext, jsonLoader } from './host';
import { findLeaks, hideName } from './leaks';
import type { BuildResult, PluginOptions } from './options';

/** webpack reuses unchanged modules from one compilation of a watch to the next, and these go with them. */
const delivered = new WeakMap<Module, { file: CompiledFile; sealed: string[] }>();

function missingId({ emit, frozen }: PluginOptions): MissingId {
  if (emit === 'nothing') return 'pretend';
  return frozen ? 'refuse' : 'write';
}

/** The game's side of one compilation: it hosts the loaders, then gathers what they delivered. */
export class GameBuild implements LoaderHost {
  readonly project: Project;
  readonly onProgress: LoaderHost['onProgress'];
  private readonly sealer: Sealer;
  readonly at: number;
  /** Once the build is sure to fail, its errors do not wait for more keys. */
  private readonly failure = new AbortController();
  private chapters = 0;
  result?: BuildResult;

  constructor(
    private readonly compilation: Compilation,
    readonly options: PluginOptions,
    previous?: GameBuild,
  ) {
    const { context, watchMode } = compilation.compiler;
    const { game = 'puzzles', assets, at = new Date(), cache = true, onProgress, keys } = options;
    const folders =
      previous?.project.folders ?? gameFolders(resolve(context, game), assets && resolve(context, assets));
    this.project = new Project(folders, missingId(options), previous?.project);
    this.onProgress = onProgress;
    this.at = at === 'all' ? Infinity : at.getTime();
    const { id, path } = this.project.settings;
    const sameGame = previous?.project.assets === this.project.assets;
    const ring = (): KeyRing =>
      keys && Buffer.compare(keys.gameId, id) === 0 ? keys : new KeyRing(id, { cache, onProgress });
    this.sealer = sameGame ? previous.sealer : new Sealer(ring(), watchMode);
    compilation.fileDependencies.addAll([path, ...this.project.look.usedFiles]);
    compilation.contextDependencies.addAll([folders.game, folders.assets]);
  }

  readonly prepareKeys: LoaderHost['prepareKeys'] = async (codes) => {
    if (this.options.emit === 'nothing' || !this.project.hasId) return;
    await Promise.allSettled(codes.map((code) => this.sealer.keys.secretOf(code, this.failure.signal)));
  };

  readonly deliver: LoaderHost['deliver'] = async (loader, file) => {
    const { settings, folders, hasId } = this.project;
    for (const path of [file.path, settings.path, ...file.usedFiles]) loader.addDependency(path);
    // A file that appears beside the chapter takes the place of its namesake among the assets.
    for (const path of file.usedFiles) {
      const beside = resolve(dirname(file.path), relative(folders.assets, path));
      if (!file.usedFiles.has(beside)) loader.addMissingDependency(beside);
    }
    // A problem may be a missing file, whose arrival no dependency would notice.
    if (file.problems.some(({ rule }) => rule.includes('asset'))) loader.cacheable(false);
    this.chapters += file.chapters.length;
    if (!hasId || file.problems.some(isError) || this.chapters > LIMITS.chapters) this.failure.abort();
    const sealed = this.options.emit === 'nothing' ? [] : await this.seal(loader, file);
    const module = loader._module as NormalModule;
    delivered.set(module, { file, sealed });
    hideName(
      module,
      partName(
        derive(settings.id, `module/${loader.utils.contextify(this.project.folders.game, file.path)}`),
      ),
    );
    // json-loader takes a value as readily as its text, which spares two copies of what may be ten years of cases.
    return loader.loaders[loader.loaderIndex - 1]?.path === jsonLoader ? sealed : JSON.stringify(sealed);
  };

  private async seal(loader: SealwaxLoaderContext, file: CompiledFile): Promise<string[]> {
    const { signal } = this.failure;
    try {
      return await this.sealer.sealFile(file, this.at, signal);
    } catch (error) {
      if (error !== signal.reason) throw error;
      loader.cacheable(false);
      return [];
    }
  }

  /** Call when every module is built. */
  async gather(): Promise<void> {
    const { compilation, project, sealer } = this;
    const byPath = new Map(
      [...compilation.modules].flatMap((module) => {
        const delivery = delivered.get(module);
        return delivery ? [[delivery.file.path, delivery] as const] : [];
      }),
    );
    const deliveries = [...byPath.keys()].sort().map((path) => byPath.get(path)!);
    const leaks = findLeaks(compilation, (module) => delivered.has(module), project.settings.path);
    const files = deliveries.map(({ file }) => file);
    const reviewed = review(
      project,
      files,
      [...leaks, ...notForgotten(this.options.forget ?? [], files, project.settings.path)],
      this.options.emit === 'live' ? () => [] : undefined,
    );
    this.result = { ...reviewed, problems: [], secretOf: (code) => sealer.keys.secretOf(code) };
    for (const problem of reviewed.problems) this.report(problem);
    await sealer.keys.save();
    if (compilation.errors.length || this.options.emit === 'nothing') return;
    this.result.edition = await assembleEdition(
      reviewed,
      deliveries.flatMap(({ sealed }) => sealed),
      sealer.keys,
      this.at,
    );
  }

  report(problem: Problem): void {
    const error = Object.assign(new this.compilation.compiler.webpack.WebpackError(formatProblem(problem)), {
      hideStack: true,
      problem,
    });
    (isError(problem) ? this.compilation.errors : this.compilation.warnings).push(error);
    this.result!.problems.push(problem);
  }

  /** Reports a problem with the game as a whole. */
  readonly refuse = (rule: string, message: string): void =>
    this.report(errorAt(startOf(this.project.settings.path), rule, message));
}
