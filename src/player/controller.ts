// What the player hands to the author's studio. Elements of the transcript carry `data-node`, their node's id.
import type { Flag } from '../story/types';

export interface Place {
  /** Opens the chapter or case on show (base64). */
  secret: string;
  /** The id of the node where play stands. A case has none. */
  node?: string;
  /** The ids of all nodes passed on the way, in order, ending with `node`. */
  path: string[];
}

export interface Controller {
  /**
   * Reloads the contents and reopens what is on show, with the same choices and scroll.
   * @param renamed the old and new secrets of chapters whose codes have changed, whose progress then follows
   */
  refresh(renamed?: [from: string, to: string][]): Promise<void>;
  /** Opens a chapter or case without its code, unless it is on show. Calls of this and `refresh` take turns. */
  open(secret: string): Promise<void>;
  /** Starts the chapter on show afresh at the node with this id. */
  playFrom(node: string): void;
  /** Undefined on the code screen. */
  place(): Place | undefined;
  /** A local flag is read where play stands. */
  getFlag(flag: Flag): boolean;
  /** A local flag is set where play stands, until the player goes back past that point. */
  setFlag(flag: Flag, value: boolean): void;
  hasPenalty(): boolean;
  skipPenalty(): void;
  /** Calls back whenever the screen or the save changes. Returns a function that stops it. */
  subscribe(listener: () => void): () => void;
}

declare global {
  interface Window {
    /** Defined by the studio's script, which loads before the player's. */
    sealwaxStudio?: (controller: Controller) => void;
  }
}
