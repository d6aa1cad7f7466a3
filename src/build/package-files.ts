import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A path inside the installed package. */
export const packagePath = (...route: string[]): string =>
  join(dirname(require.resolve('sealwax/package.json')), ...route);

/** The page's code is compiled with the package, so a game's build only reads it. */
export const browserPath = (name: string): string => packagePath('lib', 'browser', name);

export const browserText = (name: string): string => readFileSync(browserPath(name), 'utf8');
