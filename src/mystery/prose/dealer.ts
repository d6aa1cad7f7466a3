import { Random } from '../../grammar';
import { range } from '../play/bits';

const PILES = 3;
const TURNS_PER_SHUFFLE = 12;

/**
 * Deals packets onto a case. In a series every list is cut into three piles that are used in turn, so that one
 * week's cases in a setting share few sentences. The piles are public and say nothing of any case's structure.
 */
export class Dealer {
  /** For each list, the piles of what has not been dealt yet. */
  private readonly hands = new Map<readonly unknown[], unknown[][]>();
  private readonly decks = new Map<number, number[]>();

  constructor(
    readonly random: Random,
    private readonly turn?: number,
  ) {}

  private deck(length: number, turn: number): number[] {
    if (!this.decks.has(length)) {
      const seed = new Uint8Array(32);
      new DataView(seed.buffer).setInt32(0, Math.floor(turn / TURNS_PER_SHUFFLE));
      this.decks.set(length, Random.fromSeed(seed).shuffle(range(length)));
    }
    return this.decks.get(length)!;
  }

  private cut<T>(items: readonly T[], kindOf?: (item: T) => string): T[][] {
    const { turn } = this;
    if (turn === undefined) return [items.slice()];
    let deck = this.deck(items.length, turn);
    if (kindOf) {
      const kinds = items.map(kindOf);
      deck = deck.toSorted((a, b) => kinds.indexOf(kinds[a]!) - kinds.indexOf(kinds[b]!));
    }
    return range(PILES).map((later) => {
      const pile = deck.filter((_, place) => (place + turn + later) % PILES === 0);
      return pile.map((index) => items[index]!);
    });
  }

  /** All the items in piles, the one to prefer first. Those of one kind are spread evenly over the piles. */
  piles<T>(items: readonly T[], kindOf?: (item: T) => string): T[][] {
    return this.cut(items, kindOf).map((pile) => this.random.shuffle(pile));
  }

  /** All the items, those to prefer first. */
  order<T>(items: readonly T[]): T[] {
    return this.piles(items).flat();
  }

  /** The next of these items. None comes twice until all have come once. */
  next<T>(items: readonly T[]): T {
    const hasAny = (pile: unknown[]): boolean => pile.length > 0;
    if (!this.hands.get(items)?.some(hasAny)) this.hands.set(items, this.cut(items));
    // Most lists give a case one item or two, which is not worth a shuffle.
    const pile = this.hands.get(items)!.find(hasAny)!;
    return pile.splice(this.random.int(0, pile.length - 1), 1)[0] as T;
  }
}
