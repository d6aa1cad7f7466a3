// The studio's hold on the game in its frame.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Controller, Place } from '../player/controller';

export interface Player {
  /** Undefined until the game has loaded. */
  controller?: Controller;
  place?: Place;
  /** Opens a chapter or case, at a node if one is named. A penalty does not stand in the way. */
  play(secret: string, node?: string): Promise<void>;
}

const PLACE_KEY = 'sealwax-studio:place';

/** A frame forgets its history when the page around it is reloaded. */
function keepPlaceOverReload(controller: Controller, isFirst: boolean): void {
  const game = frames[0]!;
  const kept = isFirst && JSON.parse(sessionStorage.getItem(PLACE_KEY) ?? '{}');
  if (kept?.secret && !controller.place()) {
    void controller
      .open(kept.secret)
      .then(() => setTimeout(() => game.scrollTo({ top: kept.top, behavior: 'instant' })));
  }
  window.onpagehide = () =>
    sessionStorage.setItem(
      PLACE_KEY,
      JSON.stringify({ secret: controller.place()?.secret, top: game.scrollY }),
    );
}

/** `#code=…` works here as it does in the game. */
function passCodeOn(): void {
  if (!location.hash.startsWith('#code=')) return;
  frames[0]!.location.hash = location.hash;
  history.replaceState(null, '', location.pathname);
}

export function usePlayer(): Player {
  // A new object for each change in the game.
  const [latest, setLatest] = useState<{ controller?: Controller }>({});
  useLayoutEffect(() => {
    let isFirst = !location.hash;
    let timer: number;
    window.sealwaxFrame = (controller) => {
      keepPlaceOverReload(controller, isFirst);
      isFirst = false;
      passCodeOn();
      setLatest({ controller });
      controller.subscribe(() => {
        clearTimeout(timer);
        timer = window.setTimeout(() => setLatest({ controller }));
      });
    };
    addEventListener('hashchange', passCodeOn);
  }, []);
  return useMemo(() => {
    const { controller } = latest;
    return {
      controller,
      place: controller?.place(),
      async play(secret, node) {
        if (!controller) return;
        const focused = document.activeElement as HTMLElement;
        controller.skipPenalty();
        await controller.open(secret);
        if (node !== undefined) controller.playFrom(node);
        // The game takes the focus as it draws, which would cost a keyboard its place in the studio.
        setTimeout(() => focused.focus({ preventScroll: true }));
      },
    };
  }, [latest]);
}
