// The boundary between the player and the case script, which is bundled apart and only into games with a case.

/** What a part opens to when it is neither a chapter nor an alias. */
export interface OpenedValue {
  kind: string;
  /** Plain text, for the list on the code screen. */
  title?: string;
  /** Of the entries that share a group, the code screen lists only the one of highest `rank`. */
  group?: string;
  rank?: number;
}

/** Moves and notes are JSON. They may come from an imported save, so check their shape before use. */
export interface LoggedMove {
  /** Milliseconds since 1970, ascending within a log. */
  at: number;
  move: unknown;
}

export interface CaseHost {
  /** A log's moves in order of time. It is the same array until the log changes. */
  moves(id: string): readonly LoggedMove[];
  /** Stores a move before returning. Logs merge by union across tabs and imports, so no move is undone. */
  append(id: string, move: unknown): void;
  logIds(): string[];
  /** The value last written under an id, in any tab; undefined if there is none. */
  note(id: string): unknown;
  setNote(id: string, value: unknown): void;
  /** Calls back after any change to the save, from this tab or another. Returns a function that stops it. */
  subscribe(listener: () => void): () => void;
  /**
   * Opens a further JSON part by its secret (base64).
   * @returns null when this copy of the game does not hold it
   * @throws an Error whose message can be shown to the player, when it is damaged or can't be fetched
   */
  open(secret: string): Promise<unknown>;
  /** The organiser's replacements for interface strings. */
  strings: Record<string, string>;
  /** Says something to a screen reader. */
  announce(text: string): void;
  setGlobalFlag(key: string, value: boolean): void;
  markSolved(): void;
  /** Goes to the code screen. */
  leave(): void;
}

/**
 * Draws into `element`, an empty full-width `<main>` below the player's bar (which has the way back and the
 * title, but no heading: the case supplies the `<h1>`). Returns a function that takes it down again.
 */
export type MountCase = (element: HTMLElement, opened: OpenedValue, host: CaseHost) => () => void;

declare global {
  interface Window {
    /** The case script sets this as it runs. */
    sealwaxCase?: MountCase;
  }
}
