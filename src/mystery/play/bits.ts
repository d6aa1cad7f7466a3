// Sets of people and of secrets are bit masks.

export const bit = (index: number): number => 1 << index;
export const firstBits = (count: number): number => bit(count) - 1;
export const hasBit = (mask: number, index: number): boolean => (mask & bit(index)) !== 0;
export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);
export const isSingle = (mask: number): boolean => mask !== 0 && (mask & (mask - 1)) === 0;

export function members(mask: number): number[] {
  const found: number[] = [];
  for (let rest = mask; rest; rest &= rest - 1) found.push(lowestBit(rest));
  return found;
}

export function sizeOf(mask: number): number {
  let size = 0;
  for (let rest = mask; rest; rest &= rest - 1) size++;
  return size;
}

export function maskWhere<T>(items: readonly T[], test: (item: T, index: number) => boolean): number {
  let mask = 0;
  for (let index = 0; index < items.length; index++) if (test(items[index]!, index)) mask |= bit(index);
  return mask;
}

export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < length; index++) numbers.push(index);
  return numbers;
}
