import type { VNode } from 'preact';
import { type Box, shiftLetters } from '../../../mystery/play';

const LETTERS = Array.from({ length: 26 }, (_, at) => shiftLetters('A', at));
const DEGREES = 360 / LETTERS.length;

/** A cipher wheel whose inner ring is turned by so many letters. */
export function Wheel({ scratched, turn }: { scratched: Box['key']; turn: number }): VNode {
  // The scratched letter of the outer ring is at the top, marked with whichever letter has come under it.
  const start = -LETTERS.indexOf(scratched[0]);
  const ring = (radius: number, marked: string, by: number): VNode => (
    <g class="ring" style={{ rotate: `${by * DEGREES}deg` }}>
      <circle r={radius + 11} />
      {LETTERS.map((letter, at) => (
        <g
          key={letter}
          transform={`rotate(${at * DEGREES}) translate(0 ${-radius})`}
          data-marked={letter === marked}
        >
          <circle r="8.5" />
          <text y="4.5">{letter}</text>
        </g>
      ))}
    </g>
  );
  return (
    <svg class="wheel" viewBox="-102 -102 204 204" aria-hidden="true">
      {ring(89, scratched[0], start)}
      {ring(66, shiftLetters(scratched[0], -turn), start + turn)}
      <circle class="hub" r="53" />
      <path d="M0-50 7-7 34 0 7 7 0 34-7 7-34 0-7-7Z" />
    </svg>
  );
}
