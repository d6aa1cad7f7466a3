import { Signal } from '../signal';
import { mergeImport, mergeTabs } from './merge';
import { type Refusal, readExport, readSave, writeSave } from './text';
import { type Save, emptySave } from './types';

/** Somewhere that outlasts a reload of this tab, for a save that the storage will not take. */
export interface Spare {
  read(): string | undefined;
  write(text: string | undefined): void;
}

/** The save in memory, kept in step with the browser's storage and so with other tabs. */
export class Store extends Signal {
  save: Save;
  /** What the player should know about the storage, as the name of a string. */
  trouble?: 'notKept' | 'storedNewer' | 'storedDamaged';
  private readonly key: string;
  /** The stored text that `save` already includes. */
  private known: string | null = null;

  /** @param storage is a function because merely naming `localStorage` can throw */
  constructor(
    game: string,
    private readonly storage: () => Pick<Storage, 'getItem' | 'setItem'>,
    private readonly spare: Spare,
  ) {
    super();
    this.key = `sealwax:${game}`;
    const spared = readSave(spare.read() ?? '', game);
    this.save = typeof spared === 'string' ? emptySave(game) : spared;
    if (this.pull() && typeof spared !== 'string') this.push();
  }

  /** Takes in what other tabs have stored, makes a change and stores the result, all before anyone is told. */
  update(change: (save: Save) => Save): void {
    const writable = this.pull();
    this.save = change(this.save);
    if (writable) this.push();
    this.refreshSpare();
    this.notify();
  }

  /** Catches up with the storage, and puts back anything of ours that a simultaneous write left out. */
  sync(): void {
    const { known, trouble } = this;
    if (this.pull() && this.known !== known) this.push();
    this.refreshSpare();
    if (this.known !== known || this.trouble !== trouble) this.notify();
  }

  import(exported: string): Refusal | 'imported' {
    const theirs = readExport(exported, this.save.game);
    if (typeof theirs === 'string') return theirs;
    this.update((ours) => mergeImport(ours, theirs));
    return 'imported';
  }

  /** Without this, a reload would undo a penalty or a strike wherever storage is refused. */
  private refreshSpare(): void {
    const isKept = this.trouble !== 'notKept' && this.trouble !== 'storedNewer';
    this.spare.write(isKept ? undefined : writeSave(this.save));
  }

  /** Returns whether what is stored may be written over. */
  private pull(): boolean {
    try {
      const stored = this.storage().getItem(this.key);
      if (stored === null || stored === this.known) return true;
      const theirs = readSave(stored, this.save.game);
      if (theirs === 'saveNewer') {
        this.trouble = 'storedNewer';
        return false;
      }
      if (typeof theirs === 'string') {
        this.storage().setItem(`${this.key}:unreadable:${Date.now()}`, stored);
        this.trouble = 'storedDamaged';
      } else {
        this.save = mergeTabs(this.save, theirs);
      }
      this.known = stored;
      if (typeof theirs === 'string') this.push();
      return true;
    } catch {
      this.trouble = 'notKept';
      return false;
    }
  }

  private push(): void {
    try {
      const text = writeSave(this.save);
      this.storage().setItem(this.key, text);
      this.known = text;
      if (this.trouble !== 'storedDamaged') this.trouble = undefined;
    } catch {
      this.trouble = 'notKept';
    }
  }
}
