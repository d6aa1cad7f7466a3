// The two places that sealed parts come from: further down this page, or scripts beside it.
import { Failure } from '../config';

export interface Source {
  contents(): Promise<[text: string, sum: string]>;
  part(name: string, file: string): Promise<string>;
}

/** An element's text, once the parser has got past its end. A large page is still arriving while we run. */
function whenParsed(id: string): Promise<HTMLElement> {
  return new Promise((resolve, reject) => {
    const check = (): void => {
      const element = document.getElementById(id);
      if (!element?.nextSibling && document.readyState === 'loading') return;
      observer.disconnect();
      document.removeEventListener('readystatechange', check);
      if (element) resolve(element);
      else reject(new Failure('damaged'));
    };
    const observer = new MutationObserver(check);
    observer.observe(document.body, { childList: true });
    document.addEventListener('readystatechange', check);
    check();
  });
}

export const thisPage: Source = {
  contents: () =>
    whenParsed('sealwax-contents').then((element) => [element.textContent!, element.dataset.sum!]),
  part: (name) => whenParsed(`part-${name}`).then((element) => element.textContent!),
};

const delivered = new WeakMap<Element, string[]>();
const deliver = (...strings: string[]): unknown => delivered.set(document.currentScript!, strings);
Object.assign(window, { sealwaxContents: deliver, sealwaxPart: deliver });

/** Script tags, unlike fetch, also work from `file://`. Resolves to what the script passed to its callback. */
function runScript(file: string, patience?: number): Promise<string[]> {
  const script = document.createElement('script');
  return new Promise<string[]>((resolve, reject) => {
    const fail = (): void => reject(new Failure('unreachable'));
    // A script that loads and delivers nothing was cut short, or is a hotel's sign-in page.
    script.onload = () => (delivered.has(script) ? resolve(delivered.get(script)!) : fail());
    script.onerror = fail;
    if (patience) setTimeout(fail, patience);
    script.src = `parts/${file}`;
    document.head.append(script);
  }).finally(() => script.remove());
}

const CONTENTS_PATIENCE_MS = 15_000;

export const site: Source = {
  contents: () => runScript(`contents.js?${Date.now()}`, CONTENTS_PATIENCE_MS) as Promise<[string, string]>,
  part: (_name, file) => runScript(`sealwax-${file}.js`).then(([sealed]) => sealed!),
};
