import type { Category, Seating, Tells, Trait } from '../../setting';
import { spectacles, worn } from '../traits';

export const traits: Trait[] = [
  spectacles,
  worn('flower', 'carnation', 'carnations', 'buttonhole'),
  worn('scarf', 'scarf', 'scarves', 'muffler'),
  {
    picture: 'pipe',
    label: 'Pipe',
    has: 'smokes a pipe',
    lacks: 'does not smoke a pipe',
    words: ['pipe'],
  },
];

export const seating: Seating = {
  nextTo: 'sat next to',
  when: 'at dinner',
  definition: 'At dinner they all sat along the side of the table nearest the fire.',
  words: ['next to', 'sat beside'],
};

export const categories: Category[] = [
  { id: 'money', label: 'Money', about: 'a matter of money' },
  { id: 'heart', label: 'Heart', about: 'an affair of the heart' },
  { id: 'honour', label: 'Honour', about: 'a point of honour' },
];

export const papers: string[] = [
  'On the back of a bridge score, in {victim}’s hand:',
  'Held to a mirror, the blotter reads:',
  'A half-burnt letter still says this much:',
  'Pencilled on tonight’s menu:',
  'From {victim}’s pocket diary, under Tuesday:',
  'An enquiry agent’s report, marked Paid:',
  'In the margin of a seed catalogue:',
  'On a shirt cuff put out for the wash:',
  'A page torn from a lady’s maid’s diary:',
  'Underlined twice on a telephone pad:',
  'On a slip marking the place in a sermon:',
  'A telegram to {victim}, reply paid:',
  'Written small inside a matchbox:',
  'A postscript, parted from its letter:',
  'On a spill, twisted for lighting candles:',
  'Beside an unfinished crossword:',
  'A note in the toe of a riding boot:',
  'On the back of a wine merchant’s bill:',
  'From a draft of {victim}’s memoirs:',
  'On a dance card, where a name should be:',
  'Pressed into a pad by a heavy pencil:',
  'A scrap rescued from the parrot:',
  'Between two recipes for chutney:',
  'On a luggage label, in {victim}’s green pen:',
];

export const tells: Tells = {
  relic: 'the killer’s glove',
  relicFound:
    'By the door lies the killer’s glove, grubby from some earlier job. It will need a closer look.',
  mark: [
    'A reading lens lies here. You try it on the glove.',
    'There is a good strong lamp here. You turn the glove under it.',
    'A child’s microscope has been left out. You put a fingertip of the glove beneath it.',
    'You find a sheet of clean paper, and shake the glove over it.',
    'With a borrowed hairpin you open one seam of the glove.',
    'A stamp collector’s tweezers! You go over the glove thread by thread.',
    'You dip the glove’s thumb in a finger bowl, and study the water.',
    'A clothes brush lies handy. You see what it brings out of the glove.',
    'It is quiet here. You turn the glove inside out, and take your time.',
  ],
  category: [
    '{Victim}’s last letter, unposted, tells of a threat to kill. One thing is clear from it:',
    'A torn page is headed “If I am murdered”. It gets as far as this:',
    'The killer’s first draft of a note lies crumpled here. It gives away one thing:',
    '{Victim} left a line for the coroner, and had to make it a riddle. It comes to this:',
    'A scrap in the killer’s disguised capitals begs {victim} for mercy. It shows this much:',
    'A dictating cylinder holds {victim}’s last quarrel. The killer only whispers, but you learn this:',
  ],
  trait: [
    'A housemaid’s note tells of the figure she saw leave the body. She is sure of one thing:',
    'The hall boy glimpsed the killer in a mirror, and has left you a drawing. It settles one point:',
    'A camera set for badgers caught the killer going by. The plate is blurred, but one thing is plain:',
    'The night nurse saw the killer’s shadow on a blind, and wrote down what she could swear to:',
    'A poacher who was at the window has left word, unsigned. He is certain of this:',
    'The gardener’s boy saw the killer by lightning. His statement is one line long:',
  ],
};
