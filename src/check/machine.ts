// A chapter as states and moves. Every move is made by the interpreter that the player runs.
import { type Answer, respond, step } from '../story/interpreter';
import type { Chapter, Flag, InputNode, StoryNode } from '../story/types';
import { FlagTable, type Literal, Probe, assign, bitsOf, mentionsIn } from './flags';
import { leadingToCycles } from './graphs';
import { type ResponseStudy, studyResponses } from './responses';

/** One way to leave an input. */
export interface Way {
  node: number;
  /** The position of the option, response or click action. */
  index: number;
  goto: number;
  /** Missing for a regex that no known answer passes. */
  answer?: Answer;
}

/** A state of play, with the move that led to it. */
export interface Visit {
  node: number;
  flags: bigint;
  from?: Visit;
  way?: Way;
  read: readonly Literal[];
  wrote?: Literal;
}

/** What a play can reach: a node, by its index, or a way out of an input. */
export type Site = number | Way;

export const sitesOf = ({ node, way }: Visit): Site[] => (way ? [way, node] : [node]);

export const startAt = (node: number, flags: bigint): Visit => ({
  node,
  flags,
  from: undefined,
  way: undefined,
  read: [],
  wrote: undefined,
});

/** The visits of a play, from its start. */
export function trailOf(last: Visit, first?: Visit): Visit[] {
  const trail: Visit[] = [];
  for (let visit: Visit | undefined = last; visit && visit !== first; visit = visit.from) trail.push(visit);
  return trail.reverse();
}

/** Makes the same moves from another state, and lists the readings of flags that would have been otherwise. */
export function follow(start: Visit, moves: Visit[], drift: bigint): { last: Visit; unmet: Literal[] } {
  const unmet: Literal[] = [];
  let last = start;
  for (const move of moves) {
    let flags = move.way ? last.flags | drift : last.flags;
    for (const literal of move.read) {
      if (!(flags & literal.bit)) unmet.push(literal);
      flags = assign(flags, literal);
    }
    if (move.wrote) flags = assign(flags, move.wrote);
    last = { ...move, flags: move.way ? flags | drift : flags, from: last };
  }
  return { last, unmet };
}

export class Machine {
  readonly nodes: StoryNode[];
  readonly table: FlagTable;
  readonly responses = new Map<number, ResponseStudy[]>();
  readonly ways: Way[][];
  /** Every move out of each node that some values of the flags allow. */
  readonly exits: Visit[][];
  /** The nodes from which play might go round for ever with no input. */
  readonly mayLoop: Set<number>;
  private readonly showFlags = new Set<Flag>();
  private dead?: bigint[];

  constructor(readonly chapter: Chapter) {
    this.nodes = chapter.nodes;
    this.table = new FlagTable(this.nodes);
    this.ways = this.nodes.map((_, node) => this.findWays(node));
    this.exits = this.nodes.map((_, node) => this.moves(startAt(node, this.table.unknown), 0n));
    this.mayLoop = leadingToCycles(this.nodes.keys(), (node) =>
      this.exits[node]!.filter(({ way }) => !way).map((exit) => exit.node),
    );
  }

  /** `drift` has the bit of each value that play elsewhere, or earlier, may give to a global flag. */
  opening(drift: bigint): Visit {
    return startAt(this.chapter.start, this.table.unset | drift);
  }

  /** The moves that need no input. There are two only where a flag is not known. */
  onward(from: Visit): Visit[] {
    const node = this.nodes[from.node]!;
    if (node.type === 'option-input' && node.fallthroughGoto === undefined) return [];
    const moves: Visit[] = [];
    const run = (probe: Probe): Probe => {
      const next = step(node, probe);
      const { flags, read, wrote } = probe;
      if (typeof next === 'number') moves.push({ node: next, flags, from, way: undefined, read, wrote });
      return probe;
    };
    // There are many ways for all options to be off, so the one guessed here must not be taken as known.
    if (node.type === 'option-input') run(new Probe(this.table, from.flags, this.hinder, false));
    else if (run(new Probe(this.table, from.flags, () => false)).guessed) {
      run(new Probe(this.table, from.flags, () => true));
    }
    return moves;
  }

  /** Whether play can stop here for an answer. */
  waits({ node, flags }: Visit): boolean {
    return step(this.nodes[node]!, new Probe(this.table, flags, this.favour, false)) === 'input';
  }

  /** Answers an input, if that way is on offer. Global flags may change before the answer, and after. */
  answer(from: Visit, way: Way, drift: bigint): Visit | undefined {
    const node = this.nodes[from.node]!;
    const probe = new Probe(this.table, drift ? from.flags | drift : from.flags, this.favour);
    // Where typing and clicking lead depends on no flag, and was found once, in `findWays`.
    if (node.type === 'option-input' && !respond(node, way.answer!, probe)) return undefined;
    const { flags, read, wrote } = probe;
    return { node: way.goto, flags: drift ? flags | drift : flags, from, way, read, wrote };
  }

  moves(from: Visit, drift: bigint): Visit[] {
    const ways = this.waits(from) ? this.ways[from.node]! : [];
    return this.onward(from).concat(ways.flatMap((way) => this.answer(from, way, drift) ?? []));
  }

  /** The flags that no play from this node reads before it sets them. States that differ only in those are one. */
  deadAt(node: number): bigint {
    return (this.dead ??= this.findLive().map((live) => this.table.unknown ^ live))[node]!;
  }

  private readonly favour = (flag: Flag): boolean => this.showFlags.has(flag);
  private readonly hinder = (flag: Flag): boolean => !this.showFlags.has(flag);

  private findWays(at: number): Way[] {
    const node = this.nodes[at]!;
    if (node.type === 'option-input') {
      for (const { showFlag } of node.options) if (showFlag) this.showFlags.add(showFlag);
      return node.options.map(({ goto }, index) => ({ node: at, index, goto, answer: { option: index } }));
    }
    if (node.type === 'text-input') {
      const studies = studyResponses(node);
      this.responses.set(at, studies);
      return node.responses.flatMap(({ action }, index) => {
        const { text, shadowedBy } = studies[index]!;
        if (action.type !== 'goto' || shadowedBy !== undefined) return [];
        return { node: at, index, goto: action.goto, answer: text === undefined ? undefined : { text } };
      });
    }
    return (node.type === 'click-image-input' ? node.actions : []).flatMap((_, index) => {
      const answer = { region: index };
      const action = respond(node as InputNode, answer, new Probe(this.table, 0n, this.favour));
      return action?.type === 'goto' ? { node: at, index, goto: action.goto, answer } : [];
    });
  }

  private findLive(): bigint[] {
    const live = this.nodes.map((node) =>
      bitsOf(mentionsIn(node).flatMap(({ flag, reads }) => (reads ? this.table.literal(flag, true) : []))),
    );
    const entries = this.nodes.map((): Visit[] => []);
    for (const exit of this.exits.flat()) entries[exit.node]!.push(exit);
    // Each node is taken after those that it leads to, so that one pass does most of the work.
    const order = new Set([this.chapter.start]);
    for (const node of order) for (const exit of this.exits[node]!) order.add(exit.node);
    const changed = new Set([...order].reverse());
    for (const node of changed) {
      changed.delete(node);
      for (const { from, wrote } of entries[node]!) {
        const grown = live[from!.node]! | (wrote ? live[node]! & ~wrote.bits : live[node]!);
        if (grown !== live[from!.node]) changed.add(from!.node);
        live[from!.node] = grown;
      }
    }
    return live;
  }
}
