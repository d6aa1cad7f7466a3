// Runs a `.mystery.ts`, and turns whatever goes wrong into problems at the author's lines.
import { SourceMap, type SourceMapPayload, type SourceMapping } from 'node:module';
import type { Compilation, Dependency, LoaderContext, Module, WebpackError } from 'webpack';
import { type Position, type Problem, attempt, errorAt, suggest } from '../src/compile/problems';
import { Source, readText, startOf } from '../src/compile/source';
import { OverdueError } from '../src/series/patience';
import type { Evaluated } from '../src/series/read-definition';
import { type Executed, NotCodeError, layerOf, prepareLayers } from './definition-modules';
import { requestFor } from './host';

const pathOf = (module: Module): string => (module.nameForCondition() ?? '').replaceAll('\0', '');

/** What the author wrote, as against the packages that it uses. */
function readSources(path: string, modules: Module[], problems: Problem[]): Map<string, Source> {
  const inPackage = (file: string): boolean => /[\\/]node_modules[\\/]/.test(file);
  const files = new Set([path, ...modules.map(pathOf).filter((file) => inPackage(path) || !inPackage(file))]);
  const sources = new Map<string, Source>();
  for (const file of files) {
    attempt(
      () => sources.set(file, new Source(file, readText(file))),
      (rule, message) => problems.push(errorAt(startOf(file), rule, message)),
    );
  }
  return sources;
}

class Places {
  constructor(
    private readonly path: string,
    private readonly sources: Map<string, Source>,
  ) {}

  /** The first match of a text in a module. */
  ofText(module: Module, ...texts: string[]): Position {
    const source = this.sources.get(pathOf(module));
    const text = texts.find((each) => source?.text.includes(each));
    return text ? source!.position(source!.text.indexOf(text), text.length) : this.ofLine(module, 1, 1);
  }

  ofLine(module: Module, line: number, column: number): Position {
    const source = this.sources.get(pathOf(module));
    if (!source) return startOf(this.path);
    const before = source.text.split(/(?<=\n|\r(?!\n))/, line - 1).join('');
    const offset = before.length + column - 1;
    return source.position(offset, /^[\w$]*/.exec(source.text.slice(offset))![0].length);
  }

  /** The innermost frame of a stack that is in the author's own code. */
  ofError(error: unknown, executed: Executed[]): Position | undefined {
    for (const frame of String((error as Error | undefined)?.stack).split('\n')) {
      const [, line, column] = /:(\d+):(\d+)\)?$/.exec(frame) ?? [];
      const ran = executed.find(({ module }) => frame.includes(`${module.identifier()}:${line}:`));
      if (!ran || !this.sources.has(pathOf(ran.module))) continue;
      const map = new SourceMap(ran.code.map() as SourceMapPayload);
      const found = map.findEntry(Number(line) - 1, Number(column) - 1) as Partial<SourceMapping>;
      return this.ofLine(ran.module, (found.originalLine ?? 0) + 1, (found.originalColumn ?? 0) + 1);
    }
    return undefined;
  }
}

/** After the first syntax error of a file, the rest are mostly its echoes. */
function syntaxProblems(modules: Module[], places: Places): Problem[] {
  return modules.flatMap((module) => {
    const [error] = (module.getErrors() ?? []) as WebpackError[];
    if (!error && module.buildMeta?.async)
      return [
        errorAt(
          places.ofText(module, 'await'),
          'syntax',
          'A definition can\'t use "await" outside a function.',
        ),
      ];
    if (!error) return [];
    const { line = 1, column = 0 } = (error.loc && 'start' in error.loc && error.loc.start) || {};
    const said = (error as { error?: Error }).error?.message ?? error.message;
    return [
      errorAt(
        places.ofLine(module, line, column + 1),
        'syntax',
        `This can't be read: ${said.split('\n')[0]}`,
      ),
    ];
  });
}

function importProblems({ errors, moduleGraph }: Compilation, modules: Module[], places: Places): Problem[] {
  return modules.flatMap((module) => {
    const failures = (errors as (WebpackError & { error?: Error })[]).filter(
      (error) => error.module === module,
    );
    return failures.flatMap(({ loc, error }) => {
      const dependencies = module.dependencies as (Dependency & { request?: string })[];
      const unresolved = dependencies.filter((each) => each.request && !moduleGraph.getModule(each));
      const failed =
        unresolved.find((each) => JSON.stringify(each.loc) === JSON.stringify(loc)) ?? unresolved[0];
      if (!failed) return [];
      const position = places.ofText(module, `'${failed.request}'`, `"${failed.request}"`);
      const message =
        error instanceof NotCodeError
          ? `"${failed.request}" can't be imported here: a mystery takes TypeScript, JavaScript and JSON. Pictures and other files belong in a chapter's HTML, which seals them.`
          : `There is no file or package "${failed.request}" to import.`;
      return [errorAt(position, 'import', message)];
    });
  });
}

