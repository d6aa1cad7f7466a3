import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

const SEED_BYTES = 32;

/** Seeded random numbers that are the same on every machine. Not for codes or keys. */
export class Random {
  private constructor(private readonly generator: RandomGenerator) {}

  /** A stream that depends on nothing but these 32 bytes. */
  static fromSeed(seed: Uint8Array): Random {
    if (seed.length !== SEED_BYTES) {
      throw new RangeError(`A seed must be ${SEED_BYTES} bytes long, and this one is ${seed.length}.`);
    }
    const words = new DataView(seed.buffer, seed.byteOffset, SEED_BYTES);
    return Random.fromWords([0, 4, 8, 12].map((at) => words.getInt32(at) ^ words.getInt32(at + 16)));
  }

  private static fromWords(words: number[]): Random {
    // The generator never leaves the all-zero state, and the jump spreads out seeds that are nearly alike.
    const generator = xoroshiro128plusFromState(words.some(Boolean) ? words : [-1, -1, -1, -1]);
    generator.jump();
    return new Random(generator);
  }

  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number {
    if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || min > max) {
      throw new RangeError(`Cannot draw a whole number from ${min} to ${max}.`);
    }
    return uniformInt(this.generator, min, max);
  }

  /** True with the given probability, from 0 to 1. */
  chance(probability: number): boolean {
    return uniformFloat64(this.generator) < probability;
  }

  /** One of the items, each as likely as the next. */
  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError('Cannot pick from an empty list.');
    return items[this.int(0, items.length - 1)]!;
  }

  /** The items in a random order, as a new array. */
  shuffle<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      [shuffled[last], shuffled[other]] = [shuffled[other]!, shuffled[last]!];
    }
    return shuffled;
  }

  /** One of the items, with a chance in proportion to its weight. */
  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T {
    const weights = items.map((item) => weightOf(item));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    if (!(total > 0 && total < Infinity) || weights.some((weight) => weight < 0)) {
      throw new RangeError('Weights must be finite and not negative, and one must be above zero.');
    }
    let left = uniformFloat64(this.generator) * total;
    const index = weights.findIndex((weight) => (left -= weight) < 0);
    // Rounding can leave a sliver beyond the last item.
    return items[index >= 0 ? index : weights.findLastIndex((weight) => weight > 0)]!;
  }

  /** A separate stream. However much is drawn from it, this one goes on the same. */
  fork(): Random {
    const { generator } = this;
    return Random.fromWords([generator.next(), generator.next(), generator.next(), generator.next()]);
  }

  /** A stream that will repeat the draws that this one is about to make. */
  clone(): Random {
    return new Random(this.generator.clone());
  }
}
