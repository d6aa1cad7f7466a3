import type { Controller } from './controller';
import type { Game } from './game';
import { amendEntry } from './history';
import { library, nameOf } from './parts/library';
import { type Save, activePenalty, endPenalty, put } from './save/types';

function moveProgress(save: Save, from: string, to: string): Save {
  const old = save.opened.get(nameOf(from))?.value;
  if (!old) return save;
  const withRuns = put(save, 'runs', nameOf(to), save.runs.get(nameOf(from))?.value ?? []);
  const withNew = put(withRuns, 'opened', nameOf(to), { ...old, secret: to, code: undefined });
  return put(withNew, 'opened', nameOf(from), { ...old, moved: true });
}

async function refresh(game: Game, renamed: [from: string, to: string][]): Promise<void> {
  await library.refresh();
  for (const [from, to] of renamed) game.store.update((save) => moveProgress(save, from, to));
  const shown = game.view?.secret;
  const secret = shown && (new Map(renamed).get(shown) ?? shown);
  if (secret) amendEntry({ open: nameOf(secret), scroll: scrollY });
  // The page itself has changed: its theme, its title or its scripts.
  if (library.isStale) location.reload();
  else if (secret) await game.open(secret);
}

export function controllerFor(game: Game): Controller {
  const { store } = game;
  // What is on show can't be asked while something else is opening, and a second opening cancels the first.
  let last: Promise<unknown> = Promise.resolve();
  const inTurn = (work: () => Promise<void> | undefined): Promise<void> => {
    const turn = last.then(work);
    last = turn.catch(() => {});
    return turn;
  };
  return {
    refresh: (renamed = []) => inTurn(() => refresh(game, renamed)),
    open: (secret) => inTurn(() => (game.view?.secret === secret ? undefined : game.open(secret))),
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
