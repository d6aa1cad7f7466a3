import type { Controller } from './controller';
import type { Game } from './game';
import { amendEntry } from './history';
import { library } from './parts/library';
import { activePenalty, endPenalty, put } from './save/types';

export function controllerFor(game: Game): Controller {
  const { store } = game;
  return {
    async refresh() {
      await library.refresh();
      if (game.view) amendEntry({ scroll: scrollY });
      // The page itself has changed: its theme, its title or its scripts.
      if (library.isStale) location.reload();
      else if (game.view) await game.open(game.view.secret);
    },
    open: (secret) => game.open(secret),
    playFrom: (node) => game.view?.reading?.restart(node),
    place() {
      const { secret, reading } = game.view ?? {};
      const { chapter, stretches = [] } = reading?.transcript ?? {};
      const path = stretches.flatMap((stretch) => stretch.path.map((at) => chapter!.nodes[at]!.id));
      return secret === undefined ? undefined : { secret, node: path.at(-1), path };
    },
    getFlag: (flag) =>
      !!(flag.type === 'global'
        ? store.save.flags.get(flag.key)?.value
        : game.view?.reading?.flagsAt(-1).get(flag)),
    setFlag({ type, key }, value) {
      if (type === 'global') store.update((save) => put(save, 'flags', key, value));
      else game.view?.reading?.force(key, value);
    },
    hasPenalty: () => !!activePenalty(store.save),
    skipPenalty() {
      const [key] = activePenalty(store.save) ?? [];
      if (key) store.update((save) => endPenalty(save, key));
    },
    subscribe: game.subscribe,
  };
}
