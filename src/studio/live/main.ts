// Runs in the game's page under the dev server, before the player, and keeps that page up to date.
import type { Entry, LiveGame, Versions } from '../../dev/protocol';
import type { Controller } from '../../player/controller';
import { connect } from '../connection';
import { showErrors } from './overlay';
import { findRenames } from './renames';

declare global {
  interface Window {
    /** Set by the studio, for the game in its frame to call. */
    sealwaxFrame?: (controller: Controller) => void;
  }
}

const shown: Partial<Versions> = JSON.parse(document.currentScript!.dataset.versions!);
let entries: Entry[] = [];

const player = new Promise<Controller>((resolve) => {
  window.sealwaxStudio = (controller) => {
    resolve(controller);
    // Only a frame of the same origin can see its element.
    if (frameElement) parent.sealwaxFrame?.(controller);
  };
});

async function update({ versions, entries: latest }: LiveGame): Promise<void> {
  if (!shown.page) return location.reload(); // This page only stood in for the game.
  if (versions.style !== shown.style) {
    const response = await fetch('style.css');
    document.getElementById('sealwax-style')!.textContent = await response.text();
  }
  if (versions.parts !== shown.parts || versions.page !== shown.page) {
    await (await player).refresh(findRenames(entries, latest));
  }
  if (versions.page !== shown.page) return location.reload();
  Object.assign(shown, versions);
  entries = latest;
}

let updating = Promise.resolve();
connect(({ game, problems }) => {
  showErrors(problems.filter(({ severity }) => severity === 'error'));
  // One that fails has lost the server, and the status that follows its return tries again.
  if (game) updating = updating.then(() => update(game)).catch(() => {});
});
