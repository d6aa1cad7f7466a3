// Everything that one build ships, before it is laid out as a file or a site.
import { createHash } from 'node:crypto';
import type { AssetFile } from '../compile/assets';
import { LIMITS } from '../compile/limits';
import type { Look } from '../compile/look';
import { readBytes } from '../compile/source';
import type { CompiledGame } from '../compile/types';
import type { Contents, PageConfig, PublicFont } from '../page/types';
import { derive, fromBase64, nameOfSealed, normaliseCode, partName, toBase64 } from '../seal/format';
import { seal } from '../seal/seal';
import { type KeyRing, saltOf } from './keys';
import { browserPath } from './package-files';
import type { Review } from './review';
import { isReleased, openablesOf } from './sealer';

export interface Part {
  name: string;
  /** About the length of the sealed string. */
  size: number;
  /** An asset is read and sealed on each call, so that only one is in memory at a time. */
  sealed(): string;
}

export interface Edition {
  config: Omit<PageConfig, 'delivery'>;
  contents: Pick<Contents, 'public' | 'incomplete'>;
  parts: Part[];
  /** Those of the parts that are the chapters' assets. */
  assets: Part[];
  /** Those of the parts that are chapters and cases. They are sealed already. */
  stories: Part[];
  /** The picture for link previews, which a site also holds in the clear. */
  preview?: { file: AssetFile; name: string };
  /** What is not released yet, soonest first. */
  heldBack: { place: string; releaseAt: number }[];
}

export const sha256 = (content: string | Uint8Array, encoding: 'hex' | 'base64' = 'hex'): string =>
  createHash('sha256').update(content).digest(encoding);

/** Most media are packed already. A PNG of flat art is not: long runs leave its own stream repetitive. */
function isCompressible({ size, sealed: { type, width = 0, height = 0 } }: AssetFile): boolean {
  return (
    /^text\/|javascript|svg|bmp|ttf|otf/.test(type) || (type === 'image/png' && size < (width * height) / 20)
  );
}

function assetPart(file: AssetFile): Part {
  const { path, size } = file;
  const key = fromBase64(file.sealed.secret);
  return {
    name: partName(key),
    size: (size * 4) / 3,
    sealed: () => seal(key, readBytes(path, LIMITS.assetBytes), { compress: isCompressible(file) }),
  };
}

const distinct = (parts: Part[]): Part[] => [...new Map(parts.map((part) => [part.name, part])).values()];

const FACES: Record<keyof Look['fonts'], Omit<PublicFont, 'secret'>> = {
  text: { family: 'Sealwax Text', style: 'normal', weight: '400' },
  heading: { family: 'Sealwax Heading', style: 'normal', weight: '100 900' },
  italic: { family: 'Sealwax Text', style: 'italic', weight: '400' },
  bold: { family: 'Sealwax Text', style: 'normal', weight: '700' },
};

function heldBackAt(game: CompiledGame, at: number): Edition['heldBack'] {
  return openablesOf(game)
    .flatMap((openable) =>
      (isReleased(openable, at) ? (openable.extras ?? []) : [openable])
        .filter((each) => !isReleased(each, at))
        .map(({ releaseAt }) => {
          const { file, line } = openable.codes[0].position();
          return { place: `${file}:${line}`, releaseAt: releaseAt! };
        }),
    )
    .sort((a, b) => a.releaseAt - b.releaseAt);
}

/** `sealed` is what the loaders gave for the moment `at`. */
export async function assembleEdition(
  { game, project }: Review,
  sealed: string[],
  keys: KeyRing,
  at: number,
): Promise<Edition> {
  const { settings, look, assets } = project;
  const released = openablesOf(game).filter((openable) => isReleased(openable, at));
  const builtIn = (name: string): AssetFile => assets.describe(browserPath(name));

  // What the code screen needs goes first, so that it works while the rest of a large file is still being read.
  const publicFiles: AssetFile[] = [];
  const publish = (file: AssetFile): string => {
    publicFiles.push(file);
    return file.sealed.secret;
  };
  const fontFiles = look.fonts.text
    ? look.fonts
    : { text: builtIn('text.woff2'), italic: builtIn('italic.woff2'), ...look.fonts };
  const config: Edition['config'] = {
    salt: toBase64(saltOf(settings.id)),
    saveId: partName(derive(settings.id, 'saves')),
    title: settings.title,
    introduction: settings.introduction,
    fonts: Object.entries(FACES).flatMap(([role, face]) => {
      const file = fontFiles[role as keyof typeof FACES];
      return file ? [{ ...face, secret: publish(file) }] : [];
    }),
    worker: publish(builtIn('worker.js')),
    cover: look.cover && { ...look.cover.sealed, secret: publish(look.cover), alt: settings.coverAlt },
    caseScript: game.cases.some((each) => isReleased(each, at)) ? publish(builtIn('case.js')) : undefined,
    strings: settings.strings as Record<string, string>,
    codeLengths: [...new Set(openablesOf(game).map(({ codes }) => codes[0].code.length))].sort(
      (a, b) => a - b,
    ),
    url: settings.url,
  };

  const chapterAssets = distinct(released.flatMap((openable) => openable.assets).map(assetPart));
  const stories = sealed
    .toSorted()
    .map((text) => ({ name: nameOfSealed(text), size: text.length, sealed: () => text }));
  const inOrder = [
    ...publicFiles.map(assetPart),
    ...stories,
    ...chapterAssets.sort((a, b) => (a.name < b.name ? -1 : 1)),
  ];
  const open = settings.public.flatMap((written) =>
    released.filter(({ codes }) => codes.some(({ code }) => code === normaliseCode(written))),
  );
  const heldBack = heldBackAt(game, at);
  const preview = look.preview ?? look.cover;
  return {
    config,
    contents: {
      public: await Promise.all(
        open.map(async ({ codes, title }) => ({
          secret: toBase64(await keys.secretOf(codes[0].code)),
          title,
        })),
      ),
      incomplete: heldBack.length > 0,
    },
    parts: distinct(inOrder),
    assets: chapterAssets,
    stories,
    preview: preview && {
      file: preview,
      name: `sealwax-${sha256(preview.sealed.secret).slice(0, 20)}.${preview.path.split('.').at(-1)!.toLowerCase()}`,
    },
    heldBack,
  };
}
