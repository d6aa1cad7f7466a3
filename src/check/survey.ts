// Decides what can be reached in one chapter, given the values that its global flags may take.
import { type Literal, bitsOf } from './flags';
import { type Machine, type Site, type Visit, follow, sitesOf, startAt, trailOf } from './machine';
import { Budget, type Loop, search, upperBound } from './search';

/** In moves. A chapter's bounds grow with its size, so that a long plain one is always decided. */
const BOUNDS = {
  everyState: (size: number): number => 10_000 + 8 * size,
  oneGoal: (size: number): number => 60_000 + 20 * size,
  chapter: (size: number): number => 600_000 + 200 * size,
  flagsKeptApart: 6,
};

export interface Findings {
  /** A play to each site that was reached. */
  plays: Map<Site, Visit>;
  /** By the lowest of their nodes. */
  loops: Map<number, Loop>;
}

/** What a search looked for, or that there is none, or that it reached its bound. */
export type Verdict<Found> = Found | 'none' | 'unknown';

export interface Survey extends Findings {
  /** The sites that were neither reached nor ruled out. Any site in neither list is proved out of reach. */
  undecided: Set<Site>;
  loopsDecided: boolean;
  /** The sites whose plays are known to have the fewest answers. */
  shortest: Set<Site>;
}

/** Keeps the first play to each site. Returns whether this one reached anything new. */
export function addPlay(plays: Map<Site, Visit>, visit: Visit): boolean {
  const before = plays.size;
  for (const site of sitesOf(visit)) if (!plays.has(site)) plays.set(site, visit);
  return plays.size > before;
}

export function addLoop(loops: Map<number, Loop>, loop: Loop): void {
  const lowest = loop.nodes.reduce((a, b) => Math.min(a, b));
  if (!loops.has(lowest)) loops.set(lowest, loop);
}

type Lessons = Map<Literal['flag'], Literal>;

export function surveyChapter(machine: Machine, drift: bigint): Survey {
  const opening = machine.opening(drift);
  const plays = new Map<Site, Visit>();
  const loops = new Map<number, Loop>();

  /** The sites that links lead to from those given, by way of none but those allowed. */
  function linkedFrom(starts: Iterable<Site>, allowed: (site: Site) => boolean): Set<Site> {
    const linked = new Set(starts);
    for (const site of linked) {
      const exits = typeof site === 'number' ? machine.exits[site]! : [];
      const next = typeof site === 'number' ? exits.map(({ way, node }) => way ?? node) : [site.goto];
      for (const each of next) if (allowed(each)) linked.add(each);
    }
    return linked;
  }

  const record = (visit: Visit): boolean => addPlay(plays, visit);

  // First every state, nearest first. That settles all but chapters in which many flags matter at once.
  let possible = linkedFrom([opening.node], () => true);
  const size = possible.size;
  const mayLoop = [...machine.mayLoop].some((node) => possible.has(node));
  const first = search(machine, {
    from: opening,
    drift,
    budget: new Budget(BOUNDS.everyState(size)),
    forget: (node) => machine.deadAt(node),
    onVisit: (visit) => record(visit) && plays.size === size && !mayLoop,
  });
  for (const loop of first.loops) addLoop(loops, loop);
  const shortest = new Set(plays.keys());
  if (first.exhausted) return { plays, undecided: new Set(), loops, loopsDecided: true, shortest };

  const budget = new Budget(BOUNDS.chapter(size));
  const share = (): Budget => new Budget(BOUNDS.oneGoal(size), budget);
  const narrowTo = (sites: Set<Site>): void => {
    possible = new Set([...possible].filter((site) => sites.has(site)));
  };

  /** Plays on from these visits for as long as each move reaches something new. */
  function sweep(visits: Visit[]): void {
    for (const visit of visits) {
      budget.spend(machine, machine.exits[visit.node]!.length);
      for (const move of machine.moves(visit, drift)) {
        const isNewNode = !plays.has(move.node);
        if (record(move) && isNewNode) visits.push(move);
      }
    }
  }

  /**
   * Looks for a play while tracking only the flags in `lessons`, and tries what it finds with all the flags.
   * Each flag that trips it up is tracked from then on. If even this freer search finds none, there is none.
   */
  function pursue(goal: Site | 'loop', from: Visit, lessons: Lessons): Verdict<Loop | Visit> {
    const allowance = share();
    for (;;) {
      const tracked = lessons.size;
      const untracked = machine.table.unknown ^ bitsOf(lessons.values());
      const met = new Set<Site>();
      let found: Visit | undefined;
      const outcome = search(machine, {
        from: startAt(from.node, from.flags),
        drift,
        budget: allowance,
        forget: (node) => untracked | machine.deadAt(node),
        wanted: lessons,
        onVisit(visit) {
          if (from === opening) for (const site of sitesOf(visit)) met.add(site);
          if (visit.node === goal || visit.way === goal) found = visit;
          return found !== undefined;
        },
      });
      const loop = goal === 'loop' ? outcome.loops[0] : undefined;
      if (outcome.exhausted && from === opening) narrowTo(met);
      found ??= loop?.last;
      if (!found) return outcome.exhausted ? 'none' : 'unknown';
      const { last, unmet } = follow(from, trailOf(found).slice(1), drift);
      if (unmet.length === 0) return loop ? { ...loop, last } : last;
      for (const literal of unmet) lessons.set(literal.flag, literal);
      if (lessons.size === tracked) return 'unknown';
    }
  }

  const lastInput = (visit: Visit): Visit => {
    let input = visit;
    while (input.from && !machine.waits(input)) input = input.from;
    return input;
  };

  /** Decides a move that is barred where play first met it. */
  function force(exit: Visit, barredAt: Visit): void {
    const goal = exit.way ?? exit.node;
    const lessons: Lessons = new Map(exit.read.map((literal) => [literal.flag, literal]));
    // Carrying on from the last input is cheap, and usually works.
    let found = pursue(goal, lastInput(barredAt), lessons);
    if (typeof found === 'string') {
      const apart = bitsOf([...lessons.values()].slice(0, BOUNDS.flagsKeptApart));
      narrowTo(upperBound(machine, drift, apart, share()) ?? possible);
      if (possible.has(goal)) found = pursue(goal, opening, lessons);
    }
    if (typeof found === 'string' || 'last' in found) return;
    const fresh = trailOf(found, lastInput(barredAt)).filter(record);
    sweep([...fresh, lastInput(found.from!)]);
  }

  const nodePlays = (): Visit[] =>
    [...plays].flatMap(([site, visit]) => (site === visit.node ? [visit] : []));
  if (plays.size < size) sweep(nodePlays());
  for (const [site, visit] of plays) {
    for (const exit of typeof site === 'number' ? machine.exits[site]! : []) {
      const goal = exit.way ?? exit.node;
      if (!plays.has(goal) && possible.has(goal) && !budget.spent) force(exit, visit);
    }
  }

  let loopsDecided = !mayLoop || loops.size > 0;
  if (!loopsDecided) {
    const found = pursue('loop', opening, new Map());
    if (typeof found !== 'string' && 'last' in found) addLoop(loops, found);
    loopsDecided = found !== 'unknown';
  }
  const open = [...linkedFrom(plays.keys(), (site) => possible.has(site))].filter((site) => !plays.has(site));
  return { plays, undecided: new Set(open), loops, loopsDecided, shortest };
}
