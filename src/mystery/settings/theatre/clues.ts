import type { Category, Seating, Tells, Trait } from '../../setting';
import { spectacles, worn } from '../traits';

export const traits: Trait[] = [
  spectacles,
  worn('flower', 'camellia', 'camellias', 'buttonhole'),
  worn('scarf', 'muffler', 'mufflers', 'scarf'),
  worn('hat', 'hat', 'hats'),
  worn('medal', 'medal', 'medals'),
];

export const seating: Seating = {
  nextTo: 'stood next to',
  when: 'in the photograph',
  definition: 'The company was photographed this afternoon, in one row, not breathing.',
  words: ['next to', 'stood beside'],
};

export const categories: Category[] = [
  { id: 'stage', label: 'Stage', about: 'a sin against the stage' },
  { id: 'police', label: 'Police', about: 'a police matter' },
  { id: 'family', label: 'Family', about: 'a family skeleton' },
];

export const papers: string[] = [
  'On the back of a playbill, in {victim}’s hand:',
  'Written on a mirror, in greasepaint:',
  'In the margin of a part, among the cuts:',
  'On a card from a dead bouquet:',
  'A private inquiry agent begs to report:',
  'Chalked on the back of a canvas rock:',
  'From {victim}’s commonplace book:',
  'On a curl paper, smoothed flat:',
  'Pencilled on a band part, at a long rest:',
  'On the property letter from Act Two:',
  'A sixpenny telegram to {victim}:',
  'On the sticks of a fan, very small:',
  'From a dresser’s washing book:',
  'On a paper that has held fried fish:',
  'Across a rejected tragedy:',
  'A paragraph cut from a gossip sheet:',
  'On a pawnbroker’s wrapper:',
  'Inside the band of a wig:',
  'From a chapter of {victim}’s reminiscences:',
  'On a call sheet, under Remarks:',
  'A note passed along the front row:',
  'On a cabman’s receipt:',
  'Pricked into a programme with a pin:',
  'On a scrap of paper snow, larger than most:',
];

export const tells: Tells = {
  relic: 'the killer’s gauntlet',
  relicFound:
    'The killer has dropped a stage gauntlet, soiled by some earlier job. It will need a better light.',
  mark: [
    'A limelight has been left burning. You hold the gauntlet in the beam.',
    'Somebody’s opera glass, reversed, makes a fair lens. You try it on the gauntlet.',
    'You dust the gauntlet with a clean hare’s foot, over a sheet of music.',
    'You turn up the gas as far as it will go, and spread out the gauntlet.',
    'With a wig pin you go along the stitching of the gauntlet.',
    'A carafe of water makes a magnifier. You put the gauntlet behind it.',
    'You beat the gauntlet gently over a white shirt front.',
    'You turn back the cuff of the gauntlet, where things collect.',
    'By a candle end and a tin reflector, you study the gauntlet’s palm.',
  ],
  category: [
    '{Victim} had begun a letter to Scotland Yard. Before the blot, it tells you this:',
    'A spoilt copy of the killer’s note has been used as a spill. It betrays one thing:',
    '{Victim} was writing a play about the person {victim.they} most feared. Act One makes this clear:',
    'A speaking tube carried {victim}’s last quarrel to a clerk, whose note comes to this:',
    'The killer once wrote to beg {victim} for time. Half the page is left, and shows this:',
    '{Victim} left a sealed line, “To be opened if I am right”. It says only this much:',
  ],
  trait: [
    'A pavement artist saw the killer at a window, and has sent in a sketch. It settles one point:',
    'The killer’s shadow crossed a backcloth, twelve feet high. A stagehand’s note is sure of this:',
    'A child in the gallery saw the killer, and her nurse has written down what she said:',
    'A lamplighter saw the killer from his ladder. He has left his mark under one sentence:',
    'A lady had her opera glass on the wrong door, and saw the killer. Her card says this:',
    'A cabman saw the killer through the fanlight. His statement is mostly oaths, and this:',
  ],
};
