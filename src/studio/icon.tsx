import type { VNode } from 'preact';

/** Strokes on a grid of 16. */
const PATHS = {
  prose: 'M3 4h10M3 8h10M3 12h6',
  choice: 'M8 2v5M8 7l-4.5 3v4M8 7l4.5 3v4',
  answer: 'M2 4.5h12v7H2zM5 6.5v3',
  picture: 'M2 3h12v10H2zM2 11l4-4 3 3 2-2 3 3',
  flag: 'M4 14V2.5h8.5l-2 3 2 3H4',
  penalty: 'M4 2h8M4 14h8M5 2c0 6 6 6 6 12M11 2c0 6-6 6-6 12',
  solved: 'M3 8.5l3.5 3.5L13 4.5',
  end: 'M4.5 4.5h7v7h-7z',
  play: 'M5 3l8 5-8 5z',
  edit: 'M3 13l.7-3L11 2.7 13.3 5 6 12.3z',
  restart: 'M3 3v3.5h3.5M3.3 6.5A5 5 0 1 1 3.4 10',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  here: 'M8 1v3M8 12v3M1 8h3M12 8h3M8 4a4 4 0 1 0 .01 0',
  phone: 'M5 1.5h6v13H5zM7.5 12.5h1',
  split: 'M2 3h12v10H2zM8 3v10',
  full: 'M2 3h12v10H2z',
  away: 'M7 3H3v10h10V9M9.5 2.5h4v4M13.5 2.5L8 8',
  problem: 'M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1',
  jump: 'M6 3L3 6l3 3M3 6h6a3.5 3.5 0 0 1 0 7H7',
  clock: 'M8 2a6 6 0 1 0 .01 0M8 5v3l2 1.5',
  map: 'M5.5 2h5v3.5h-5zM1.5 10.5h5V14h-5zM9.5 10.5h5V14h-5zM8 5.5V8M4 10.5V8h8v2.5',
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }): VNode => (
  <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

export const IconButton = ({
  name,
  label,
  onClick,
}: {
  name: IconName;
  label: string;
  onClick(): void;
}): VNode => (
  <button class="tool" aria-label={label} title={label} onClick={onClick}>
    <Icon name={name} />
  </button>
);
