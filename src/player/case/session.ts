// What every screen of a case is given.
import { createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import type { Action, Case, Move, State, Term } from '../../mystery/play';
import type { CaseHost } from '../case-host';
import type { Pencil } from './pencil';

export const TABS = ['cast', 'house', 'notebook', 'board', 'accuse'] as const;
export type Tab = (typeof TABS)[number];

/** What can be laid over a screen. */
export type Overlay =
  | { kind: 'person'; person: number; secret?: number }
  | { kind: 'lock'; box: number }
  | { kind: 'line'; note: number; line: number }
  | { kind: 'accuse'; suspect: number }
  | { kind: 'hint' | 'help' | 'giveUp' };

/** A case's place in a series. */
export interface Day {
  /** The date in words. */
  label: string;
  /** Heads the share text. */
  shareTitle: string;
  showCalendar(): void;
}

export interface Session {
  mystery: Case;
  state: State;
  host: CaseHost;
  day?: Day;
  /** Stores the move, then returns it. Undefined if it cannot be made now. */
  act(action: Action): Move | undefined;
  pencil: Pencil;
  write(change: Partial<Pencil>): void;
  tab: Tab;
  go(tab: Tab): void;
  /** Whether the screen has something below the fold that must not be missed. */
  isUnread: boolean;
  setUnread(isUnread: boolean): void;
  show(overlay?: Overlay): void;
  showTerm(term?: Term): void;
}

export const SessionContext = createContext<Session>(undefined!);
export const useSession = (): Session => useContext(SessionContext);

/** Draws the calling component again whenever the save changes, in this tab or another. */
export function useSave(host: CaseHost): void {
  const [, redraw] = useState({});
  useLayoutEffect(() => host.subscribe(() => redraw({})), [host]);
}
