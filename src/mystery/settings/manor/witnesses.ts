import type { Witness } from '../../setting';

export const witnesses: Witness[] = [
  {
    name: 'Tibbs, the boot boy',
    found: 'Tibbs, the boot boy, is polishing one shoe very slowly and listening hard.',
    leads: [
      'I wasn’t at the keyhole, only near it.',
      'You learn a lot from boots.',
      'Is there a reward? Only I know this:',
      'Nobody minds what they say in front of me.',
      'Cross my heart and spit:',
    ],
  },
  {
    name: 'Elsie, the tweeny',
    found: 'Elsie, the tweeny, is laying a fire and having the best night of her life.',
    leads: [
      'It’s just like the pictures! Listen:',
      'I do the grates, so I see what’s half burnt.',
      'Mother said never to repeat this.',
      'We all know it downstairs.',
      'Ooh, and another thing:',
    ],
  },
  {
    name: 'Great-Aunt Lavinia',
    found: 'Great-Aunt Lavinia is playing patience. She is thought to be deaf, and finds it useful.',
    leads: [
      'I heard this from two rooms away.',
      'At ninety, one has no time for hints.',
      'Red nine on black ten. Also:',
      'They will talk across me, you know.',
      'Sit down, child, and be told.',
    ],
  },
  {
    name: 'Constable Pugh',
    found: 'Constable Pugh, who came about a dog licence, is well out of his depth.',
    leads: [
      'Acting on information received:',
      'I’ve got this wrote down somewhere.',
      'The wife’s sister does the laundry here.',
      'I ascertained this, by accident.',
      'Don’t tell the sergeant I helped.',
    ],
  },
  {
    name: 'Master Robin, aged nine',
    found: 'Master Robin, aged nine, ought to be in bed and is taking fingerprints with cocoa.',
    leads: [
      'I’m a detective too. I found this out:',
      'Swap you a clue for a toffee.',
      'I was under the sofa, so I know.',
      'Grown-ups are awfully bad at whispering.',
      'It’s in my casebook, in code.',
    ],
  },
  {
    name: 'Mr Oddy, the clock-winder',
    found: 'Mr Oddy comes weekly to wind the clocks. A death is no reason to let them stop.',
    leads: [
      'Thirty years I’ve stood behind doors.',
      'People are like clocks. You listen.',
      'I’ll tell you this, and then I must get on.',
      'True as Greenwich:',
      'It struck me at the time.',
    ],
  },
];
