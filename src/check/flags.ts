// What a search knows about a chapter's flags: two bits each, "may be true" and "may be false".
import type { Flags } from '../story/interpreter';
import type { Flag, StoryNode } from '../story/types';

/** A flag with one of its values. A chapter has one object for each, so they compare by identity. */
export interface Literal {
  flag: Flag;
  value: boolean;
  /** Set while the flag may have this value. */
  bit: bigint;
  /** Both of the flag's bits. */
  bits: bigint;
}

/** One place where a node names a flag. `path` leads to it from the node. */
export interface Mention {
  flag: Flag;
  path: (string | number)[];
  reads: boolean;
  writes?: boolean;
}

export const flagName = ({ type, key }: Flag): string => `${type} flag "${key}"`;

export const isGlobal = ({ flag }: { flag: Flag }): boolean => flag.type === 'global';

export function mentionsIn(node: StoryNode): Mention[] {
  if (node.type === 'check-flag') return [{ flag: node.flag, path: ['flag'], reads: true }];
  if (node.type === 'set-flag')
    return [{ flag: node.flag, path: ['flag'], reads: false, writes: node.value }];
  if (node.type !== 'option-input') return [];
  return node.options.flatMap(({ showFlag, oneUseFlag }, at) => [
    ...(showFlag ? [{ flag: showFlag, path: ['options', at, 'showFlag'], reads: true }] : []),
    ...(oneUseFlag
      ? [{ flag: oneUseFlag, path: ['options', at, 'oneUseFlag'], reads: true, writes: true }]
      : []),
  ]);
}

export const bitsOf = (literals: Iterable<Literal>): bigint =>
  [...literals].reduce((all, { bits }) => all | bits, 0n);

export const assign = (flags: bigint, { bit, bits }: Literal): bigint => flags ^ ((flags & bits) ^ bit);

type Pair = [whenFalse: Literal, whenTrue: Literal];

export class FlagTable {
  /** Nothing is known about any flag. */
  readonly unknown: bigint;
  /** Every flag is false, as at the start of a game. */
  readonly unset: bigint;
  readonly count: number;
  readonly globals: Pair[];
  /** The keys of the global flags that the chapter reads. */
  readonly globalsRead = new Set<string>();
  private readonly pairs = new Map<Flag, Pair>();

  constructor(nodes: StoryNode[]) {
    const byName = new Map<string, Pair>();
    for (const { flag, reads } of nodes.flatMap(mentionsIn)) {
      const name = flagName(flag);
      if (!byName.has(name)) {
        const bit = 1n << BigInt(2 * byName.size);
        const bits = bit * 3n;
        byName.set(name, [
          { flag, value: false, bit, bits },
          { flag, value: true, bit: bit * 2n, bits },
        ]);
      }
      this.pairs.set(flag, byName.get(name)!);
      if (reads && flag.type === 'global') this.globalsRead.add(flag.key);
    }
    this.count = byName.size;
    this.unknown = (1n << BigInt(2 * this.count)) - 1n;
    this.unset = this.unknown / 3n;
    this.globals = [...byName.values()].filter(([literal]) => isGlobal(literal));
  }

  literal(flag: Flag, value: boolean): Literal {
    return this.pairs.get(flag)![value ? 1 : 0];
  }

  /** Overwrites the global flags for which `valueOf` has a value. */
  withGlobals(flags: bigint, valueOf: (key: string) => boolean | undefined): bigint {
    return this.globals.reduce((result, pair) => {
      const value = valueOf(pair[0].flag.key);
      return value === undefined ? result : assign(result, pair[value ? 1 : 0]);
    }, flags);
  }
}

/** The flags that the interpreter is handed for one move. It guesses those that are not known, and keeps a record. */
export class Probe implements Flags {
  read: Literal[] = [];
  wrote?: Literal;
  guessed = false;

  constructor(
    private readonly table: FlagTable,
    public flags: bigint,
    private readonly guess: (flag: Flag) => boolean,
    private readonly keepGuesses = true,
  ) {}

  get(flag: Flag): boolean {
    let literal = this.table.literal(flag, true);
    const known = this.flags & literal.bits;
    if (known === literal.bits) {
      literal = this.table.literal(flag, this.guess(flag));
      this.guessed = true;
      if (this.keepGuesses) this.flags = assign(this.flags, literal);
    } else if (known !== literal.bit) literal = this.table.literal(flag, false);
    // Searches keep these by the thousand, and an array that has been pushed to takes several times the room.
    if (this.read.length === 0) this.read = [literal];
    else this.read.push(literal);
    return literal.value;
  }

  set(flag: Flag, value: boolean): void {
    this.wrote = this.table.literal(flag, value);
    this.flags = assign(this.flags, this.wrote);
  }
}
