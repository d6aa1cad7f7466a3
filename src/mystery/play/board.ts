// What a board must satisfy, apart from each object suiting its line.
import { hasBit, range } from './bits';
import { carriers, type Plan } from './evidence';

/** An errand that would have to wait for its own object. */
export const errandInLoop = (plan: Plan): number | undefined =>
  range(plan.length - 1).find((errand) => {
    const later = carriers(plan, errand);
    return plan[errand]!.some((supplier) => hasBit(later, supplier));
  });

/** An errand whose object nothing needs. */
export const idleErrand = (plan: Plan): number | undefined =>
  range(plan.length - 1).find((errand) => !plan.some((suppliers) => suppliers.includes(errand)));

/** Whether another board is as good as the plan, when errands with equal `purposes` can stand in for each other. */
export function hasRival(plan: Plan, purposes: readonly unknown[]): boolean {
  let boards = [plan];
  plan.forEach((suppliers, note) =>
    suppliers.forEach((supplier, line) => {
      const fitting = range(plan.length - 1).filter((errand) => purposes[errand] === purposes[supplier]);
      if (fitting.length === 1) return;
      boards = boards.flatMap((board) =>
        fitting.map((from) => board.with(note, board[note]!.with(line, from))),
      );
    }),
  );
  return boards.filter((board) => (idleErrand(board) ?? errandInLoop(board)) === undefined).length > 1;
}
