// All the randomness of a mystery. Archives and printed cards depend on these values, so they never change.
import { createHmac } from 'node:crypto';
import { drawCode } from '../build/draw-code';

type Label = (string | number)[];

/** The secrets that follow from a game's id and one seed. */
export class Seeds {
  constructor(
    private readonly gameId: Uint8Array,
    readonly seed: string,
  ) {}

  private key(...label: Label): Buffer {
    const message = JSON.stringify(['sealwax/mystery', this.seed.normalize(), ...label]);
    return createHmac('sha256', this.gameId).update(message).digest();
  }

  /** Gives fair numbers below a bound of at most 256. */
  private dice(...label: Label): (bound: number) => number {
    let bytes: number[] = [];
    let block = 0;
    return (bound) => {
      for (;;) {
        if (!bytes.length) bytes = [...this.key(...label, block++)];
        const byte = bytes.shift()!;
        if (byte < 256 - (256 % bound)) return byte % bound;
      }
    };
  }

  /** What a case is generated from. Each veto gives the day another. */
  caseKey(date: string, vetoes: number): Uint8Array {
    return this.key('case', date, vetoes);
  }

  code(date: string, length: number, taken: ReadonlySet<string>): string {
    const roll = this.dice('code', date, length);
    return drawCode(
      length,
      () => roll(26),
      (code) => taken.has(code),
    );
  }

  /** What players' saves call the series. */
  name(taken: ReadonlySet<string>): string {
    for (let attempt = 0; ; attempt++) {
      const name = this.key('name', attempt).toString('hex', 0, 8);
      if (!taken.has(name)) return name;
    }
  }

  /**
   * Which of `count` settings a day has. Each run of `count` days has them all, shuffled, and no two neighbours
   * share one. It looks back one run and no further, so it does not depend on where the series starts.
   */
  settingOn(day: number, count: number): number {
    if (count < 3) return (day + this.dice('settings')(count)) % count;
    const shuffled = (run: number): number[] => {
      const roll = this.dice('settings', run);
      const left = [...Array(count).keys()];
      return Array.from({ length: count }, () => left.splice(roll(left.length), 1)[0]!);
    };
    const run = Math.floor(day / count);
    const order = shuffled(run);
    // Swapping the first two leaves the last alone, which the next run relies on.
    if (order[0] === shuffled(run - 1).at(-1)) order.unshift(...order.splice(1, 1));
    return order[day % count]!;
  }
}
