import { type Case, type Move, type State, mergeMoves, replay } from '../../mystery/play';
import type { LoggedMove } from '../case-host';

function isMove(value: unknown): value is Move {
  const { kind, at } = (value ?? {}) as Partial<Move>;
  return typeof kind === 'string' && typeof at === 'number' && !Number.isNaN(new Date(at).getTime());
}

/** A log may come from an imported save, so what is not a move is passed over. */
export const stateOf = (mystery: Case, log: readonly LoggedMove[]): State =>
  replay(mystery, mergeMoves(log.map(({ move }) => move).filter(isMove)));
