import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Html, SealedAsset } from '../../story/types';
import { say } from '../config';
import { type Assets, placeholder } from './assets';

const REFERENCE = /sealed-asset:(\d+)/g;

/** What a chapter's HTML needs in order to show its pictures. */
export interface Media {
  loader: Assets;
  assets: SealedAsset[];
}

function unseal(element: HTMLElement, passage: HTMLElement, { loader, assets }: Media): void {
  const sealed = element.dataset.sealed!;
  const numbers = [...sealed.matchAll(REFERENCE)].map((match) => Number(match[1]));
  const wanted = numbers.map((number) => assets[number]!);
  const isPicture = element instanceof HTMLImageElement;
  if (isPicture) element.src = placeholder(wanted[0] ?? {});
  // Sources and hidden players have no box to watch, and a style may apply to anything.
  const anchor = element.localName === 'style' ? undefined : isPicture ? element : passage;
  loader.want(anchor, wanted, (urls) => {
    for (const [name, template] of Object.entries<string>(JSON.parse(sealed))) {
      const value = template.replace(REFERENCE, (_, number) => urls[numbers.indexOf(Number(number))]!);
      if (name === '#text') element.textContent = value;
      else if (name === 'xlink:href') element.setAttribute('href', value);
      else element.setAttribute(name, value);
    }
    delete element.dataset.sealed;
    if (element.localName === 'source') element.closest<HTMLMediaElement>('audio, video')?.load();
  });
}

/** A link within the chapter must not add to the history, where it would stand for the code screen. */
function keepInPlace(link: HTMLAnchorElement): void {
  link.onclick = (event) => {
    event.preventDefault();
    document.getElementById(link.getAttribute('href')!.slice(1))?.scrollIntoView();
  };
}

interface Props {
  html: Html;
  media: Media;
  as?: 'div' | 'span';
  id?: string;
  node?: string;
}

/** A chapter's own HTML, the only text in the page that is markup. */
export function Prose({ html, media, as = 'div', id, node }: Props): VNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const passage = ref.current!;
    passage.innerHTML = html;
    if (!passage.firstElementChild) return;
    for (const picture of passage.querySelectorAll<HTMLImageElement>('img:not([alt])'))
      picture.alt = say('picture');
    passage.querySelectorAll<HTMLAnchorElement>('a[href^="#"]:not([href^="#code="])').forEach(keepInPlace);
    for (const element of passage.querySelectorAll<HTMLElement>('[data-sealed]'))
      unseal(element, passage, media);
  }, [html, html.includes('data-sealed') && media]);
  const Tag = as as 'div';
  return <Tag ref={ref} class="prose" id={id} data-node={node} />;
}
