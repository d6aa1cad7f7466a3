// Two errands that serve the same purpose make the board more than a matching of lines to objects. The player has
// to see that one of the two was fetched too late for one of the lines.
import type { Random } from '../grammar';
import { bit, members } from './play/bits';
import { hasRival } from './play/board';
import { carriers, type Plan } from './play/evidence';

/** The second errand comes later in the plan than the first. */
export type Twins = [number, number];

/** Up to `most` pairs, with which the board still has one answer. The weapon has no twin. */
export function drawTwins(plan: Plan, weapon: number, most: number, random: Random): Twins[] {
  if (most === 0) return [];
  const drawn: Twins[] = [];
  let purposes = plan.map((_, note) => note);
  const pairs = plan.flatMap((_, first) =>
    members(carriers(plan, first) & ~bit(first)).map((second): Twins => [first, second]),
  );
  for (const pair of random.shuffle(pairs)) {
    const [first, second] = pair;
    const taken = [weapon, ...drawn.flat()];
    // No errand needs the very thing that it fetches.
    if (pair.some((errand) => taken.includes(errand)) || plan[second]!.includes(first)) continue;
    const alike = purposes.with(second, first);
    if (hasRival(plan, alike)) continue;
    purposes = alike;
    if (drawn.push(pair) === most) break;
  }
  return drawn;
}
