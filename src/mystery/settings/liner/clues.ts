import type { Category, Seating, Tells, Trait } from '../../setting';
import { spectacles, worn } from '../traits';

export const traits: Trait[] = [
  spectacles,
  worn('flower', 'gardenia', 'gardenias', 'buttonhole'),
  worn('scarf', 'scarf', 'scarves', 'muffler'),
  worn('hat', 'hat', 'hats'),
];

export const seating: Seating = {
  nextTo: 'stood next to',
  when: 'at boat drill',
  definition: 'At boat drill they all lined up along the rail, feeling foolish.',
  words: ['next to', 'stood beside'],
};

export const categories: Category[] = [
  { id: 'customs', label: 'Customs', about: 'a matter for Customs' },
  { id: 'colours', label: 'Pretence', about: 'a piece of pretence' },
  { id: 'betrayal', label: 'Betrayal', about: 'a betrayal' },
];

export const papers: string[] = [
  'A radiogram to {victim}, marked Collect:',
  'On the back of a wine card:',
  'Pencilled on the passenger list:',
  'On a paper streamer, in tiny writing:',
  'A postcard, stamped and never sent:',
  'From {victim}’s diary of the voyage:',
  'On a steward’s order pad:',
  'Scribbled on a landing card:',
  'In the margin of the ship’s newspaper:',
  'A cable from a New York enquiry agent:',
  'On a coaster, round the wet ring:',
  'Inside the lid of a cigarette tin:',
  'On a laundry list, after the socks:',
  'A note from a bottle, not yet thrown:',
  'On a bon voyage card, in {victim}’s hand:',
  'From the ship’s detective’s notebook:',
  'Across a concert programme:',
  'On a Customs form, under Remarks:',
  'On the flyleaf of a library novel:',
  'A carbon from {victim}’s typewriter:',
  'On a bridge marker, under We and They:',
  'Tucked into a deck chair’s name slot:',
  'Written on a paper bag, thankfully unused:',
  'On a ticket for the day’s sweepstake:',
];

export const tells: Tells = {
  relic: 'the killer’s handkerchief',
  relicFound:
    'Nearby lies the killer’s handkerchief, soiled by some earlier piece of work. It will repay study.',
  mark: [
    'The surgeon has left his pocket lens here. You go over the handkerchief.',
    'A sun-ray lamp stands in the corner. You hold the handkerchief under it.',
    'You spread the handkerchief on a porthole, with the deck light behind it.',
    'You wet a corner of the handkerchief with soda water, and watch.',
    'A jeweller’s loupe has rolled against the wall. You put it to the handkerchief.',
    'You shake the handkerchief out over a clean white menu.',
    'Out of the wind at last, you unpick the handkerchief’s hem.',
    'You press the handkerchief between two sheets of blotting paper.',
    'A shaving mirror magnifies. You show it the handkerchief.',
  ],
  category: [
    '{Victim}’s last radiogram, never sent, begins “If anything happens”. It tells you this:',
    'A spoiled draft of the killer’s notes has blown in here. It lets one thing slip:',
    '{Victim} wrote to the Captain, asking for a guard and half explaining why. You gather this:',
    'A voice came through a ventilator, threatening {victim}. A steward took down enough for this:',
    'The killer tore up a letter to {victim}, and the wind brought some back. It shows this much:',
    '{Victim}’s appointment card has a last entry, with a little skull. It settles one point:',
  ],
  trait: [
    'The ship’s photographer caught the killer’s back, out of focus. The print settles one point:',
    'The lookout saw the killer through a skylight. His report is sure of one thing:',
    'A child has crayoned “the person who did it”. It is no likeness, but she is firm on this:',
    'A passenger’s home movie has four frames of the killer. They show this much:',
    'A deckhand saw the killer reflected in the brasswork, and has left you a line:',
    'A sleepless bishop saw the killer pass his porthole. His note swears only to this:',
  ],
};
