// A chapter as one player has played it: built from saved steps, grown by answers and cut by going back.
import { type Answer, type Flags, respond } from './interpreter';
import { type Step, StepIndex } from './steps';
import { type FlagValues, type Globals, type Stretch, StretchFlags, type Trace } from './stretch';
import type { Chapter, InputNode } from './types';

/** An answer, with the trace of the stretch that it led to. `stays` marks one that only drew a message. */
export type SavedStep = Step & Trace & { stays?: boolean };

/** Steps that an edit has put out of reach since the stretch at index `since`. They apply when play meets them. */
export interface Waiting {
  since: number;
  steps: SavedStep[];
}

/** What is saved of a transcript. */
export interface Run {
  opening: Trace;
  steps: SavedStep[];
  waiting?: Waiting;
  /** The id of the node that the author chose to play from. */
  from?: string;
}

export interface Transcript {
  chapter: Chapter;
  index: StepIndex;
  stretches: readonly Stretch[];
  waiting?: Waiting;
  from?: string;
}

/** A new transcript, and what reaching it does to the whole game. */
export interface Turn {
  transcript: Transcript;
  wrote: FlagValues;
  solved: boolean;
}

export function inputOf(chapter: Chapter, stretch: Stretch): InputNode | undefined {
  return stretch.stop === 'input' ? (chapter.nodes[stretch.path.at(-1)!] as InputNode) : undefined;
}

class Draft {
  private readonly stretches: Stretch[];
  private readonly wrote = new Map<string, boolean>();
  private solved = false;

  /** Starts from the first `keep` stretches of a transcript. */
  constructor(
    private readonly base: Transcript,
    keep: number,
    private readonly globals: Globals,
  ) {
    this.stretches = base.stretches.slice(0, keep);
  }

  flags(locals: bigint, recorded?: Trace): StretchFlags {
    const read = new Map(recorded?.read);
    const lookUp: Globals = (key) => read.get(key) ?? this.wrote.get(key) ?? this.globals(key);
    return new StretchFlags(this.base.chapter, locals, lookUp);
  }

  add(stretch: Stretch, recorded?: Trace): void {
    // A write that was made when this was first played is not made again: the flag may have moved on since.
    const already = new Map(recorded?.wrote);
    for (const [key, value] of stretch.trace.wrote ?? []) {
      if (already.get(key) !== value) this.wrote.set(key, value);
    }
    this.solved ||= stretch.path.some((at) => this.base.chapter.nodes[at]!.type === 'set-completed-flag');
    this.stretches.push(stretch);
  }

  /** Answers the last input, live or from a saved step. Changes nothing unless it returns true. */
  answer(input: InputNode, answer: Answer, saved?: SavedStep): boolean {
    const last = this.stretches.at(-1)!;
    const flags = this.flags(last.locals, saved);
    const today = this.flags(last.locals);
    // A saved option was on offer when it was chosen, whatever the global flags say now.
    const shownBy = 'options' in input && 'option' in answer && input.options[answer.option]?.showFlag;
    const atInput: Flags = {
      get: (flag) => (saved && flag.type === 'global' ? flag === shownBy : today.get(flag)),
      set: (flag, value) => flags.set(flag, value),
    };
    const action = respond(input, answer, atInput);
    if (!action) return false;
    const next = action.type === 'goto' ? flags.walk(action.goto, saved?.forced) : undefined;
    if (saved && (next ? next.stop === 'penalty' : !saved.stays)) return false;
    const step = this.base.index.describe(input, answer);
    const reply = action.type === 'message' ? action.message : undefined;
    this.stretches[this.stretches.length - 1] = { ...last, answered: { answer, step, reply } };
    if (next) this.add(next, saved);
    return true;
  }

