// How a case went, in terms that name nobody.
import type { Case, Move, State } from '../../mystery/play';
import { type Phrase, say } from './say';

export const VERDICTS = ['begun', 'solved', 'unscored', 'givenUp'] as const;

export interface Result {
  verdict: (typeof VERDICTS)[number];
  /** A sign for each confrontation, hint and accusation, in order. */
  shape: string;
  moves: number;
  par: number;
  strikes: number;
  wrongAccusations: number;
  hints: number;
  reread: boolean;
  seconds: number;
}

/** A longer wait between two moves is a break, and counts as this much. */
const LONGEST_THOUGHT_MS = 10 * 60_000;

function signOf({ kind, failed }: Move): string {
  if (kind === 'confront') return failed ? '🟥' : '🟩';
  if (kind === 'accuse') return failed ? '❌' : '🔎';
  return kind === 'hint' ? '💡' : '';
}

export function resultOf({ par }: Case, state: State): Result {
  const { history, outcome = 'begun', moves, strikes } = state;
  const waits = history
    .slice(1)
    .map(({ at }, before) => Math.min(at - history[before]!.at, LONGEST_THOUGHT_MS));
  return {
    verdict: outcome === 'solved' && !state.scored ? 'unscored' : outcome,
    shape: history.map(signOf).join(''),
    moves,
    par,
    strikes,
    wrongAccusations: state.wronglyAccused.length,
    hints: history.filter(({ kind }) => kind === 'hint').length,
    reread: history.some(({ kind }) => kind === 'reread'),
    seconds: Math.round(waits.reduce((sum, wait) => sum + wait, 0) / 1000),
  };
}

export const verdictName = ({ verdict }: Pick<Result, 'verdict'>): Phrase =>
  verdict === 'begun' ? 'day.begun' : `end.${verdict}`;

export const clockTime = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export function shareText(title: string, result: Result): string {
  const { shape, moves, par, seconds, reread } = result;
  return [
    title,
    `${shape} ${say(verdictName(result))}`.trim(),
    say('share.figures', { moves, par, time: clockTime(seconds) }),
    say(reread ? 'share.reread' : 'share.readOnce'),
  ].join('\n');
}