/** Without type checking, a misspelt import is merely undefined, and the default would be used in silence. */
function missingExports({ moduleGraph }: Compilation, executed: Executed[], places: Places): Problem[] {
  const exportsOf = (module: Module | null, request: string): object | undefined =>
    request === 'sealwax'
      ? require('../src')
      : module?.buildMeta?.exportsType === 'namespace'
        ? executed.find((each) => each.module === module)?.moduleObject.exports
        : undefined;
  const problems = new Map<string, Problem>();
  for (const { module } of executed) {
    for (const dependency of module.dependencies as (Dependency & { ids?: string[]; request: string })[]) {
      const name = dependency.type === 'harmony import specifier' && dependency.ids?.[0];
      const offered = name && exportsOf(moduleGraph.getModule(dependency), dependency.request);
      if (!offered || name in offered) continue;
      const message = `"${dependency.request}" does not export "${name}".${suggest(name, Object.keys(offered))}`;
      problems.set(message, errorAt(places.ofText(module, name, dependency.request), 'import', message));
    }
  }
  return [...problems.values()];
}

/** webpack wraps what a module throws. */
function unwrapped(error: unknown): unknown {
  const { name, cause } = (error ?? {}) as Error;
  return name === 'ModuleExecutionError' || name === 'HookWebpackError' ? unwrapped(cause) : error;
}

export async function evaluate(loader: LoaderContext<unknown>, path: string): Promise<Evaluated> {
  const compilation = loader._compilation!;
  const layer = layerOf(path);
  const ran = prepareLayers(loader);
  const outcome: { value?: unknown; error?: unknown } = await loader
    .importModule<{ default?: unknown }>(requestFor(path), { layer })
    .then(
      (exports) => ({ value: exports.default }),
      (error) => ({ error: unwrapped(error) }),
    );

  const modules = [...compilation.modules].filter((module) => module.layer === layer);
  const executed = modules.flatMap((module) => ran.get(module) ?? []);
  const unreadable: Problem[] = [];
  const sources = readSources(path, modules, unreadable);
  const places = new Places(path, sources);
  const explain: Evaluated['explain'] = (error) => {
    const said = String((error as Error | undefined)?.message ?? error)
      .replace(/\w+__WEBPACK_IMPORTED_MODULE_\d+__(?:_default\(\))?\.?/g, '')
      .replace(/\(0 ?, ([\w$.]+)\)/g, '$1');
    // A thrown string has no stack, and webpack trips on trying to add to one.
    const [, text] = /^Cannot create property 'stack' on \w+ '(.*)'$/s.exec(said) ?? [];
    const thrower =
      text === undefined ? undefined : executed.find(({ code }) => code.source().includes(text));
    const position = thrower
      ? places.ofText(thrower.module, text!, 'throw')
      : places.ofError(error, executed);
    return position && errorAt(position, 'thrown', `This stopped with an error: ${text ?? said}`);
  };
  const thrown = ({ error } = outcome): Problem => {
    if (!(error instanceof OverdueError))
      return explain(error) ?? errorAt(startOf(path), 'thrown', `This file stopped with ${error}`);
    // A stopped run has no stack. Of the modules that were under way, the last to start was the one at work.
    const stuck = [...ran.values()].findLast((each) => executed.includes(each) && !each.moduleObject.loaded);
    return errorAt(places.ofLine(stuck!.module, 1, 1), 'limit', error.message);
  };
  const causes = [
    () => unreadable,
    () => syntaxProblems(modules, places),
    () => importProblems(compilation, modules, places),
    () => missingExports(compilation, executed, places),
    () => ('error' in outcome ? [thrown()] : []),
  ];
  const problems = causes.reduce<Problem[]>((found, next) => (found.length ? found : next()), []);
  // What is missing may arrive, and a failed run has told webpack nothing of what it read.
  if (problems.length) loader.cacheable(false);
  return { path, value: outcome.value, sources: [...sources.values()], problems, explain };
}
