import { Random } from '../../grammar';
import { range } from '../play/bits';

const PILES = 3;
const TURNS_PER_SHUFFLE = 12;

/**
 * Deals packets onto a case. In a series every list is cut into three piles that are used in turn, so that one
 * week's cases in a setting share few sentences. The piles are public and say nothing of any case's structure.
 */
export class Dealer {
  private readonly hands = new Map<readonly unknown[], { items: readonly unknown[]; dealt: number }>();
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

  /** All the items in piles, the one to prefer first. Those of one kind are spread evenly over the piles. */
  piles<T>(items: readonly T[], kindOf?: (item: T) => string): T[][] {
    const { turn, random } = this;
    if (turn === undefined) return [random.shuffle(items)];
    let deck = this.deck(items.length, turn);
    if (kindOf) {
      const kinds = items.map(kindOf);
      deck = deck.toSorted((a, b) => kinds.indexOf(kinds[a]!) - kinds.indexOf(kinds[b]!));
    }
    return range(PILES).map((later) => {
      const pile = deck.filter((_, place) => (place + turn + later) % PILES === 0);
      return random.shuffle(pile).map((index) => items[index]!);
    });
  }

  /** All the items, those to prefer first. */
  order<T>(items: readonly T[]): T[] {
    return this.piles(items).flat();
  }

  /** The next of these items. None comes twice until all have come once. */
  next<T>(items: readonly T[]): T {
    if (!this.hands.has(items)) this.hands.set(items, { items: this.order(items), dealt: 0 });
    const hand = this.hands.get(items)!;
    return hand.items[hand.dealt++ % items.length] as T;
  }
}
