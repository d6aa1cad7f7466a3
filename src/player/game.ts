// Which screen is on show, and the ways of getting to another.
import type { Alias, Contents } from '../page/types';
import type { Chapter } from '../story/types';
import type { OpenedValue } from './case-host';
import { loadCaseScript } from './case-script';
import { Reading } from './chapter/reading';
import { Failure, asFailure, config } from './config';
import { amendEntry, enter, entry, reloadOnce } from './history';
import { secretOf } from './parts/keys';
import { library, nameOf } from './parts/library';
import type { Store } from './save/store';
import { type Save, activePenalty, put } from './save/types';
import { Signal } from './signal';

/** An open chapter (with its `reading`) or case. */
export interface View {
  name: string;
  secret: string;
  title: string;
  value: OpenedValue;
  reading?: Reading;
  /** Whether a code has just opened it for the first time. */
  brokeSeal: boolean;
}

/** How the last try at opening something stands. */
export type Attempt =
  | { state: 'working'; code?: string }
  | { state: 'wrong'; code: string }
  | { state: 'failed'; failure: Failure; retry(): void };

/** When an author renames a chapter's code and keeps the old one as an alias, its progress follows. */
function followRename(save: Save, from: string, to: string): Save {
  const old = save.opened.get(from)?.value;
  if (!old || old.moved) return save;
  const runs = [...(save.runs.get(to)?.value ?? []), ...(save.runs.get(from)?.value ?? [])];
  return put(put(save, 'runs', to, runs), 'opened', from, { ...old, moved: true });
}

export class Game extends Signal {
  view?: View;
  attempt?: Attempt;
  /** A code from the address, which the code screen has yet to try. */
  pendingCode?: string;

  constructor(readonly store: Store) {
    super();
    let { era } = store.save;
    store.subscribe(() => {
      const startedOver = era !== store.save.era;
      ({ era } = store.save);
      if (startedOver || activePenalty(store.save)) return this.leave();
      this.view?.reading?.follow();
      this.notify();
    });
    library.subscribe(() => this.notify());
  }

  tryCode(code: string): Promise<void> {
    return this.run(code, async (isWanted) => {
      const latest = library.refresh();
      const stretching = secretOf(code);
      // The page is idle during the run. If this fails, opening a case tries again and says so.
      if (config.caseScript) loadCaseScript().catch(() => {});
      const secret = await stretching;
      if (this.reloadIfStale(code) || (await this.show(secret, isWanted, code, latest))) return;
      // A page from another build can't be sure that a code is wrong.
      if (library.isStale) throw new Failure('unreachable');
      if (isWanted()) this.attempt = { state: 'wrong', code };
    });
  }

  open(secret: string): Promise<void> {
    return this.run(undefined, async (isWanted) => {
      if (!(await this.show(secret, isWanted))) throw new Failure('absent');
    });
  }

  /** Shows whatever the browser's history says is open. */
  async restore(): Promise<void> {
    const name = entry().open;
    if (name && name === this.view?.name) return;
    const isNamed = ({ secret }: { secret: string }): boolean => nameOf(secret) === name;
    const findPublic = async (): Promise<{ secret: string } | undefined> =>
      (await library.known().catch(() => undefined))?.public.find(isNamed);
    const known = name && (this.store.save.opened.get(name)?.value ?? (await findPublic()));
    if (known) await this.open(known.secret);
    else this.leave();
  }

  offerCode(code: string): void {
    this.pendingCode = code;
    this.leave();
  }

  readonly leave = (): void => {
    if (entry().open) amendEntry({ open: undefined });
    this.view = this.attempt = undefined;
    this.notify();
  };

  /** Drops the message of the last attempt, and its result if it is still being worked out. */
  dismiss(): void {
    this.attempt = undefined;
    this.notify();
  }

  private reloadIfStale(code?: string): boolean {
    return library.isStale && reloadOnce(library.contents!.stamp, code);
  }

  private async run(
    code: string | undefined,
    task: (isWanted: () => boolean) => Promise<void>,
  ): Promise<void> {
    const working: Attempt = (this.attempt = { state: 'working', code });
    const isWanted = (): boolean => this.attempt === working;
    this.notify();
    try {
      await task(isWanted);
    } catch (error) {
      if (!isWanted() || this.reloadIfStale(code)) return;
      this.view = undefined;
      this.attempt = { state: 'failed', failure: asFailure(error), retry: () => void this.run(code, task) };
    }
    this.notify();
  }

  /** Returns false when this copy of the game has no part for the secret. */
  private async show(
    given: string,
    isWanted: () => boolean,
    code?: string,
    latest?: Promise<Contents>,
  ): Promise<boolean> {
    let secret = given;
    let value = (await library.json(secret, latest)) as OpenedValue | null;
    if (!value) return false;
    if (value.kind === 'alias') {
      ({ secret } = value as Alias);
      value = (await library.json(secret)) as OpenedValue | null;
      if (!value) throw new Failure('damaged');
    }
    if (value.kind !== 'chapter') await loadCaseScript();
    this.store.sync();
    if (!isWanted()) return true;
    if (activePenalty(this.store.save)) this.leave();
    else this.present(given, secret, value, code);
    return true;
  }

  private present(given: string, secret: string, value: OpenedValue, typed?: string): void {
    const { store } = this;
    const name = nameOf(secret);
    const formerName = nameOf(given);
    const before = (store.save.opened.get(name) ?? store.save.opened.get(formerName))?.value;
    if (formerName !== name) store.update((save) => followRename(save, formerName, name));

    // The studio reopens a chapter in place, and keeping the reading keeps the screen.
    const kept = this.view?.name === name ? this.view.reading : undefined;
    const reading = value.kind === 'chapter' ? (kept ?? new Reading(store, name, secret)) : undefined;
    reading?.load(value as Chapter);

    const code = before?.code ?? typed;
    const { title, group, rank } = value;
    const opened = { secret, first: before?.first ?? Date.now(), code, title, group, rank };
    store.update((save) => put(save, 'opened', name, opened));
    // A chapter can open straight into a penalty.
    if (activePenalty(store.save)) return;
    enter(name);
    this.attempt = undefined;
    this.view = {
      name,
      secret,
      value,
      reading,
      title: title ?? code ?? config.title,
      brokeSeal: !!typed && !before,
    };
  }
}
