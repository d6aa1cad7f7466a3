// The ways that plaintext escapes a webpack build, each one closed.
import type { Compilation, Compiler, Module, NormalModule } from 'webpack';
import { LOCK_FILE, MYSTERY_FILE, PUZZLE_FILE } from '../src/compile/discover';
import { type Problem, errorAt } from '../src/compile/problems';
import { displayPath, startOf } from '../src/compile/source';

const pathOf = (module: Module): string => module.nameForCondition() ?? '';

/** webpack's disk cache would keep problems' excerpts and the compiled text of `.mystery.ts` files. */
export function keepCacheInMemory({ options }: Compiler): void {
  if (options.cache && options.cache.type === 'filesystem') options.cache = { type: 'memory' };
}

/** Module ids, comments and source maps quote a module's path, and a file's name can be a spoiler. */
export function hideName(module: NormalModule, alias: string): void {
  module.readableIdentifier = module.libIdent = () => `sealed/${alias}`;
  module.useSourceMap = module.useSimpleSourceMap = false;
}

/** Sources that would ship as they are, and files that a sealed module would drag into the output. */
export function findLeaks(
  compilation: Compilation,
  isSealed: (module: Module) => boolean,
  settingsPath: string,
): Problem[] {
  const problems: Problem[] = [];
  const refuse = (path: string, message: string): void =>
    void problems.push(errorAt(startOf(path), 'leak', message));
  for (const module of compilation.modules) {
    const path = pathOf(module);
    if (isSealed(module)) {
      for (const info of module.buildInfo?.assetsInfo?.values() ?? []) {
        const name = displayPath(info?.sourceFilename ?? 'a file');
        refuse(
          path,
          `This imports ${name}, which webpack would ship unsealed. Name pictures in a chapter's HTML instead.`,
        );
      }
    } else if (PUZZLE_FILE.test(path) || MYSTERY_FILE.test(path)) {
      if (!isBundled(compilation, module)) continue;
      refuse(
        path,
        'This file would ship unsealed: no Sealwax rule matched it. Add "rules" from sealwax/webpack to module.rules.',
      );
    } else if (path === settingsPath && isBundled(compilation, module)) {
      refuse(path, "This file holds the game's id, so a bundle must not import it.");
    } else if (LOCK_FILE.test(path) && isBundled(compilation, module)) {
      refuse(path, 'This file holds every case and its code, so a bundle must not import it.');
    }
  }
  return problems;
}

/** What a `.mystery.ts` imports is run during the build, and has no place in a chunk. */
function isBundled({ moduleGraph }: Compilation, module: Module): boolean {
  const importers = new Set([module]);
  for (const each of importers) {
    for (const { originModule, dependency } of moduleGraph.getIncomingConnections(each)) {
      if (dependency?.type === 'entry') return true;
      if (originModule && dependency?.category !== 'loaderImport') importers.add(originModule);
    }
  }
  return false;
}
