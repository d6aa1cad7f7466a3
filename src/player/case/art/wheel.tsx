import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type Box, shiftLetters } from '../../../mystery/play';

const LETTERS = Array.from({ length: 26 }, (_, at) => shiftLetters('A', at));
const DEGREES = 360 / LETTERS.length;

/** The same turn, by the shorter way round. */
export const shortestTurn = (turn: number): number =>
  turn - LETTERS.length * Math.round(turn / LETTERS.length);

/** How many letters clockwise from the top of the wheel a pointer is. */
function placeOf({ currentTarget, clientX, clientY }: PointerEvent): number {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  return (
    (Math.atan2(clientX - left - width / 2, top + height / 2 - clientY) / (2 * Math.PI)) * LETTERS.length
  );
}

interface Props {
  scratched: Box['key'];
  turn: number;
  onTurn(turn: number): void;
}

/** A cipher wheel whose inner ring is turned by so many letters. A drag turns it, and a tapped letter goes to the top. */
export function Wheel({ scratched, turn, onTurn }: Props): VNode {
  const grip = useRef<{ place: number; turn: number; hasTurned?: boolean }>(undefined);
  const take = (event: PointerEvent): void => {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    grip.current = { place: placeOf(event), turn };
  };
  const drag = (event: PointerEvent): void => {
    const held = grip.current;
    const step = held && Math.round(shortestTurn(held.turn + placeOf(event) - held.place - turn));
    if (!step) return;
    held.hasTurned = true;
    onTurn(turn + step);
  };
  const release = (): void => {
    if (grip.current && !grip.current.hasTurned) onTurn(turn - Math.round(grip.current.place));
  };
  const under = shiftLetters(scratched[0], -turn);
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
    <svg
      class="wheel"
      viewBox="-102 -102 204 204"
      aria-hidden="true"
      data-set={under === scratched[1]}
      onPointerDown={take}
      onPointerMove={drag}
      onPointerUp={release}
      onLostPointerCapture={() => (grip.current = undefined)}
    >
      {ring(89, scratched[0], start)}
      {ring(66, under, start + turn)}
      <circle class="hub" r="53" />
      <path d="M0-50 7-7 34 0 7 7 0 34-7 7-34 0-7-7Z" />
    </svg>
  );
}
