// A chapter's HTML and pictures, as they go on paper.
import { basename, extname } from 'node:path';
import { type DefaultTreeAdapterTypes as Tree, defaultTreeAdapter, serialize } from 'parse5';
import { sha256 } from '../build/edition';
import type { AssetFile } from '../compile/assets';
import { elementsOf, parse } from '../compile/html';
import type { CompiledChapter } from '../compile/types';
import { pinsOf } from '../story/regions';
import type { ClickNode, Html } from '../story/types';
import { Markup, markup } from './markup';

export const PICTURES = 'pictures';

const REFERENCE = /sealed-asset:(\d+)/g;

const sealedIn = ({ attrs }: Tree.Element): string =>
  attrs.find(({ name }) => name === 'data-sealed')?.value ?? '{}';

function captionFor(element: Tree.Element, assets: AssetFile[]): string | undefined {
  const { tagName, attrs } = element;
  if (tagName === 'audio' || tagName === 'video') {
    const named = [element, ...elementsOf(element)].map(sealedIn).join().matchAll(REFERENCE);
    const names = Array.from(named, ([, index]) => basename(assets[Number(index)]!.path));
    return `${tagName === 'audio' ? 'Sound' : 'Film'}: ${names.join(', ')}`;
  }
  const alt = tagName === 'img' && attrs.find(({ name }) => name === 'alt')?.value;
  return alt ? `Described as: ${alt}` : undefined;
}

/** Hands out addresses for assets, and remembers which the kit must hold. */
export class Pictures {
  /** From a path in the kit to the file to copy there. */
  readonly files = new Map<string, string>();

  addressOf({ path, sealed }: AssetFile): string {
    const address = `${PICTURES}/${sha256(sealed.secret).slice(0, 16)}${extname(path).replace(/[^.\w]/g, '')}`;
    this.files.set(address, path);
    return address;
  }

  /** Tags are closed, styles for the whole page are dropped, and what is folded away or only heard is shown. */
  passage(html: Html, { assets }: CompiledChapter): Markup {
    const fragment = parse(html);
    for (const element of Array.from(elementsOf(fragment))) {
      if (element.tagName === 'style') {
        defaultTreeAdapter.detachNode(element);
        continue;
      }
      const caption = captionFor(element, assets);
      const restored = Object.entries<string>(JSON.parse(sealedIn(element))).map(([name, value]) => ({
        name,
        value: value.replace(REFERENCE, (_, index) => this.addressOf(assets[Number(index)]!)),
      }));
      element.attrs = [
        ...element.attrs.filter(({ name }) => !/^(data-sealed|autoplay|loading|hidden)$/.test(name)),
        ...restored,
      ];
      if (element.tagName === 'details') element.attrs.push({ name: 'open', value: '' });
      if (!caption) continue;
      const note = parse(markup`<small class="caption">${caption}</small>`.source).childNodes[0]!;
      const siblings = element.parentNode!.childNodes;
      siblings.splice(siblings.indexOf(element) + 1, 0, note);
    }
    return markup`<div class="passage" dir="auto">${new Markup(serialize(fragment))}</div>`;
  }

  /** A picture to click, with a numbered pin in each of the given regions. */
  pinned({ image, regions }: ClickNode, shown: number[], { assets }: CompiledChapter): Markup {
    const points = pinsOf(regions);
    const pins = shown.map((region) => {
      const point = points.get(region);
      const percent = (fraction: number): string => `${(fraction * 100).toFixed(2)}%`;
      return (
        point &&
        markup`<b class="pin" style="left:${percent(point.x)};top:${percent(point.y)}">${region + 1}</b>`
      );
    });
    return markup`<div class="pinned"><img src="${this.addressOf(assets[image]!)}" alt="The picture to click">${pins}</div>`;
  }
}
