// The checks that need only the locks and keys, as if the player knew whose secret was whose.
import type { Budget } from '../budget';
import type { Unfairness } from '../errors';
import { bit, firstBits, hasBit, maskWhere, range } from '../play/bits';
import type { Place } from '../play/case';
import { isOpen, type Layout, type Opened, proved, withinReach } from '../play/reach';

type Find = Layout['finds'][number];

export const placeName = ([kind, index]: Place): string => `${kind} ${index + 1}`;

/** All that is open before each round of confrontations, and after the last. `secrets` are the suspects'. */
export function rounds(layout: Layout, secrets: readonly number[]): Opened[] {
  const found = [withinReach(layout, 0)];
  for (;;) {
    const opened = found.at(-1)!;
    const proofs = proved(layout, opened);
    const broken = maskWhere(secrets, (secret) => hasBit(proofs, secret));
    if (broken === opened.suspect) return found;
    found.push(withinReach(layout, broken));
  }
}

/** The lock that a find opens. */
function lockOf(find: Find, secrets: readonly number[]): Place | undefined {
  if (find.kind === 'key') return ['room', find.room];
  if (find.kind === 'wheel') return ['box', find.box];
  return find.kind === 'proof' && secrets.includes(find.secret)
    ? ['suspect', secrets.indexOf(find.secret)]
    : undefined;
}

export function* checkLocks(layout: Layout, secrets: readonly number[]): Generator<Unfairness> {
  const locks = [
    ...layout.rooms.flatMap(({ locked }, room): Place[] => (locked ? [['room', room]] : [])),
    ...layout.finds.flatMap((find): Place[] => (find.kind === 'box' ? [['box', find.box]] : [])),
    ...secrets.map((_, suspect): Place => ['suspect', suspect]),
  ];
  const keys = layout.finds.flatMap((find) => {
    const lock = lockOf(find, secrets);
    return lock ? [{ find, lock: placeName(lock) }] : [];
  });
  for (const lock of locks.map(placeName)) {
    const count = keys.filter((key) => key.lock === lock).length;
    if (count !== 1)
      yield { criterion: 'Coherence', counterexample: `${count} things open ${lock}, and one should.` };
  }
  for (const { lock } of keys) {
    if (!locks.some((place) => placeName(place) === lock)) {
      yield { criterion: 'Coherence', counterexample: `There is a key to ${lock}, which has no lock.` };
    }
  }

  // A lock opens only after its key is held, so any key that is ever reached is reached without its own lock.
  const everything = rounds(layout, secrets).at(-1)!;
  const lost = keys.filter(({ find }) => !isOpen(everything, find.at));
  const keptIn = new Map<string | undefined, string>(
    lost.map(({ find, lock }) => [lock, placeName(find.at)]),
  );
  const isInCircle = ({ lock }: { lock: string }): number => {
    let place = keptIn.get(lock);
    for (let hops = 0; hops < lost.length && place !== lock; hops++) place = keptIn.get(place);
    return Number(place === lock);
  };
  // Keys that are behind their own locks come first: they are the cause, and the others follow from them.
  for (const { find, lock } of lost.toSorted((a, b) => isInCircle(b) - isInCircle(a))) {
    const counterexample = `The ${find.kind} that opens ${lock} is in ${placeName(find.at)}, which cannot be reached while ${lock} is shut.`;
    yield { criterion: 'F1', counterexample };
  }
  for (const room of range(layout.rooms.length)) {
    if (!(everything.room & bit(room)))
      yield { criterion: 'F2', counterexample: `Room ${room + 1} can never be entered.` };
  }
  for (const { kind, at } of layout.finds) {
    if (!isOpen(everything, at)) {
      yield { criterion: 'F2', counterexample: `The ${kind} in ${placeName(at)} can never be reached.` };
    }
  }
  const proofs = layout.finds.filter(({ kind }) => kind === 'proof').length;
  if (proofs !== secrets.length + 1 || proved(layout, everything) !== firstBits(proofs)) {
    yield {
      criterion: 'Coherence',
      counterexample: `The ${secrets.length + 1} secrets do not each have one proof in reach.`,
    };
  }
}

export type Counts = Omit<Budget, 'difficulty'>;

export function countsOf(layout: Layout, secrets: readonly number[]): Counts {
  const count = (kind: Find['kind']): number => layout.finds.filter((find) => find.kind === kind).length;
  return {
    suspects: secrets.length,
    rooms: layout.rooms.length,
    depth: rounds(layout, secrets).length - 1,
    herrings: count('herring'),
    minigames: count('box'),
    doors: layout.rooms.filter(({ locked }) => locked).length,
    witnesses: count('witness'),
  };
}

export function* checkCounts(counts: Counts, budget: Counts): Generator<Unfairness> {
  for (const name of Object.keys(counts) as (keyof Counts)[]) {
    if (counts[name] === budget[name]) continue;
    yield {
      criterion: 'Budget',
      counterexample: `"${name}" is ${budget[name]} in the budget, and ${counts[name]} in the case.`,
    };
  }
}
