import type { Entry } from '../../dev/protocol';
import { groupBy } from '../../lists';

/**
 * Pairs the secrets of chapters that have gone with those of chapters that have come, where they are the same
 * chapter under a new code: in the same file, with the same nodes or else at the same place.
 */
export function findRenames(before: Entry[], after: Entry[]): [from: string, to: string][] {
  const missingFrom = (entries: Entry[]) => {
    const codes = new Set(entries.map(({ code }) => code));
    return ({ code }: Entry): boolean => !codes.has(code);
  };
  const gone = new Set(before.filter(missingFrom(after)));
  const come = new Set(after.filter(missingFrom(before)));
  const slots = new Map(
    [before, after]
      .flatMap((entries) => [...groupBy(entries, ({ file }) => file).values()])
      .flatMap((inFile) => inFile.map((entry, slot) => [entry, slot] as const)),
  );
  const sameSlot = (old: Entry, fresh: Entry): boolean => slots.get(old) === slots.get(fresh);
  const sameNodes = (old: Entry, fresh: Entry): boolean => !!old.outline && old.outline === fresh.outline;
  const both = (old: Entry, fresh: Entry): boolean => sameNodes(old, fresh) && sameSlot(old, fresh);

  const pairs: [string, string][] = [];
  for (const isSame of [both, sameNodes, sameSlot]) {
    for (const old of gone) {
      const fresh = [...come].find((each) => each.file === old.file && isSame(old, each));
      if (!fresh) continue;
      pairs.push([old.secret, fresh.secret]);
      gone.delete(old);
      come.delete(fresh);
    }
  }
  return pairs;
}
