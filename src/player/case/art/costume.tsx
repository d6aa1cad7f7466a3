// Clothes and visible traits, on a portrait 100 wide and 120 high. No garment may look like a trait.
import type { VNode } from 'preact';
import type { Look, TraitPicture } from '../../../mystery/play';

const LINEN = '#f6efdf';
const GOLD = '#e7b83f';
const SHOULDERS = 'M4 121C5 99 18 93 40 86h20c22 7 35 13 36 35Z';

export function Clothes({
  dress,
  cloth,
  skin,
}: {
  dress: Look['dress'];
  cloth: string;
  skin: string;
}): VNode {
  const details = {
    suit: (
      <>
        <path d="M40 84l10 6 10-6 2 4-12 29-12-29Z" fill={LINEN} />
        <path d="M38 87l-7 12 6 2-3 4 16 16 16-16-3-4 6-2-7-12-12 29Z" fill="#0004" />
        <path d="M42 89l8 3 8-3v8l-8-3-8 3Z" fill="#1d1a1c" />
      </>
    ),
    gown: (
      <>
        <path d="M41 84l-13 6c4 12 14 14 22 21 8-7 18-9 22-21l-13-6Z" fill={skin} stroke="none" />
        <path d="M28 90c4 12 14 14 22 21 8-7 18-9 22-21" fill="none" stroke="#fff7" stroke-width="2" />
      </>
    ),
    uniform: (
      <>
        <path d="M39 81q11 7 22 0l1 9q-12 7-24 0Z" fill={cloth} />
        <path d="M50 86v35" fill="none" />
        <path d="M15 97l16-7m38 0 16 7" stroke="#c9c3b2" stroke-width="3.5" />
        <path d="M53 100v.1m0 8v.1m0 8v.1" stroke="#c9c3b2" stroke-width="2.5" />
      </>
    ),
    apron: (
      <>
        <path d="M27 91l6-2 4 16h26l4-16 6 2-4 30H31Z" fill={LINEN} />
        <path d="M40 83l10 7-9 6-5-8Zm20 0-10 7 9 6 5-8Z" fill={LINEN} />
      </>
    ),
    plain: (
      <>
        <path d="M41 84h18l-9 16Z" fill={skin} stroke="none" />
        <path d="M40 83l10 16-12-1-4-9Zm20 0L50 99l12-1 4-9Z" fill="#e4d9c2" />
        <path d="M50 99v22" fill="none" />
      </>
    ),
  };
  return (
    <>
      <path d={SHOULDERS} fill={cloth} />
      {details[dress]}
    </>
  );
}

function hat(dress: Look['dress']): VNode {
  if (dress === 'uniform') {
    return (
      <>
        <path d="M29 33l-7-11q28-17 56 0l-7 11Z" fill={LINEN} />
        <path d="M29 30h42v6q-21 11-42 0Z" fill="#22252e" />
        <path d="M30 34h40" stroke={GOLD} stroke-width="1.5" />
      </>
    );
  }
  const isSoft = dress === 'gown' || dress === 'apron';
  return (
    <>
      <path d="M12 36q38-14 76 0-38 9-76 0Z" fill={isSoft ? '#54284d' : '#35302e'} />
      <path
        d={isSoft ? 'M27 34C25 3 75 3 73 34q-23 4-46 0Z' : 'M29 34l3-21q7-5 18-1 11-4 18 1l3 21q-21 4-42 0Z'}
        fill={isSoft ? '#6b3562' : '#4a433f'}
      />
      <path d="M28.5 27q21.5 4 43 0l.5 7q-22 4-44 0Z" fill="#d9c08a" />
    </>
  );
}

/** In the order that they are drawn. */
export const WORN: Record<TraitPicture, (dress: Look['dress']) => VNode> = {
  scarf: () => (
    <>
      <path d="M43 90h13l1 30H42Z" fill="#c63a2b" />
      <path d="M36 78q14 9 28 0l4 11q-18 13-36 0Z" fill="#db4a36" />
      <path d="M43 106h13m-13 6h13M41 83l-2 9m11-7v10m9-12 2 9" stroke={LINEN} stroke-width="2.2" />
    </>
  ),
  flower: () => (
    <g transform="translate(73 100)">
      <path d="M0 2q-8 6-5 13 6-4 5-13" fill="#5c9a4c" />
      {[0, 72, 144, 216, 288].map((angle) => (
        <circle cy="-5.2" r="4" transform={`rotate(${angle})`} fill="#fff4f4" />
      ))}
      <circle r="2.8" fill="#e8607e" />
    </g>
  ),
  medal: () => (
    <>
      <path d="M22 93h11v8l-5.5 4-5.5-4Z" fill="#3f78d0" />
      <path d="M27.5 94v9" stroke={LINEN} stroke-width="3" stroke-linecap="butt" />
      <circle cx="27.5" cy="108" r="6" fill={GOLD} />
      <circle cx="27.5" cy="108" r="3" fill="none" stroke="#8d6614" />
    </>
  ),
  spectacles: () => (
    <g fill="#fff5" stroke="#17110e" stroke-width="2">
      <circle cx="41" cy="51" r="7" />
      <circle cx="59" cy="51" r="7" />
      <path d="M48 50q2-2 4 0M34 50l-4-2m36 2 4-2" fill="none" />
    </g>
  ),
  hat,
  pipe: () => (
    <>
      <path d="M54 68c8 0 10 10 19 10" fill="none" stroke="#17110e" stroke-width="3" />
      <path d="M71 68h12v8c0 9-12 9-12 0Z" fill="#9a5323" />
      <path d="M77 64c-5-5 6-7 2-14" fill="none" stroke="#fff" stroke-width="2" />
    </>
  ),
};
