// Gates only ever open, so what a player can get at is a fixed point.
import { bit, hasBit } from './bits';
import type { Place, Thing } from './case';

/** The part of a case that decides what can be reached. */
export interface Layout {
  rooms: readonly { locked?: true }[];
  passages: readonly (readonly [number, number])[];
  finds: readonly (Thing & { at: Place })[];
}

/** The rooms that have been searched, the suspects broken and the boxes opened, as masks. */
export type Opened = Record<Place[0], number>;

export const isOpen = (opened: Opened, [kind, index]: Place): boolean => hasBit(opened[kind], index);

/** The rooms that can be walked to with the keys in hand. */
export function enterable(layout: Layout, opened: Opened): number {
  let passable = 0;
  layout.rooms.forEach((room, index) => {
    if (!room.locked) passable |= bit(index);
  });
  for (const find of layout.finds)
    if (find.kind === 'key' && isOpen(opened, find.at)) passable |= bit(find.room);
  let rooms = bit(0);
  for (let before = 0; before !== rooms;) {
    before = rooms;
    for (const [from, to] of layout.passages) {
      const ends = bit(from) | bit(to);
      if (rooms & ends) rooms |= ends & passable;
    }
  }
  return rooms;
}

/** The boxes that have been found together with their wheels. */
export function decipherable(layout: Layout, opened: Opened): number {
  const found = { box: 0, wheel: 0 };
  for (const find of layout.finds) {
    if ((find.kind === 'box' || find.kind === 'wheel') && isOpen(opened, find.at))
      found[find.kind] |= bit(find.box);
  }
  return found.box & found.wheel;
}

/** The secrets whose proofs are in hand. */
export function proved(layout: Layout, opened: Opened): number {
  let secrets = 0;
  for (const find of layout.finds)
    if (find.kind === 'proof' && isOpen(opened, find.at)) secrets |= bit(find.secret);
  return secrets;
}

/** All that can be opened once these suspects are broken, without breaking another. */
export function withinReach(layout: Layout, broken: number): Opened {
  let opened: Opened = { room: bit(0), suspect: broken, box: 0 };
  for (;;) {
    const next = { room: enterable(layout, opened), suspect: broken, box: decipherable(layout, opened) };
    if (next.room === opened.room && next.box === opened.box) return opened;
    opened = next;
  }
}
