// Chooses the questions that the tells answer, before anyone is guilty.
import type { Random } from '../grammar';
import { firstBits, isSingle, sizeOf } from './play/bits';
import type { Question } from './play/case';

export interface Split {
  question: Question;
  /** The suspects for whom the answer is yes. */
  yes: number;
}

const refine = (groups: number[], yes: number): number[] =>
  groups.flatMap((group) => [group & yes, group & ~yes]).filter((group) => group && !isSingle(group));

/** The groups of suspects that these answers cannot tell apart. */
export const confusable = (splits: readonly Split[], suspects: number): number[] =>
  splits.reduce((groups, { yes }) => refine(groups, yes), [firstBits(suspects)]);

export const isBalanced = ({ yes }: Split, suspects: number): boolean =>
  sizeOf(yes) >= 2 && sizeOf(yes) <= suspects - 2;

/** Whether the culprit could be named without the plan, whoever it is. */
export function bypassesPlan(splits: readonly Split[], suspects: number): boolean {
  const others = splits.filter(({ question }) => question[0] !== 'mark');
  return confusable(others, suspects).length === 0;
}

/** At most `count` questions, with at least `marks` marks, that give each suspect a different pattern of answers. */
export function chooseTells(
  all: Split[],
  suspects: number,
  { count, marks }: { count: number; marks: number },
  random: Random,
): Question[] | undefined {
  const usable = random.shuffle(all.filter((split) => isBalanced(split, suspects)));
  const candidates = (['mark', 'category', 'trait'] as const).flatMap((kind) =>
    usable.filter(({ question }) => question[0] === kind),
  );
  function extend(chosen: Split[], groups: number[], from: number): Split[] | undefined {
    if (groups.length === 0) return bypassesPlan(chosen, suspects) ? undefined : chosen;
    const mostSeparable = 1 << (count - chosen.length);
    // Traits come last, so stopping after one allows no second.
    if (groups.some((group) => sizeOf(group) > mostSeparable) || chosen.at(-1)?.question[0] === 'trait')
      return undefined;
    for (let next = from; next < candidates.length; next++) {
      if (chosen.length < marks && candidates[next]!.question[0] !== 'mark') break;
      const found = extend([...chosen, candidates[next]!], refine(groups, candidates[next]!.yes), next + 1);
      if (found) return found;
    }
    return undefined;
  }
  const chosen = extend([], [firstBits(suspects)], 0);
  return chosen && random.shuffle(chosen).map(({ question }) => question);
}
