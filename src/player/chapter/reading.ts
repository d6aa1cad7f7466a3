import type { Answer } from '../../story/interpreter';
import { fingerprint } from '../../story/steps';
import { type Globals, StretchFlags } from '../../story/stretch';
import {
  type Run,
  type Transcript,
  type Turn,
  answerAt,
  readOn,
  replay,
  runOf,
} from '../../story/transcript';
import type { Chapter, Html } from '../../story/types';
import type { Store } from '../save/store';
import { type Save, put, putAll } from '../save/types';

const AFRESH: Run = { opening: {}, steps: [] };

/** One open chapter: its transcript, kept in step with the save. */
export class Reading {
  transcript!: Transcript;
  /** The stretch that the player's last move brought. A new object for each move. */
  arrival?: { index: number };
  /** The saved runs that `transcript` stands for. */
  private runs?: Run[];

  constructor(
    private readonly store: Store,
    private readonly name: string,
    private readonly secret: string,
  ) {}

  readonly globals: Globals = (key) => this.store.save.flags.get(key)?.value ?? false;

  /** Plays the saved steps on this version of the chapter. */
  load(chapter: Chapter): void {
    this.commit(replay(chapter, this.saved()[0], this.globals));
  }

  /** Follows another tab or an import. It writes nothing, or two versions of a game would never settle. */
  follow(): void {
    const runs = this.store.save.runs.get(this.name)?.value;
    if (runs === this.runs) return;
    this.runs = runs;
    this.transcript = replay(this.transcript.chapter, runs?.[0], this.globals).transcript;
  }

  /** Returns false when the answer does nothing at all. */
  answer(index: number, answer: Answer): boolean {
    const shown = this.transcript;
    this.store.sync();
    // Another tab has moved on, so the answer was to a page that is no longer there.
    if (this.transcript !== shown) return true;
    const turn = answerAt(shown, index, answer, this.globals);
    if (turn) this.move(turn, index + 1);
    return !!turn;
  }

  readOn(index: number): void {
    this.move(readOn(this.transcript, index, this.globals), index);
  }

  restart(from?: string): void {
    this.move(replay(this.transcript.chapter, { ...AFRESH, from }, this.globals), 0);
  }

  get hasOtherPath(): boolean {
    return this.saved().length > 1;
  }

  /** Moves to the next path that an import brought, and keeps this one in turn. */
  switchPath(): void {
    const [current, next, ...others] = this.saved();
    this.move(replay(this.transcript.chapter, next, this.globals), 0, [...others, current!]);
  }

  /** Hints are known by their first one's wording, which renumbering leaves alone. */
  private hintKey(hints: Html[]): string {
    return `${this.name}/${fingerprint(hints[0]!)}`;
  }

  hintsShown(hints: Html[]): number {
    return this.store.save.hints.get(this.hintKey(hints))?.value ?? 0;
  }

  showHint(hints: Html[]): void {
    this.store.update((save) => put(save, 'hints', this.hintKey(hints), this.hintsShown(hints) + 1));
  }

  flagsAt(index: number): StretchFlags {
    return new StretchFlags(
      this.transcript.chapter,
      this.transcript.stretches.at(index)!.locals,
      this.globals,
    );
  }

  /** Sets a local flag where play stands, for the studio. */
  force(key: string, value: boolean): void {
    const run = structuredClone(runOf(this.transcript));
    const trace = run.steps.findLast((step) => !step.stays) ?? run.opening;
    trace.forced = [...new Map(trace.forced).set(key, value)];
    this.commit(replay(this.transcript.chapter, run, this.globals));
  }

  private saved(): Run[] {
    return this.store.save.runs.get(this.name)?.value ?? [];
  }

  private move(turn: Turn, index: number, others?: Run[]): void {
    if (index < turn.transcript.stretches.length) this.arrival = { index };
    this.commit(turn, others);
  }

  private commit({ transcript, wrote, solved }: Turn, others?: Run[]): void {
    this.transcript = transcript;
    const { stop, path } = transcript.stretches.at(-1)!;
    const { nodes } = transcript.chapter;
    const last = nodes[path.at(-1)!]!;
    this.store.update((before) => {
      this.runs = [stop === 'penalty' ? AFRESH : runOf(transcript), ...(others ?? this.saved().slice(1))];
      let save: Save = { ...put(before, 'runs', this.name, this.runs), solved: before.solved || solved };
      save = putAll(save, 'flags', wrote);
      if (last.type !== 'penalty-kick-to-start') return save;
      const { delay } = last;
      const penalty = {
        until: Date.now() + delay,
        delay,
        secret: this.secret,
        nodes: path.map((at) => nodes[at]!.id),
      };
      return put(save, 'penalties', this.name, penalty);
    });
  }
}
