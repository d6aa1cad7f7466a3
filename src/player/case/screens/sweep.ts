// A drag across the grid takes in a block of squares, since one clue often rules out most of a row.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

/** A finger that slips less than this, in pixels, has only tapped. */
const SLIP = 16;

type Cell = [row: number, column: number];

interface Drag {
  x: number;
  y: number;
  from: Cell;
  /** Set once the pointer has left the first square. */
  to?: Cell;
}

function cellAt({ clientX, clientY }: PointerEvent): Cell | undefined {
  const cell = document.elementFromPoint(clientX, clientY)?.closest<HTMLTableCellElement>('.grid tbody td');
  return cell ? [cell.closest('tr')!.sectionRowIndex, cell.cellIndex - 1] : undefined;
}

const span = (a: number, b: number): number[] =>
  Array.from({ length: Math.abs(a - b) + 1 }, (_, step) => Math.min(a, b) + step);

const blockOf = ({ from, to }: Drag): Cell[] =>
  to ? span(from[0], to[0]).flatMap((row) => span(from[1], to[1]).map((column): Cell => [row, column])) : [];

/** Gives the squares under a drag that is going on, and the handlers for the table's body. */
export function useSweep(onSwept: (cells: Cell[]) => void): [Cell[], JSX.IntrinsicElements['tbody']] {
  const [drag, setDrag] = useState<Drag>();
  return [
    drag ? blockOf(drag) : [],
    {
      onPointerDown(event) {
        const from = event.button === 0 ? cellAt(event) : undefined;
        setDrag(from && { x: event.clientX, y: event.clientY, from });
      },
      onPointerMove(event) {
        if (!drag) return;
        if (!event.buttons) return setDrag(undefined);
        const to = cellAt(event);
        const isTap = Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < SLIP;
        if (!to || String(to) === String(drag.to ?? drag.from) || (isTap && !drag.to)) return;
        // The click that ends the drag then goes to the table, and to no square.
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag({ ...drag, to });
      },
      onPointerUp() {
        if (drag?.to) onSwept(blockOf(drag));
        setDrag(undefined);
      },
      onPointerCancel: () => setDrag(undefined),
    },
  ];
}
