import type { Run } from '../../story/transcript';
import type { LoggedMove } from '../case-host';
import { type Save, type Stamped, after, emptySave } from './types';

function join<T>(
  ours: ReadonlyMap<string, T>,
  theirs: ReadonlyMap<string, T>,
  settle: (ours: T, theirs: T) => T,
): Map<string, T> {
  const joined = new Map(theirs);
  for (const [key, value] of ours) joined.set(key, theirs.has(key) ? settle(value, theirs.get(key)!) : value);
  return joined;
}

/** Every tab picks the same one. Of two equal entries ours is kept, so that nothing is drawn again. */
function later<T>(ours: Stamped<T>, theirs: Stamped<T>): Stamped<T> {
  const lead = ours.at - theirs.at || (JSON.stringify(ours) >= JSON.stringify(theirs) ? 1 : -1);
  return lead > 0 ? ours : theirs;
}

function union(ours: readonly LoggedMove[], theirs: readonly LoggedMove[]): readonly LoggedMove[] {
  const moves = new Map([...ours, ...theirs].map((move) => [JSON.stringify(move), move]));
  if (moves.size === ours.length) return ours;
  return [...moves].sort(([a, x], [b, y]) => x.at - y.at || (a < b ? -1 : 1)).map(([, move]) => move);
}

/** Joins this tab's save with the one in storage. Starting over in either tab wins over what came before. */
export function mergeTabs(ours: Save, theirs: Save): Save {
  const era = Math.max(ours.era, theirs.era);
  const [a, b] = [ours, theirs].map((save) => (save.era === era ? save : emptySave(save.game))) as [
    Save,
    Save,
  ];
  return {
    ...ours,
    era,
    solved: a.solved || b.solved,
    opened: join(a.opened, b.opened, later),
    runs: join(a.runs, b.runs, later),
    flags: join(a.flags, b.flags, later),
    hints: join(a.hints, b.hints, later),
    penalties: join(ours.penalties, theirs.penalties, later),
    notes: join(a.notes, b.notes, later),
    logs: join(a.logs, b.logs, union),
  };
}

/** The longest path comes first. One that is only the beginning of another is dropped. */
function joinRuns(runs: Run[]): Run[] {
  const routes = runs.map((run) => {
    const steps = run.steps.concat(run.waiting?.steps ?? []).filter((step) => !step.stays);
    const route = steps.map(({ node, label, text }) => JSON.stringify([node, label, text])).join('');
    return { run, route, length: steps.length };
  });
  const kept: typeof routes = [];
  for (const candidate of routes.sort((a, b) => b.length - a.length)) {
    if (!kept.some(({ route }) => route.startsWith(candidate.route))) kept.push(candidate);
  }
  return kept.map(({ run }) => run);
}

/** Adds an imported save. Here more progress beats a later time, since the two were played apart. */
export function mergeImport(ours: Save, theirs: Save): Save {
  const keeping =
    <T>(pick: (ours: T, theirs: T) => T) =>
    (a: Stamped<T>, b: Stamped<T>): Stamped<T> => ({ at: after(a.at), value: pick(a.value, b.value) });
  return {
    ...mergeTabs(ours, { ...theirs, era: ours.era }),
    runs: join(
      ours.runs,
      theirs.runs,
      keeping((a, b) => joinRuns([...a, ...b])),
    ),
    hints: join(ours.hints, theirs.hints, keeping<number>(Math.max)),
    penalties: join(
      ours.penalties,
      theirs.penalties,
      keeping((a, b) => (b.until > a.until ? b : a)),
    ),
  };
}
