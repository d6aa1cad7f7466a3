// A stretch is the run of nodes from one answer to the next input.
import { type Answer, type Flags, type Next, step } from './interpreter';
import type { Step } from './steps';
import type { Chapter, Flag, Html } from './types';

export type FlagValues = [key: string, value: boolean][];

/** Today's value of a global flag. */
export type Globals = (key: string) => boolean;

/** A stretch's dealings with global flags. They are saved, so that it reads the same after those flags change. */
export interface Trace {
  read?: FlagValues;
  wrote?: FlagValues;
  /** Local flags that the author set in the studio, at the stretch's end. */
  forced?: FlagValues;
}

export interface Stretch {
  /** The indexes of the nodes passed, ending with the one where play stopped. */
  path: number[];
  stop: Exclude<Next, number> | 'endless';
  /** The local flags at the first node and at the last, a bit each. */
  localsBefore: bigint;
  locals: bigint;
  trace: Trace;
  /** What the player did at the input, and the message that it drew if it led nowhere. */
  answered?: { answer: Answer; step: Step; reply?: Html };
}

/** Only a loop that flags keep open gets this far beyond the number of nodes without an input. */
const SPARE_STEPS = 20_000;

const flagBits = new WeakMap<Chapter, Map<string, bigint>>();

function bitOf(chapter: Chapter, key: string): bigint {
  if (!flagBits.has(chapter)) flagBits.set(chapter, new Map());
  const bits = flagBits.get(chapter)!;
  if (!bits.has(key)) bits.set(key, 1n << BigInt(bits.size));
  return bits.get(key)!;
}

const listed = (values: Map<string, boolean>): FlagValues | undefined =>
  values.size ? [...values] : undefined;

/** The flags as one stretch sees them. It notes what happens to global flags and changes none. */
export class StretchFlags implements Flags {
  private readonly read = new Map<string, boolean>();
  private readonly wrote = new Map<string, boolean>();

  constructor(
    private readonly chapter: Chapter,
    public locals: bigint,
    private readonly globals: Globals,
  ) {}

  get({ type, key }: Flag): boolean {
    if (type === 'local') return (this.locals & bitOf(this.chapter, key)) !== 0n;
    if (this.wrote.has(key)) return this.wrote.get(key)!;
    if (!this.read.has(key)) this.read.set(key, this.globals(key));
    return this.read.get(key)!;
  }

  set({ type, key }: Flag, value: boolean): void {
    if (type === 'global') this.wrote.set(key, value);
    else if (value) this.locals |= bitOf(this.chapter, key);
    else this.locals &= ~bitOf(this.chapter, key);
  }

  /** Plays from a node until something stops it. */
  walk(start: number, forced?: FlagValues): Stretch {
    const { nodes } = this.chapter;
    const localsBefore = this.locals;
    let path: number[] = [];
    let next: Next = start;
    while (typeof next === 'number' && path.length < nodes.length + SPARE_STEPS) {
      path.push(next);
      next = step(nodes[next]!, this);
    }
    const stop = typeof next === 'number' ? 'endless' : next;
    if (stop === 'endless') path = [...new Set(path)];
    for (const [key, value] of forced ?? []) this.set({ type: 'local', key }, value);
    const trace = { read: listed(this.read), wrote: listed(this.wrote), forced };
    return { path, stop, localsBefore, locals: this.locals, trace };
  }
}
