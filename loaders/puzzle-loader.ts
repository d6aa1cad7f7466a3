import { compilePuzzleFile } from '../src/compile/puzzle-file';
import { type LoaderOutput, type SealwaxLoaderContext, hostOf } from './host';

/**
 * `.puzzle.json` to a JSON array of sealed strings, for json-loader.
 * It is a pitch, so webpack never reads the file, and no loader before it can hand on a source map.
 */
export function pitch(this: SealwaxLoaderContext): Promise<LoaderOutput> {
  const { project, deliver } = hostOf(this);
  return deliver(this, compilePuzzleFile(this.resourcePath, project.assets, project.settings.codeLength));
}
