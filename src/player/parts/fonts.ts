import { config } from '../config';
import { library } from './library';

/** Adds the game's fonts. One that fails to load leaves the system's serif in its place. */
export function loadFonts(): Promise<unknown> {
  return Promise.allSettled(
    config.fonts.map(async ({ family, style, weight, secret }) => {
      const face = new FontFace(family, (await library.bytes(secret))!, { style, weight });
      document.fonts.add(await face.load());
    }),
  );
}
