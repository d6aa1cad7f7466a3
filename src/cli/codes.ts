import { randomInt } from 'node:crypto';
import { drawCode } from '../build/draw-code';

export function freshCodes(count: number, length: number): string[] {
  const drawn = new Set<string>();
  while (drawn.size < count)
    drawn.add(
      drawCode(
        length,
        () => randomInt(26),
        (code) => drawn.has(code),
      ),
    );
  return [...drawn];
}

export function codes(count: number, { length }: { length: number }): void {
  console.log(freshCodes(count, length).join('\n'));
}
