// Plays a few chapters from a new game with the player's own transcripts, so that it assumes nothing.
import type { CompiledCase } from '../compile/types';
import type { Globals, Stretch } from '../story/stretch';
import {
  type Transcript,
  type Turn,
  answerAt,
  inputOf,
  outdatedStretches,
  readOn,
  replay,
} from '../story/transcript';
import { bitsOf } from './flags';
import type { Machine, Site, Visit, Way } from './machine';
import { type World, Worlds } from './rehearsal';
import { Budget, search } from './search';
import { type Findings, type Verdict, addLoop, addPlay } from './survey';

/** A transcript gives up on an endless loop only after thousands of nodes. */
const MOVES_IN_A_LOOP = 200;

interface OpenChapter {
  transcript: Transcript;
  /** The same for transcripts that end alike and hold the same stretches, however often. */
  key: string;
  /** The name of its last stretch. */
  place: string;
}

/** All that a save holds. */
interface State {
  world: World;
  open: (OpenChapter | undefined)[];
  /** For each flag that cases set, how many of them are still to be solved. A case sets its flag once. */
  unsolved: Map<string, number>;
}

/** Searches only as far as the questions put to it require. */
export class Playthrough {
  private readonly findings: Findings = { plays: new Map(), loops: new Map() };
  private readonly worlds = new Worlds();
  private readonly novel: State[] = [];
  private readonly familiar: State[] = [];
  private readonly sights = new Set<string>();
  private readonly seen = new Set<string>();
  /** False once a move has been left out or two saves taken for one. Finding nothing then proves nothing. */
  private isComplete = true;

  /** Questions are about the first of the `machines`. The others, and the `cases`, set the flags that it needs. */
  constructor(
    private readonly machines: Machine[],
    cases: CompiledCase[],
    private readonly budget: Budget,
  ) {
    const unsolved = new Map<string, number>();
    for (const { setsFlag, entries } of cases)
      unsolved.set(setsFlag!, (unsolved.get(setsFlag!) ?? 0) + entries.length);
    this.add({ world: 0n, open: machines.map(() => undefined), unsolved });
  }

  decide<T extends object>(pick: (found: Findings) => T | undefined): Verdict<T> {
    while (!pick(this.findings) && !this.budget.spent) {
      const state = this.novel.shift() ?? this.familiar.shift();
      if (!state) return this.isComplete ? 'none' : 'unknown';
      this.playFrom(state);
    }
    return pick(this.findings) ?? 'unknown';
  }

  /** Most saves only combine places that have each been seen in that world. Those are tried last. */
  private add(state: State): void {
    const { world, open, unsolved } = state;
    const key = [world, ...unsolved.values(), ...open.map((each) => each?.key)].join('\n');
    if (this.seen.size === this.seen.add(key).size) return;
    const before = this.sights.size;
    open.forEach((each, at) => this.sights.add(`${world} ${at} ${each?.place}`));
    (this.sights.size > before ? this.novel : this.familiar).push(state);
  }

  private playFrom(state: State): void {
    const { worlds } = this;
    const globals: Globals = (key) => worlds.has(state.world, key);
    for (const [key, count] of state.unsolved) {
      if (count === 0 || globals(key)) continue;
      const unsolved = new Map(state.unsolved).set(key, count - 1);
      this.add({ ...state, world: worlds.put(state.world, key, true), unsolved });
    }
    this.machines.forEach((machine, at) => {
      for (const { transcript, wrote } of this.turns(machine, state.open[at]?.transcript, globals)) {
        const { stretches } = transcript;
        const { stop } = stretches.at(-1)!;
        this.budget.spend(machine, stop === 'endless' ? MOVES_IN_A_LOOP : 1 + (stretches.length >> 2));
        if (this.budget.spent) return;
        if (at === 0) this.record(machine, stretches);
        const names = stretches.map(nameOf);
        const distinct = new Set(names);
        if (distinct.size < stretches.length) this.isComplete = false;
        const place = names.at(-1)!;
        const open =
          stop === 'penalty' ? undefined : { transcript, place, key: [...distinct, place].join(' ') };
        const world = wrote.reduce((sum, [key, value]) => worlds.put(sum, key, value), state.world);
        this.add({ ...state, world, open: state.open.with(at, open) });
      }
    });
  }

  /** What a player can do in a chapter: start it afresh, answer any input in it, or take a new reading. */
  private *turns(machine: Machine, transcript: Transcript | undefined, globals: Globals): Generator<Turn> {
    if (!transcript) {
      this.budget.spend(machine, machine.nodes.length >> 2); // Opening a chapter indexes all its inputs.
      return yield replay(machine.chapter, undefined, globals);
    }
    for (const index of outdatedStretches(transcript, globals).add(0))
      yield readOn(transcript, index, globals);
    for (const [index, stretch] of transcript.stretches.entries()) {
      const input = inputOf(machine.chapter, stretch);
      if (!input) continue;
      // Typing and clicking can also draw a reply, which cuts the transcript and leads nowhere.
      if (input.type !== 'option-input') this.isComplete = false;
      for (const { answer } of machine.ways[stretch.path.at(-1)!]!) {
        const turn = answer && answerAt(transcript, index, answer, globals);
        if (turn) yield turn;
      }
    }
  }

  /** Where a transcript has reached something new, makes its moves again as visits. */
  private record(machine: Machine, stretches: readonly Stretch[]): void {
    const { plays, loops } = this.findings;
    const wayOutOf = ({ path, answered }: Stretch): Way =>
      machine.ways[path.at(-1)!]!.find(({ answer }) => answer === answered!.answer)!;
    const { path, stop } = stretches.at(-1)!;
    const sites: Site[] = [...path, ...stretches.slice(-2, -1).map(wayOutOf)];
    if (sites.every((site) => plays.has(site)) && (stop !== 'endless' || loops.size > 0)) return;

    const anyGlobals = bitsOf(machine.table.globals.flat());
    let visit: Visit = machine.opening(0n);
    for (const stretch of stretches) {
      const read = new Map(stretch.trace.read);
      const found = search(machine, {
        from: { ...visit, flags: machine.table.withGlobals(visit.flags, (key) => read.get(key)) },
        drift: 0n,
        budget: new Budget(Infinity),
        answering: false,
        forget: () => 0n,
        onVisit(each) {
          addPlay(plays, (visit = each));
          return false;
        },
      });
      for (const loop of found.loops) addLoop(loops, loop);
      if (stretch.answered)
        visit = machine.answer({ ...visit, flags: visit.flags | anyGlobals }, wayOutOf(stretch), 0n)!;
    }
  }
}

/** Everything about a stretch follows from these. The answer before it counts where it may have made a write. */
function nameOf({ path, localsBefore, trace }: Stretch, at: number, all: readonly Stretch[]): string {
  const chosen = trace.wrote && all[at - 1]?.answered!.step.index;
  return `${path[0]}/${localsBefore}/${chosen}${JSON.stringify(trace)}`;
}
