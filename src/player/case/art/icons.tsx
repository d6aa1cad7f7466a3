import type { VNode } from 'preact';

const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Strokes on a square of 24. */
const PATHS = {
  cast: `${ring(9, 8, 3.5)}M2 20c0-8 14-8 14 0M15 4.6a3.5 3.5 0 0 1 0 6.8M18 14.5c2.5 1 4 3 4 5.5`,
  house: 'M10 20H3V4h18v16h-7M3 12h5m4-8v5m0 3v1m4-1h5',
  notebook: 'M4 20l1-5L16 4l4 4L9 19ZM14 6l4 4M5 15l4 4',
  board: 'M3 3h7v6H3ZM14 3h7v6h-7ZM8.5 15h7v6h-7ZM6.5 9l4 6m7-6-4 6',
  accuse: 'M3 21l2-6 9-8 3 3-8 9ZM11 4l9 9M16 8l4-4m-1-1 2 2',
  hint: 'M9 21V12h6v9M6 21h12M12 12V9m0 0c-4-1-2-4 0-7 2 3 4 6 0 7',
  help: `${ring(12, 12, 9.5)}M9 9.5c0-4 6-4 6 0 0 2-3 2-3 4.5m0 3v.1`,
  calendar: 'M4 5h16v16H4ZM4 10h16M8 3v4m8-4v4M8 14h1m3 0h1m3 0h.1M8 17h1m3 0h1',
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  backFar: 'M12 5l-7 7 7 7M19 5l-7 7 7 7',
  forwardFar: 'M5 5l7 7-7 7M12 5l7 7-7 7',
  yes: 'M4 13l5 6L20 5',
  no: 'M6 6l12 12M18 6 6 18',
  envelope: 'M3 5h18v14H3ZM3 6l9 8 9-8',
  proof: `M5 2h10l4 4v16H5ZM8 7h5M8 10.5h8${ring(13.5, 16.5, 2)}`,
  clue: 'M4 21C6 12 10 4 21 3c-1 8-6 13-14 13M9 13l6-5',
  tell: `${ring(10, 10, 6.5)}M15 15l6 6`,
  key: `${ring(7, 16, 4)}M10 13 20 3m-3 3 3 3m-6 0 2 2`,
  box: 'M5 11h14v10H5ZM8 11V7a4 4 0 0 1 8 0v4m-4 4v2',
  wheel: `${ring(12, 12, 9.5)}${ring(12, 12, 4.5)}M12 3v4m0 10v4M3 12h4m10 0h4`,
  witness: 'M3 4h18v12H11l-5 5v-5H3ZM7 8.5h10M7 12h6',
  herring: `M2 12c5-8 15-8 20 0-5 8-15 8-20 0${ring(12, 12, 2.5)}`,
  spectacles: `${ring(6, 13, 4)}${ring(18, 13, 4)}M10 12q2-2 4 0M2 12l2-5m18 5-2-5`,
  flower: `M9 6c0-5 6-5 6 0 5-1 6 5 1 6 2 5-3 6-4 2-1 4-6 3-4-2-5-1-4-7 1-6${ring(12, 9.5, 1)}M12 15v7`,
  scarf: 'M5 4q7 4 14 0v5q-7 4-14 0ZM12 11v10h5V10M12 18h5',
  hat: 'M2 16q10 5 20 0M6 17 7 6q5 2 10 0l1 11M6.5 13q5.5 2 11 0',
  medal: `M8 2h8v6l-4 3-4-3Z${ring(12, 16.5, 5)}M12 16v1`,
  pipe: 'M2 9c7 0 6 10 14 10 4 0 5-3 5-8h-7v4C10 15 9 8 2 9M17 8c-2-2 2-3 0-5',
};

export type IconName = keyof typeof PATHS;

/** Decoration, unless it is given a label. */
export function Icon({ name, label }: { name: IconName; label?: string }): VNode {
  return (
    <svg class="icon" data-icon={name} viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  name: IconName;
  label: string;
  /** It has nothing left to do, but keeps focus. */
  isSpent?: boolean;
  onClick(): void;
}

export function IconButton({ name, label, isSpent, onClick }: ButtonProps): VNode {
  return (
    <button class="icon-button" aria-label={label} title={label} aria-disabled={isSpent} onClick={onClick}>
      <Icon name={name} />
    </button>
  );
}
