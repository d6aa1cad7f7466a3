// A `.mystery.ts` and all that it imports are built in a webpack layer of their own. No rule of the project
// around them applies there, so they compile alike everywhere and can add nothing to the output.
import { isBuiltin } from 'node:module';
import { extname } from 'node:path';
import type { Compilation, LoaderContext, Module, sources, WebpackError } from 'webpack';
import { packagePath } from '../src/build/package-files';
import { withinPatience } from '../src/series/patience';
import { jsonLoader } from './host';

const NAME = 'SealwaxDefinitions';
const LAYER = 'sealwax:';

export const layerOf = (definitionPath: string): string => LAYER + definitionPath;
const isOurs = (layer?: string | null): boolean => layer?.startsWith(LAYER) ?? false;

const typescript = {
  loader: require.resolve('ts-loader'),
  options: {
    transpileOnly: true,
    onlyCompileBundledFiles: true,
    compiler: require.resolve('typescript'),
    configFile: packagePath('loaders', 'definition.tsconfig.json'),
    instance: NAME,
    silent: true,
    errorFormatter: ({ content }: { content: string }) => content,
  },
};

const LOADERS = new Map<string, { loader: string }[]>([
  ...['.ts', '.mts', '.cts'].map((extension): [string, (typeof typescript)[]] => [extension, [typescript]]),
  ...['.js', '.mjs', '.cjs'].map((extension): [string, never[]] => [extension, []]),
  ['.json', [{ loader: jsonLoader }]],
]);

const RESOLVE = {
  extensions: ['.ts', '.js', '.json'],
  extensionAlias: { '.js': ['.ts', '.js'], '.mjs': ['.mts', '.mjs'] },
  aliasFields: [],
  mainFields: ['module', 'main'],
  conditionNames: ['node', 'import', 'require'],
  fullySpecified: false,
};

const PARSER = {
  url: false,
  worker: false,
  dynamicImportMode: 'eager',
  node: { __dirname: true, __filename: true },
} as const;

/** An import of something that is not code, such as a picture. */
export class NotCodeError extends Error {}

/** A module that has run. */
export interface Executed {
  module: Module;
  code: sources.Source;
  moduleObject: { exports: object; loaded: boolean };
}

const executedIn = new WeakMap<Compilation, Map<Module, Executed>>();

/** Readies a compilation for definitions, once. The map fills as their modules run. */
export function prepareLayers(loader: LoaderContext<unknown>): Map<Module, Executed> {
  const compilation = loader._compilation!;
  const known = executedIn.get(compilation);
  if (known) return known;
  const executed = new Map<Module, Executed>();
  executedIn.set(compilation, executed);
  const { ExternalModule } = compilation.compiler.webpack;
  const factory = compilation.params.normalModuleFactory;

  factory.hooks.factorize.tap({ name: NAME, stage: -100 }, (data) => {
    if (!isOurs(data.contextInfo.issuerLayer)) return undefined;
    const { request } = data;
    if (request === 'sealwax' || isBuiltin(request))
      return new ExternalModule(`__webpack_require__.native(${JSON.stringify(request)})`, 'var', request);
    data.request = `!!${request}`;
    data.resolveOptions = RESOLVE;
    return undefined;
  });
  factory.hooks.afterResolve.tap(NAME, ({ contextInfo, createData }) => {
    if (!isOurs(contextInfo.issuerLayer)) return;
    const loaders = LOADERS.get(extname(createData.resource!).toLowerCase());
    if (!loaders) throw new NotCodeError();
    const type = 'javascript/auto';
    Object.assign(createData, {
      layer: contextInfo.issuerLayer,
      loaders,
      type,
      settings: { type },
      parser: factory.getParser(type, PARSER),
      generator: factory.getGenerator(type),
    });
  });
  compilation.hooks.buildModule.tap(NAME, (module) => {
    if (isOurs(module.layer)) module.useSourceMap = true;
  });
  compilation.hooks.executeModule.tap({ name: NAME, stage: -1 }, (running, context) => {
    const { module, codeGenerationResult, moduleObject } = running;
    if (!isOurs(module.layer)) return;
    Object.assign(context.__webpack_require__!, {
      native: (request: string): unknown => require(request === 'sealwax' ? '../src' : request),
    });
    const code = codeGenerationResult.sources.get('javascript')!;
    executed.set(module, { module, code, moduleObject: moduleObject! });
  });
  compilation.hooks.executeModule.intercept({
    register: (tap) => ({
      ...tap,
      fn: (running: { module: Module }, context: unknown): void => {
        const run = (): void => tap.fn(running, context);
        if (isOurs(running.module.layer)) withinPatience(run);
        else run();
      },
    }),
  });
  // The loader has told these as problems, in the author's terms.
  compilation.hooks.seal.tap(NAME, () => {
    const isForeign = (error: Error): boolean => !isOurs((error as WebpackError).module?.layer);
    compilation.errors = compilation.errors.filter(isForeign);
    compilation.warnings = compilation.warnings.filter(isForeign);
  });
  return executed;
}
