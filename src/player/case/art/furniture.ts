// What stands in a room, seen from above, in a box 60 wide and 30 high about its centre.
import { vary } from './vary';

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;
const repeat = (xs: number[], draw: (x: number) => string): string => xs.map(draw).join('');

const FURNITURE = {
  table: box(-22, -7, 44, 14) + repeat([-18, -8, 2, 12], (x) => box(x, -13, 6, 4) + box(x, 9, 6, 4)),
  lounge: `${box(-12, -13, 24, 9)}M-12-10h24M0-10v6${disc(0, 6, 5)}${box(-25, 0, 10, 11)}${box(15, 0, 10, 11)}M-22 0v11M22 0v11`,
  desk: `${box(-16, -9, 32, 14)}${box(-6, -6, 12, 8)}${disc(0, 10, 3.5)}${disc(11, -4, 2)}`,
  shelves:
    box(-26, -13, 52, 7) +
    repeat([-21, -17, -11, -6, -2, 4, 9, 13, 20], (x) => `M${x}-13v7`) +
    box(-10, 1, 20, 10),
  billiards: `${box(-22, -12, 44, 24)}${box(-19, -9, 38, 18)}${disc(-8, 2, 1.2)}${disc(7, -3, 1.2)}${disc(11, 3, 1.2)}`,
  piano: `M-14 8v-14c0-10 14-10 15-2s13 2 13 10v6ZM-14 4h28${box(-7, 10, 14, 4)}`,
  bed: `${box(-11, -14, 22, 28)}${box(-9, -12, 8, 5)}${box(1, -12, 8, 5)}M-11-4h22${disc(-18, -10, 3.5)}${disc(18, -10, 3.5)}`,
  plants: repeat([-19, 0, 19], (x) => `${disc(x, 0, 7)}M${x - 9} 0h18M${x}-9v18m-6-3 12-12m0 12-12-12`),
  stairs: `${box(-21, -10, 42, 20)}${repeat([-15, -9, -3, 3, 9, 15], (x) => `M${x}-10v20`)}M-25 0h43l-3-3`,
  stores: `${disc(-18, -5, 6)}${disc(-18, -5, 4)}${disc(-8, 6, 6)}${disc(-8, 6, 4)}${box(4, -10, 18, 18)}M4-10l18 18m0-18L4 8`,
  pool: `${box(-24, -12, 48, 24)}${box(-21, -9, 42, 18)}M-15-3q4-3 8 0t8 0 8 0M-9 4q4-3 8 0t8 0 8 0`,
  counter: box(-24, -12, 48, 9) + repeat([-18, -6, 6, 18], (x) => `${disc(x, 4, 3.5)}M${x - 3}-9h6`),
  rails: `M-25-6h50M-25 8h50${repeat([-20, -13, -6, 1, 8, 15], (x) => `M${x}-11l3 10M${x + 3} 3l-3 10`)}`,
  stage: `M-25-12h50V5Q0 20-25 5Z${repeat([-15, -5, 5, 15], (x) => `M${x}-12V5${disc(x, 8, 0.8)}`)}`,
  seats: repeat([-22, -13, -4, 5, 14], (x) => box(x, -11, 7, 6) + box(x, -2, 7, 6) + box(x, 7, 7, 6)),
};

const BY_NAME: [RegExp, keyof typeof FURNITURE][] = [
  [/billiard|games/i, 'billiards'],
  [/pool|bath/i, 'pool'],
  [/\bbar\b|barber|dressing|chorus|shop|wig|buffet/i, 'counter'],
  [/wardrobe|cloak|linen|laundry|gun|fl(y|ies)/i, 'rails'],
  [/stage|wings/i, 'stage'],
  [/librar|archive|reading|muniment/i, 'shelves'],
  [/dining|kitchen|galley|breakfast|grill|mess|caf/i, 'table'],
  [/music|ball|orchestra|band|rehears/i, 'piano'],
  [/bed|cabin|suite|stateroom|nursery|sick/i, 'bed'],
  [/conserv|garden|orangery|palm|green ?house|terrace|veranda/i, 'plants'],
  [/hall|stair|landing|foyer|tower|gangway/i, 'stairs'],
  [/cellar|pantry|store|hold|attic|larder|prop|dock|box ?room|baggage|boiler|engine/i, 'stores'],
  [/stalls|chapel|circle|gallery|pit|cinema|deck|box/i, 'seats'],
  [/study|office|wireless|bridge|purser|chart|writing|treasury/i, 'desk'],
];

export const furnitureFor = (name: string): string =>
  FURNITURE[
    BY_NAME.find(([words]) => words.test(name))?.[1] ??
      vary(name, 'furniture', ['lounge', 'lounge', 'desk'] as const)
  ];

export const BODY = `${disc(-19, -1, 4.5)}M-14-4l3-8 9-2 1 3-6 2v4l11 1 10-6 9 3-1 4-7-2-8 6 16 4-1 4-20-4-9-1 3 5 6 2-1 3-9-2Z`;