  /** Applies every saved step that still fits, in order where it can, and leaves the others waiting. */
  finish(steps: SavedStep[] = [], since = Infinity): Turn {
    const used = new Set<number>();
    let cursor = 0;
    for (;;) {
      const last = this.stretches.at(-1)!;
      const input = inputOf(this.base.chapter, last);
      if (!input || last.answered) break;
      const standing = this.stretches.length - 1;
      const applies = (at: number): boolean => {
        const answer = !used.has(at) && this.base.index.recognise(steps[at]!, input);
        return !!answer && this.answer(input, answer, steps[at]);
      };
      let skipped = 0;
      while (skipped < steps.length && !applies((cursor + skipped) % steps.length)) skipped++;
      if (skipped) since = Math.min(since, standing);
      if (skipped === steps.length) break;
      cursor = (cursor + skipped) % steps.length;
      used.add(cursor++);
    }
    const left = steps.filter((step, at) => !used.has(at) && !step.stays);
    const waiting = left.length
      ? { since: Math.min(since, this.stretches.length - 1), steps: left }
      : undefined;
    const transcript = { ...this.base, stretches: this.stretches, waiting };
    return { transcript, wrote: [...this.wrote], solved: this.solved };
  }

  /** Ends a live turn at stretch `index`. Going back past the place where steps began to wait gives them up. */
  finishAt(index: number): Turn {
    const { waiting } = this.base;
    return waiting && index >= waiting.since ? this.finish(waiting.steps, waiting.since) : this.finish();
  }
}

/** Opens a chapter, afresh or as a saved run left it. No saved step leads into a penalty. */
export function replay(chapter: Chapter, run: Run | undefined, globals: Globals): Turn {
  const draft = new Draft(
    { chapter, index: new StepIndex(chapter), stretches: [], from: run?.from },
    0,
    globals,
  );
  const from = chapter.nodes.findIndex(({ id }) => id === run?.from);
  const opening = draft.flags(0n, run?.opening).walk(from < 0 ? chapter.start : from, run?.opening.forced);
  draft.add(opening, run?.opening);
  return draft.finish(run?.steps.concat(run.waiting?.steps ?? []), run?.waiting?.since);
}

/** Answers the input that ends stretch `index`, cutting what came after. Undefined when nothing happens. */
export function answerAt(
  transcript: Transcript,
  index: number,
  answer: Answer,
  globals: Globals,
): Turn | undefined {
  const stretch = transcript.stretches[index];
  const input = stretch && inputOf(transcript.chapter, stretch);
  const draft = new Draft(transcript, index + 1, globals);
  return input && draft.answer(input, answer) ? draft.finishAt(index) : undefined;
}

/** Plays stretch `index` again under today's global flags, cutting what came after. */
export function readOn(transcript: Transcript, index: number, globals: Globals): Turn {
  const { path, localsBefore } = transcript.stretches[index]!;
  const draft = new Draft(transcript, index, globals);
  const flags = draft.flags(localsBefore);
  // The answer that led here is not given again, but replay will repeat its write.
  const before = transcript.stretches[index - 1];
  const input = before && inputOf(transcript.chapter, before);
  const spent = input && 'options' in input && input.options[before.answered!.step.index]!.oneUseFlag;
  if (spent && spent.type === 'global') flags.set(spent, true);
  draft.add(flags.walk(path[0]!));
  return draft.finishAt(index);
}

/** The stretches that would run differently because a global flag has been changed from outside this transcript. */
export function outdatedStretches({ chapter, stretches }: Transcript, globals: Globals): Set<number> {
  const outdated = new Set<number>();
  const ownDoing = new Map<string, boolean>();
  for (let index = stretches.length - 1; index >= 0; index--) {
    const { path, stop, localsBefore, trace } = stretches[index]!;
    for (const [key, value] of trace.wrote ?? []) if (!ownDoing.has(key)) ownDoing.set(key, value);
    const changed = (key: string): boolean => ownDoing.get(key) !== globals(key);
    if (!trace.read?.some(([key, value]) => value !== globals(key) && changed(key))) continue;
    const read = new Map(trace.read);
    const lookUp: Globals = (key) => (changed(key) ? globals(key) : (read.get(key) ?? globals(key)));
    const now = new StretchFlags(chapter, localsBefore, lookUp).walk(path[0]!);
    if (now.stop !== stop || String(now.path) !== String(path)) outdated.add(index);
  }
  return outdated;
}

export function runOf({ stretches, waiting, from }: Transcript): Run {
  const steps = stretches.flatMap(({ answered }, index) =>
    answered ? [{ ...answered.step, ...(stretches[index + 1]?.trace ?? { stays: true }) }] : [],
  );
  return { opening: stretches[0]!.trace, steps, waiting, from };
}
