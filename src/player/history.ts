// What the page keeps in the browser's history, which outlasts a reload even where storage is refused.
import type { Spare } from './save/store';

interface Entry {
  /** Marks the one entry that the player adds above the code screen. */
  inner?: boolean;
  /** The part name of the chapter or case on show. */
  open?: string;
  scroll?: number;
  /** The day of a series on show, and the screen of a case. */
  day?: string;
  tab?: string;
  /** The build for which the page has already reloaded itself. */
  reloadedFor?: string;
  /** The save, while the browser's storage will not take it. */
  save?: string;
}

export const entry = (): Entry => history.state ?? {};

export function amendEntry(change: Entry, hash = ''): void {
  history.replaceState({ ...entry(), ...change }, '', location.href.split('#')[0] + hash);
}

export const spareInHistory: Spare = {
  read: () => entry().save,
  write(save) {
    try {
      if (save !== entry().save) amendEntry({ save }, location.hash);
    } catch {
      // The history has limits too, and the player has been told to export.
    }
  },
};

/** Makes the browser's Back lead to the code screen, however many chapters are opened in turn. */
export function enter(name: string): void {
  if (entry().open === name) return;
  if (!entry().inner) history.pushState({ ...entry(), inner: true }, '');
  amendEntry({ open: name, scroll: undefined, day: undefined, tab: undefined });
}

/** Takes `#code=…` out of the address, so that it is neither bookmarked nor shown on a big screen. */
export function takeCodeFromAddress(): string | undefined {
  const code = new URLSearchParams(location.hash.slice(1)).get('code');
  if (code === null) return undefined;
  amendEntry({});
  return code;
}

/** Reloads the page, keeping the code, unless that has been tried for this build. Returns whether it did. */
export function reloadOnce(stamp: string, code?: string): boolean {
  if (entry().reloadedFor === stamp) return false;
  amendEntry({ reloadedFor: stamp }, code ? `#code=${code}` : '');
  location.reload();
  return true;
}

/** Safari allows a hundred changes to the history in thirty seconds. */
const SCROLL_PAUSE_MS = 350;

export function rememberScrolling(): void {
  history.scrollRestoration = 'manual';
  let timer: number;
  const note = (): void => {
    if (entry().open) amendEntry({ scroll: scrollY }, location.hash);
  };
  addEventListener('scroll', () => {
    clearTimeout(timer);
    timer = window.setTimeout(note, SCROLL_PAUSE_MS);
  });
}
