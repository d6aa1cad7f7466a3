import type { CaseHost } from './case-host';
import { Failure, config } from './config';
import { library } from './parts/library';
import type { Store } from './save/store';
import { logMove, put } from './save/types';

/** Runs the case screens' script, once. The page's content security policy holds its hash. */
export async function loadCaseScript(): Promise<void> {
  if (!window.sealwaxCase && config.caseScript) {
    const text = await (await library.file(config.caseScript, 'text/javascript')).text();
    // Another call may have got there while this one was reading.
    if (!window.sealwaxCase) document.head.append(Object.assign(document.createElement('script'), { text }));
  }
  if (!window.sealwaxCase) throw new Failure('damaged');
}

const NO_MOVES: never[] = [];

export function caseHost(store: Store, screen: Pick<CaseHost, 'announce' | 'leave'>): CaseHost {
  return {
    ...screen,
    moves: (id) => store.save.logs.get(id) ?? NO_MOVES,
    append: (id, move) => store.update((save) => logMove(save, id, move)),
    logIds: () => [...store.save.logs.keys()],
    note: (id) => store.save.notes.get(id)?.value,
    setNote: (id, value) => store.update((save) => put(save, 'notes', id, value)),
    subscribe: store.subscribe,
    open: (secret) => library.json(secret),
    strings: config.strings,
    setGlobalFlag: (key, value) => store.update((save) => put(save, 'flags', key, value)),
    markSolved: () => store.update((save) => ({ ...save, solved: true })),
  };
}
