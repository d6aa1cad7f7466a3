// Lays the plan out in rows. A thread that skips a row gets a lane of its own there, so none runs behind a note.
import { type Case, planRows } from '../../../mystery/play';

export interface Slot {
  note: number;
  /** The note's thread only passes through this row. */
  isLane: boolean;
  /** The slots of the next row that it leads to. */
  below: Slot[];
  /** Its centre and width, as parts of the whole width. */
  x: number;
  width: number;
}

const LANE_WIDTH = 0.18;
const SWEEPS = 4;

const weight = ({ isLane }: Slot): number => (isLane ? LANE_WIDTH : 1);
const weightOf = (row: Slot[]): number => row.reduce((sum, slot) => sum + weight(slot), 0);

export const usersOf = ({ notes }: Case, note: number): number[] =>
  [...notes.keys()].filter((user) => notes[user]!.needs.some(({ from }) => from === note));

function slotsOf(mystery: Case): Slot[][] {
  const slot = (note: number, isLane: boolean): Slot => ({ note, isLane, below: [], x: 0, width: 0 });
  const rows = planRows(mystery).map((row) => row.map((note) => slot(note, false)));
  rows.forEach((row, at) => {
    const [next = [], ...later] = rows.slice(at + 1);
    for (const each of row) {
      const users = usersOf(mystery, each.note);
      each.below = next.filter(({ note, isLane }) => !isLane && users.includes(note));
      if (!later.flat().some(({ note }) => users.includes(note))) continue;
      next.push(slot(each.note, true));
      each.below.push(next.at(-1)!);
    }
  });
  return rows;
}

/** `columns` is the width of the widest row, in notes. */
export function layOutPlan(mystery: Case): { rows: Slot[][]; columns: number } {
  const rows = slotsOf(mystery);
  const columns = Math.max(...rows.map(weightOf));
  const spread = (row: Slot[]): void => {
    const gap = (columns - weightOf(row)) / (row.length + 1);
    let edge = gap;
    for (const slot of row) {
      Object.assign(slot, { x: (edge + weight(slot) / 2) / columns, width: weight(slot) / columns });
      edge += weight(slot) + gap;
    }
  };
  // Sorting each row by where its neighbours are, down and then up, undoes most crossings.
  const settle = (row: Slot[], neighbours: (slot: Slot) => Slot[]): void => {
    const pull = (slot: Slot): number =>
      neighbours(slot).reduce((sum, { x }) => sum + x, 0) / neighbours(slot).length || slot.x;
    spread(row.sort((a, b) => pull(a) - pull(b)));
  };
  rows.forEach(spread);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const row of rows) settle(row, (slot) => rows.flat().filter(({ below }) => below.includes(slot)));
    for (const row of rows.toReversed()) settle(row, ({ below }) => below);
  }
  return { rows, columns };
}
