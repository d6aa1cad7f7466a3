// What a board must satisfy, apart from each object suiting its line.
import { hasBit, range } from './bits';
import { carriers, type Plan } from './evidence';

/** An errand that would have to wait for its own object. */
export const errandInLoop = (plan: Plan): number | undefined =>
  range(plan.length - 1).find((errand) => {
    const later = carriers(plan, errand);
    return plan[errand]!.some((supplier) => hasBit(later, supplier));
  });

/** Errands that each wait for the next one's object, and the last for the first's. Empty if there are none. */
export function loopIn(plan: Plan): number[] {
  const start = errandInLoop(plan);
  if (start === undefined) return [];
  const later = carriers(plan, start);
  const chain: number[] = [];
  let errand = start;
  for (; !chain.includes(errand); errand = plan[errand]!.find((supplier) => hasBit(later, supplier))!)
    chain.push(errand);
  return chain.slice(chain.indexOf(errand));
}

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
