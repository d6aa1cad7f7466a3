import type { VNode } from 'preact';
import type { Look, TraitPicture } from '../../../mystery/play';
import { Clothes, WORN } from './costume';
import { vary } from './vary';

const INK = '#2a1c16';
const SKINS = ['#f6dcc6', '#ebc3a0', '#d3a074', '#a9724a', '#7a4e33'];
const CLOTHS = ['#2f4858', '#5b2b36', '#35503f', '#4a3c63', '#5c4a35', '#2c2f3a', '#28585c'];
const HAIR_COLOURS: Record<Look['hairColour'], string> = {
  black: '#272023',
  brown: '#62412a',
  red: '#ad4e24',
  fair: '#dab565',
  grey: '#999694',
  white: '#eeeae2',
};

const HAIR: Record<Look['hair'], { behind?: string; front: string }> = {
  bald: { front: 'M30 52c-3-6-2-13 3-17 1 6 0 12-3 17Zm40 0c3-6 2-13-3-17-1 6 0 12 3 17Z' },
  short: { front: 'M30 51C23 28 35 19 50 19s27 9 20 32l-3-9-2-8q-15 4-30 0l-2 8Z' },
  parted: { front: 'M30 51c-7-17-1-28 10-29 14-9 38-1 30 29l-4-13c-9 1-18-2-24-7l-8 8Z' },
  bob: {
    behind: 'M27 69C17 42 28 19 50 19s33 23 23 50q-23 7-46 0Z',
    front: 'M29 62C22 35 32 20 50 20s28 15 21 42l-4-5-1-18q-16-3-32 0l-1 18Z',
  },
  bun: {
    behind: 'M39 23c-5-19 27-19 22 0Z',
    front: 'M30 53C21 31 34 20 50 20s29 11 20 33c-2-12-12-13-20-22-8 9-18 10-20 22Z',
  },
  curls: {
    behind:
      'M30 62a7 7 0 0 1-6-12 8 8 0 0 1 1-15 9 9 0 0 1 11-13 9 9 0 0 1 14-4 9 9 0 0 1 14 4 9 9 0 0 1 11 13 8 8 0 0 1 1 15 7 7 0 0 1-6 12Z',
    front:
      'M30 48C24 15 76 15 70 48a6 6 0 0 1-4-9 6 6 0 0 1-10-4 7 7 0 0 1-12 0 6 6 0 0 1-10 4 6 6 0 0 1-4 9Z',
  },
  long: {
    behind: 'M24 92c-7-12 2-21 0-40 0-21 10-33 26-33s26 12 26 33c-2 19 7 28 0 40Z',
    front: 'M29 60C22 32 34 20 50 20s28 12 21 40c-3-12-6-20-14-28-6 10-25 9-28 28Z',
  },
};

const JAWS = [
  'M31 45c0-29 38-29 38 0 0 20-8 32-19 32S31 65 31 45Z',
  'M31 45c0-29 38-29 38 0 1 24-5 32-19 32S30 69 31 45Z',
  'M31 45c0-29 38-29 38 0 0 17-10 33-19 33S31 62 31 45Z',
];
const BROWS = ['M36 44q5-3 10-1m8 0q5-2 10 1', 'M36 43l10 1.5m8-1.5q5-5 10-1', 'M36 42.5l10 2m8 0 10-2'];
const NOSES = ['M50 52l-3 8q2 2 5 1', 'M49 51q-1 6-3 8 3 4 7 1', 'M47 60q3 3 6 0'];
const MOUTHS = ['M44 68h12', 'M44 68q7 2 12-1.5', 'M44 67.5q6 2 12 0'];

interface Props {
  name: string;
  look: Look;
  wears: TraitPicture[];
  mood: 'composed' | 'shaken' | 'dead';
}

function Eyes({ mood, glance }: { mood: Props['mood']; glance: number }): VNode {
  if (mood === 'dead') return <path d="M37 51q4 3 8 0m10 0q4 3 8 0" fill="none" stroke-width="1.3" />;
  return (
    <>
      <path d="M37 51q4-4 8 0-4 3.5-8 0m18 0q4-4 8 0-4 3.5-8 0" fill="#fffaf0" stroke="none" />
      <path d={`M${41 + glance} 50.8v.1m18 0v.1`} stroke-width="3.6" />
      <path d="M36.5 51q4.5-4.5 9 0m9 0q4.5-4.5 9 0" fill="none" stroke-width="1.2" />
    </>
  );
}

/** Decoration: whatever it shows that matters is also given in words. */
export function Portrait({ name, look, wears, mood }: Props): VNode {
  const skin = SKINS[look.skin]!;
  const hair = HAIR_COLOURS[look.hairColour];
  const { behind, front } = HAIR[look.hair];
  const isShaken = mood === 'shaken';
  const isRouged = look.dress === 'gown' && !look.whiskers;
  return (
    <svg viewBox="4 6 92 114" aria-hidden="true" data-mood={mood}>
      <g stroke={INK} stroke-width=".8" stroke-linecap="round" stroke-linejoin="round">
        {behind && <path d={behind} fill={hair} />}
        <path d="M42 68v16l-3 4 11 8 11-8-3-4V68Z" fill={skin} />
        <path d="M42 72v5q8 8 16 0v-5Z" fill="#0002" stroke="none" />
        <Clothes dress={look.dress} cloth={vary(name, 'cloth', CLOTHS)} skin={skin} />
        <path d="M32 48c-7-3-6 11 1 11Zm36 0c7-3 6 11-1 11Z" fill={skin} />
        <path d={vary(name, 'jaw', JAWS)} fill={skin} />
        <path d="M38 60v.1m24 0v.1" stroke="#d4503c22" stroke-width="9" />
        {look.whiskers === 'beard' && (
          <path
            d="M31 53c0 20 8 32 19 32s19-12 19-32c-3 9-7 11-11 11l-2 7H44l-2-7c-4 0-8-2-11-11Z"
            fill={hair}
          />
        )}
        <Eyes mood={mood} glance={isShaken ? 0 : vary(name, 'glance', [-1.3, 0, 1.3])} />
        <g fill="none">
          <path d={isShaken ? 'M36 45q6 0 9-4m10 0q3 4 9 4' : vary(name, 'brow', BROWS)} stroke-width="1.5" />
          <path d={vary(name, 'nose', NOSES)} />
          <path
            d={isShaken ? 'M45 69q5-3 10 0' : vary(name, 'mouth', MOUTHS)}
            stroke={isRouged ? '#a3222a' : INK}
            stroke-width={isRouged ? 2.6 : 1.2}
          />
        </g>
        {look.whiskers && (
          <path d="M50 63c-5-4-8 3-13 1 2 5 10 4 13 1 3 3 11 4 13-1-5 2-8-5-13-1Z" fill={hair} />
        )}
        <path d={front} fill={hair} />
        {Object.entries(WORN).map(
          ([picture, draw]) => wears.includes(picture as TraitPicture) && draw(look.dress),
        )}
      </g>
    </svg>
  );
}
