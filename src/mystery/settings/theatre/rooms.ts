import type { Room } from '../../setting';

export const rooms: Room[] = [
  {
    name: 'Stage',
    the: 'the stage',
    descriptions: [
      'A forest, a palace and half a ship stand about in the gloom.',
      'It slopes towards the audience, like everyone who works on it.',
      'One lamp burns, before two thousand empty seats.',
    ],
  },
  {
    name: 'Green Room',
    the: 'the green room',
    kind: 'scene',
    descriptions: [
      'It is brown. The sofa has been fainted on by three generations.',
      'A long mirror, worn thin with being looked at.',
      'Cold tea, old notices, and a fire the size of a bun.',
    ],
  },
  {
    name: 'Royal Box',
    the: 'the royal box',
    kind: 'scene',
    descriptions: [
      'Gilt, plush and the worst view in the house.',
      'The chairs are placed for being seen, not for seeing.',
      'A cupid has lost its head, as many have here.',
    ],
  },
  {
    name: 'Manager’s Office',
    the: 'the manager’s office',
    kind: 'scene',
    descriptions: [
      'Bills on one spike, plays on another. The plays are dustier.',
      'A safe stands open, to save burglars the trouble.',
      'Six portraits, all of one person, all as kings.',
    ],
  },
  {
    name: 'Star’s Room',
    the: 'the star’s room',
    kind: 'scene',
    descriptions: [
      'Gas jets in wire cages, and a bank of dying bouquets.',
      'Telegrams frame the mirror. Some are years old.',
      'Pots, paws and powder: a face, in its parts.',
    ],
  },
  {
    name: 'Crush Bar',
    the: 'the crush bar',
    kind: 'scene',
    descriptions: [
      'Mahogany, mirrors and a sandwich under a dome.',
      'The champagne is gooseberry, and the prices are French.',
      'It smells of wet overcoats and opinions.',
    ],
  },
  {
    name: 'Rehearsal Room',
    the: 'the rehearsal room',
    kind: 'scene',
    descriptions: [
      'Chalk lines on the floor stand for Venice.',
      'Three chairs are a mountain. A fourth is a mother.',
      'The piano has a note that nobody has heard since 1880.',
    ],
  },
  {
    name: 'Stalls',
    the: 'the stalls',
    descriptions: [
      'Rows of red plush, under dust sheets, like a sleeping army.',
      'A glove, a programme and a quantity of nutshells.',
      'The seats are a guinea, and narrow for the money.',
    ],
  },
  {
    name: 'Gallery',
    the: 'the gallery',
    descriptions: [
      'Bare benches, a mile up. Justice is done here nightly.',
      'Orange peel, to the ankle.',
      'From here the stage is a stamp and the ceiling a neighbour.',
    ],
  },
  {
    name: 'Dress Circle',
    the: 'the dress circle',
    descriptions: [
      'A curve of velvet, rubbed bald by the best elbows.',
      'The great chandelier hangs level with you, ticking as it cools.',
      'Every third seat has a pillar, at no extra charge.',
    ],
  },
  {
    name: 'Foyer',
    the: 'the foyer',
    descriptions: [
      'Marble, or a very gifted painter’s idea of it.',
      'The Muses on the ceiling look as if they had been paid late.',
      'A board says House Full. It is kept for emergencies.',
    ],
  },
  {
    name: 'Orchestra Pit',
    the: 'the orchestra pit',
    descriptions: [
      'The band parts are pencilled with the times of last trains.',
      'A double bass leans in the corner, like a drunk uncle.',
      'Under the drum is a hand of cards, to be continued.',
    ],
  },
  {
    name: 'Wings',
    the: 'the wings',
    descriptions: [
      'Canvas trees, with rude remarks on their backs.',
      'A table of daggers, letters and one rubber fish.',
      'Ropes go up into the dark, each with a name and a grudge.',
    ],
  },
  {
    name: 'Fly Gallery',
    the: 'the fly gallery',
    descriptions: [
      'The sky is kept here, in rolls.',
      'Sixty feet below, the boards look very hard.',
      'Sandbags hang in the dusk like hams.',
    ],
  },
  {
    name: 'Scene Dock',
    the: 'the scene dock',
    descriptions: [
      'The Alps lean against the Bay of Naples.',
      'Every place on earth, eighteen feet high and an inch thick.',
      'A cottage has been a prison, and is turning into Egypt.',
    ],
  },
  {
    name: 'Chorus Room',
    the: 'the chorus room',
    descriptions: [
      'Twenty pegs, one basin and a scrap of soap on a chain.',
      'Spangles crunch underfoot.',
      'Rows of gauze wings, hung up for the night like washing.',
    ],
  },
  {
    name: 'Wardrobe',
    the: 'the wardrobe',
    descriptions: [
      'Five centuries on hangers, all let out at the waist.',
      'Kings and beggars share a rail, and the same moths.',
      'A basket is labelled Romans, Damp.',
    ],
  },
  {
    name: 'Wig Room',
    the: 'the wig room',
    kind: 'side',
    descriptions: [
      'Forty wooden heads, and the best conversation in the building.',
      'Ringlets are baking in a little oven.',
      'Beards hang on a line, in order of wisdom.',
    ],
  },
  {
    name: 'Treasury',
    the: 'the treasury',
    kind: 'side',
    descriptions: [
      'A small room, and larger than is needed.',
      'The week’s wages stand in piles. None casts a shadow.',
      'A hatch, worn smooth by hopeful elbows.',
    ],
  },
  {
    name: 'Armoury',
    the: 'the armoury',
    kind: 'side',
    descriptions: [
      'Two hundred swords, and not one would cut cheese.',
      'The chain mail is knitted string, silvered.',
      'Spears stand in a tub, like celery.',
    ],
  },
  {
    name: 'Trap Room',
    the: 'the trap room',
    kind: 'side',
    descriptions: [
      'Under the stage, where demons wait and eat their suppers.',
      'Wheels, weights and a platform marked Hell.',
      'Light falls through the boards in thin gold lines.',
    ],
  },
  {
    name: 'Music Library',
    the: 'the music library',
    kind: 'side',
    descriptions: [
      'Shelves of hurries, storms and music for creeping.',
      'One tune is filed under Love, Death and Sailors.',
      'The mice have had the second violins.',
    ],
  },
  {
    name: 'Box Office',
    the: 'the box office',
    kind: 'side',
    descriptions: [
      'A brass grille, and a stool shaped by disappointment.',
      'The plan of the house is stuck with very few pins.',
      'A drawer of bad half-crowns, kept for critics’ change.',
    ],
  },
  {
    name: 'Property Room',
    the: 'the property room',
    kind: 'side',
    descriptions: [
      'A plaster banquet, a wicker elephant and nine skulls.',
      'Crowns hang on a nail, by the dozen.',
      'The baby is kept on a shelf, with the thunderbolts.',
    ],
  },
];
