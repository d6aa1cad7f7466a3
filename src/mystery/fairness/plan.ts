import type { Unfairness } from '../errors';
import { bit, firstBits, hasBit, lowestBit, members, range } from '../play/bits';
import { errandInLoop, hasRival, idleErrand } from '../play/board';
import type { Case } from '../play/case';
import { carriers, type Plan, planOf } from '../play/evidence';

/** Over errands alone: the most of which none depends on another, and the longest chain. */
export function planShape(plan: Plan): { width: number; height: number } {
  const errands = range(plan.length - 1);
  const later = errands.map((errand) => carriers(plan, errand) & ~bit(errand));
  const related = errands.map((errand) =>
    errands.reduce(
      (mask, other) => (hasBit(later[other]!, errand) ? mask | bit(other) : mask),
      later[errand]!,
    ),
  );
  const widest = (among: number): number => {
    if (!among) return 0;
    const rest = among & (among - 1);
    return Math.max(widest(rest), 1 + widest(rest & ~related[lowestBit(among)]!));
  };
  const longest = (among: number): number =>
    Math.max(0, ...members(among).map((errand) => 1 + longest(among & later[errand]!)));
  return { width: widest(firstBits(errands.length)), height: longest(firstBits(errands.length)) };
}

export function* checkPlanShape({ width, height }: { width: number; height: number }): Generator<Unfairness> {
  if (width >= 2 && height >= 3) return;
  yield {
    criterion: 'Plan',
    counterexample: `The plan is ${width} wide and ${height} high, and should be at least 2 by 3.`,
  };
}

export function* checkPlan(mystery: Case): Generator<Unfairness> {
  const plan = planOf(mystery);
  const errands = mystery.notes.slice(0, -1);
  const fault = (counterexample: string): Unfairness => ({ criterion: 'Plan', counterexample });
  for (const [note, suppliers] of plan.entries()) {
    if (suppliers.some((supplier) => !(supplier in errands)) || new Set(suppliers).size < suppliers.length) {
      return yield fault(`Note ${note + 1} needs something that no other note supplies, or needs it twice.`);
    }
  }
  const [looped, idle] = [errandInLoop(plan), idleErrand(plan)];
  if (looped !== undefined)
    return yield fault(`Note ${looped + 1} needs something that cannot be had until its own errand is done.`);
  if (idle !== undefined) yield fault(`Nothing needs what note ${idle + 1} left.`);
  if (new Set(errands.map(({ object }) => object)).size < errands.length)
    yield fault('Two notes leave the same object.');
  if (
    hasRival(
      plan,
      errands.map(({ purpose }) => purpose),
    )
  )
    yield fault('Two notes serve the same purpose and can change places, so the board has two answers.');
  yield* checkPlanShape(planShape(plan));
}
