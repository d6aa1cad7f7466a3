// Gives the people and the rooms their names: the author's own first, then the setting's.
import type { Guest, OwnRoom } from '../definition';
import type { Look } from '../play/look';
import type { Person, Room, Setting, Suspect } from '../setting';
import type { Skeleton } from '../skeleton';
import type { Dealer } from './dealer';

const LONGEST_SHORT_NAME = 14;

/** As many of a name's first words as fit on the grid. */
export function shortName(guest: Guest): string {
  const { name, short } = typeof guest === 'string' ? { name: guest, short: undefined } : guest;
  const words = name.trim().split(/\s+/);
  while (words.length > 1 && words.join(' ').length > LONGEST_SHORT_NAME) words.pop();
  return short ?? words.join(' ');
}

/** Nothing is guessed from a name: a guest with no `look` gets one that could be anybody. */
function personFrom(guest: Guest, role: string, { random }: Dealer): Person & { voice?: string } {
  const given = typeof guest === 'string' ? { name: guest } : guest;
  const look: Look = {
    hair: random.pick(['short', 'parted', 'bob', 'curls'] as const),
    hairColour: random.pick(['black', 'brown', 'red', 'fair'] as const),
    skin: 2,
    dress: 'plain',
  };
  return {
    ...given,
    short: shortName(guest),
    role: given.role ?? role,
    pronouns: given.pronouns ?? 'they',
    look: { ...look, ...given.look },
  };
}

/** Fills `taken` up to `count` in order, passing over any that clash with one taken for as long as there is a choice. */
function takeUnlike<T>(taken: T[], pool: T[], count: number, clashes: ((a: T, b: T) => boolean)[]): void {
  for (let strictness = clashes.length; strictness > 0; strictness--) {
    const tests = clashes.slice(0, strictness);
    for (const item of pool) {
      if (taken.length >= count) return;
      if (!taken.some((other) => tests.some((clash) => clash(item, other)))) taken.push(item);
    }
  }
}

export function castPeople(
  count: number,
  own: { cast?: readonly Guest[]; victim?: Guest },
  setting: Setting,
  role: string,
  dealer: Dealer,
): { suspects: Suspect[]; victim: Person } {
  const guests = dealer.random
    .shuffle(own.cast ?? [])
    .slice(0, count)
    .map((guest) => personFrom(guest, role, dealer))
    .map((guest) => ({ ...guest, voice: guest.voice ?? dealer.next(setting.voices).id }));
  const victims = dealer.order(setting.victims);
  const victim = own.victim
    ? personFrom(own.victim, role, dealer)
    : (victims.find(({ short }) => guests.every((guest) => guest.short !== short)) ?? victims[0]!);
  const everyone: Suspect[] = [{ ...victim, voice: '' }, ...guests];
  // A face from the last few days jars more than a shared initial or voice, so a pile is used up before the next.
  for (const pile of dealer.piles(setting.cast, ({ voice }) => voice)) {
    takeUnlike(everyone, pile, count + 1, [
      (a, b) => a.short === b.short,
      (a, b) => a.short[0] === b.short[0],
      (a, b) => a.voice === b.voice,
    ]);
  }
  return { suspects: dealer.random.shuffle(everyone.slice(1)), victim };
}

export const roomName = (room: OwnRoom): string => (typeof room === 'string' ? room : room.name);

function roomFrom(own: OwnRoom): Room {
  const {
    name,
    the,
    description = '',
  } = typeof own === 'string' ? ({ name: own } as Exclude<OwnRoom, string>) : own;
  const needsArticle = !/^the\s|['’]s\b/i.test(name);
  return { name, the: the ?? (needsArticle ? `the ${name}` : name), descriptions: [description] };
}

/** The first of the author's own rooms is the scene of the crime. */
export function castRooms(
  { rooms }: Skeleton,
  own: readonly OwnRoom[] = [],
  setting: Setting,
  dealer: Dealer,
): Room[] {
  const [scene, ...others] = own.map(roomFrom);
  const given = scene ? [scene, ...dealer.random.shuffle(others)] : [];
  const spare = dealer.order(setting.rooms).filter(({ name }) => given.every((room) => room.name !== name));
  return rooms.map(({ side }, index) => {
    if (index < given.length) return given[index]!;
    const suits = ({ kind }: Room): boolean => (index === 0 ? kind === 'scene' : side === (kind === 'side'));
    return spare.splice(Math.max(0, spare.findIndex(suits)), 1)[0]!;
  });
}
