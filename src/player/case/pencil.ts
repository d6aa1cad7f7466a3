// The player's own marks. They are free, and never judged.
import {
  type Board,
  type Case,
  type Claim,
  type State,
  confessedOwner,
  held,
  isBroken,
} from '../../mystery/play';

export type Mark = 'blank' | 'no' | 'yes';

export interface Pencil {
  /** Squares of the grid, by `squareName`. */
  grid: Record<string, Mark>;
  /** Finds that the player is done with. */
  used: number[];
  board: Board;
  /** Suspects ruled out as the killer. */
  cleared: number[];
}

export const squareName = (secret: number, person: number): string => `${secret},${person}`;

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const numbersOf = (value: unknown): number[] => listOf(value).filter((each) => typeof each === 'number');

/** Keeps what makes sense of a stored value, which may have been imported. */
export function readPencil(mystery: Case, stored: unknown): Pencil {
  const { grid, used, board, cleared } = (stored ?? {}) as Record<string, unknown>;
  const marks = Object.entries(grid ?? {}).filter(([, mark]) => mark === 'no' || mark === 'yes');
  return {
    grid: Object.fromEntries(marks),
    used: numbersOf(used),
    cleared: numbersOf(cleared),
    board: mystery.notes.map(({ needs }, note) =>
      needs.map((_, line) => {
        const from = listOf(listOf(board)[note])[line];
        return typeof from === 'number' && mystery.suspects[from] ? from : null;
      }),
    ),
  };
}

export const toggled = (list: number[], item: number): number[] =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

export interface Square {
  mark: Mark;
  /** `ink` is settled by a confession, and `implied` by a match elsewhere in its row or column. */
  by: 'pencil' | 'implied' | 'ink';
}

/** The grid as it is shown: a row for each secret, and a column for each person. */
export function squaresOf(mystery: Case, state: State, { grid }: Pencil): Square[][] {
  const all = [...mystery.secrets.keys()];
  const written = all.map((secret) => {
    const owner = confessedOwner(mystery, state, secret);
    return all.map((person): Square => {
      if (owner !== undefined || isBroken(state, person))
        return { mark: owner === person ? 'yes' : 'no', by: 'ink' };
      return { mark: grid[squareName(secret, person)] ?? 'blank', by: 'pencil' };
    });
  });
  return written.map((row, secret) =>
    row.map((square, person) => {
      const isTaken = all.some((at) => row[at]!.mark === 'yes' || written[at]![person]!.mark === 'yes');
      return square.mark === 'blank' && isTaken ? { mark: 'no', by: 'implied' } : written[secret]![person]!;
    }),
  );
}

export interface Match {
  suspect: number;
  secret: number;
  hasProof: boolean;
}

/** The silent suspects whom the player's marks tie to one secret: by a tick, or as the last square left. */
export function matchesOf(mystery: Case, state: State, pencil: Pencil): Match[] {
  const squares = squaresOf(mystery, state, pencil);
  const proofs = held(mystery, state, 'proof');
  const isLast = (line: Square[]): boolean => line.filter(({ mark }) => mark !== 'no').length === 1;
  return squares.flatMap((row, secret) =>
    [...mystery.suspects.keys()].flatMap((suspect) => {
      const { mark, by } = row[suspect]!;
      if (by === 'ink' || mark === 'no') return [];
      if (mark !== 'yes' && !isLast(row) && !isLast(squares.map((each) => each[suspect]!))) return [];
      return { suspect, secret, hasProof: proofs.some((proof) => proof.secret === secret) };
    }),
  );
}

/** Whether confessions have settled everyone that a clue could speak of. */
export function isSpent(mystery: Case, state: State, claim: Claim): boolean {
  const isConfessed = (secret: number): boolean => confessedOwner(mystery, state, secret) !== undefined;
  switch (claim.kind) {
    case 'exclusion':
      return isConfessed(claim.secret) || isBroken(state, claim.person);
    case 'eitherSecret':
    case 'category':
      return isBroken(state, claim.person);
    case 'count':
      return mystery.secrets.every(
        ({ category }, secret) => category !== claim.category || isConfessed(secret),
      );
    default:
      return 'secret' in claim ? isConfessed(claim.secret) : claim.secrets.every(isConfessed);
  }
}
