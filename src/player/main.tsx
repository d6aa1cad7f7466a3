import { render } from 'preact';
import { config } from './config';
import { Game } from './game';
import { entry, rememberScrolling, spareInHistory, takeCodeFromAddress } from './history';
import { loadFonts } from './parts/fonts';
import { startWorker } from './parts/keys';
import { Store } from './save/store';
import { App } from './screens/app';
import { controllerFor } from './studio-hook';

/** How long a reload waits for its chapter before it shows the code screen meanwhile. */
const RESTORE_PATIENCE_MS = 400;

const store = new Store(config.saveId, () => localStorage, spareInHistory);
const game = new Game(store);

function followAddress(): Promise<void> | void {
  const code = takeCodeFromAddress();
  return code === undefined ? game.restore() : game.offerCode(code);
}

function start(): void {
  render(<App game={game} />, app);
  // A frame and a task later the first screen has been painted, and the rest of the page's needs can follow.
  requestAnimationFrame(() =>
    setTimeout(() => {
      void loadFonts();
      void startWorker();
    }),
  );
  window.sealwaxStudio?.(controllerFor(game));
}

const app = document.getElementById('app')!;
app.replaceChildren();
rememberScrolling();
addEventListener('popstate', followAddress);
// A tab that was asleep or in the back-forward cache has missed its storage events,
// and each entry of the history has a spare save of its own.
for (const type of ['storage', 'pageshow', 'visibilitychange', 'popstate'])
  addEventListener(type, () => store.sync());

const restoring = followAddress();
if (entry().open) {
  void Promise.race([restoring, new Promise((resolve) => setTimeout(resolve, RESTORE_PATIENCE_MS))]).then(
    start,
  );
} else {
  start();
}
