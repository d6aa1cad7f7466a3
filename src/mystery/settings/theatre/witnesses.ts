import type { Witness } from '../../setting';

export const witnesses: Witness[] = [
  {
    name: 'Nipper, the call boy',
    found: 'Nipper, the call boy, is smoking a cigar end with the air of a shareholder.',
    leads: [
      'I knock, and then I don’t go away.',
      'Overture and beginners, guv. Here’s yours:',
      'I’m in and out of every room in the place.',
      'This one’s worth a tanner.',
      'I never listen. It just goes in.',
    ],
  },
  {
    name: 'Old Noakes, the doorkeeper',
    found: 'Old Noakes has left the stage door for the first time since the Crimea.',
    leads: [
      'Nothing gets by me but the draught.',
      'Forty years in a box, you notice things.',
      'I take in the letters. I can’t help the light.',
      'I told the last detective the same.',
      'You can have this for nothing.',
    ],
  },
  {
    name: 'Sal, the orange seller',
    found: 'Sal, the orange seller, is counting her stock and missing nothing.',
    leads: [
      'I see the play backwards, facing the people.',
      'Sweet and juicy, this one:',
      'Nobody looks at a basket.',
      'Two a penny, and this thrown in:',
      'My mother sold here, and she’d say the same.',
    ],
  },
  {
    name: 'The back of the horse',
    found: 'The back legs of the pantomime horse are waiting, patiently, to be unbuttoned.',
    leads: [
      'People forget there’s anyone in here.',
      'I can’t see, so I listen.',
      'I had this from the front.',
      'Not from the horse’s mouth, but near:',
      'It’s muffled, but I’m sure of it.',
    ],
  },
  {
    name: 'Mr Dabb, of the press',
    found: 'Mr Dabb, a penny-a-liner, is describing the body without having seen it.',
    leads: [
      'Here’s one my editor won’t print.',
      'This, for once, I have checked.',
      'We are reliably informed:',
      'I’ll trade you a paragraph.',
      'Stop press:',
    ],
  },
  {
    name: 'Little Mab, a fairy',
    found: 'Little Mab, a fairy aged seven, has been left hanging on her wire and is quite content.',
    leads: [
      'You see everything from up here.',
      'I’m not supposed to know this.',
      'They think fairies are deaf.',
      'I’ll tell if you give me a push.',
      'I know a thing, and it’s true.',
    ],
  },
];
