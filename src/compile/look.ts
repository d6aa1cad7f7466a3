// The files that `game.json` names. All of them are public.
import type { AssetFile, Assets } from './assets';
import { replaceCssFiles } from './css';
import type { Path } from './json';
import { LIMITS } from './limits';
import { InputError, type Problem, attempt, errorAt } from './problems';
import type { Settings } from './settings';
import { Source, readBytes, readText } from './source';

export interface Look {
  cover?: AssetFile;
  preview?: AssetFile;
  /** A data URL. */
  icon?: string;
  fonts: Partial<Record<keyof Settings['fonts'], AssetFile>>;
  /** The organiser's CSS, with its files inlined. */
  stylesheet: string;
  /** Real paths. */
  usedFiles: Set<string>;
}

const dataUrl = ({ path, sealed }: AssetFile): string =>
  `data:${sealed.type};base64,${readBytes(path, LIMITS.assetBytes).toString('base64')}`;

export function readLook(settings: Settings, assets: Assets, problems: Problem[]): Look {
  const usedFiles = new Set<string>();
  const use = (name: string, namedIn: string): AssetFile => {
    const path = assets.find(name, namedIn);
    usedFiles.add(path);
    return assets.describe(path);
  };
  const named = <T>(path: Path, name: string | undefined, read: (file: AssetFile) => T): T | undefined =>
    attempt(
      () => (name === undefined ? undefined : read(use(name, settings.path))),
      (rule, message) => problems.push(errorAt(settings.locate(path), rule, message)),
    );
  const ofKind = (type: RegExp, kind: string) => (file: AssetFile) => {
    if (!type.test(file.sealed.type)) throw new InputError('shape', `This file should be ${kind}.`);
    return file;
  };
  const picture = ofKind(/^image\//, 'a picture');
  const font = ofKind(/^font\//, 'a font: .woff2, .woff, .ttf or .otf');

  const inlined = ({ path }: AssetFile): string => {
    const source = new Source(path, readText(path));
    const inline = (name: string): string | undefined =>
      attempt(
        () => dataUrl(use(name, path)),
        (rule, message) =>
          problems.push(
            errorAt(source.position(Math.max(0, source.text.indexOf(name)), name.length), rule, message),
          ),
      );
    return replaceCssFiles(source.text.replace(/\r\n?/g, '\n'), (name) => inline(name) ?? '');
  };

  return {
    cover: named(['cover'], settings.cover, picture),
    preview: named(['preview'], settings.preview, picture),
    icon: named(['icon'], settings.icon, (file) => dataUrl(picture(file))),
    fonts: Object.fromEntries(
      Object.entries(settings.fonts).map(([role, name]) => [role, named(['fonts', role], name, font)]),
    ),
    stylesheet: named(['stylesheet'], settings.stylesheet, inlined) ?? '',
    usedFiles,
  };
}
