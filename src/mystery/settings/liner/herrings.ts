import type { Herring } from '../../setting';

export const herrings: Herring[] = [
  {
    noun: { a: 'a weighted parcel', the: 'the weighted parcel' },
    found: 'A parcel, weighted with a flatiron for sinking, is tied with {who}’s luggage strap.',
    explanation: 'The parcel is a jersey my sister knitted. I am waiting for deep water.',
  },
  {
    noun: { a: 'a sinister radiogram', the: 'the sinister radiogram' },
    found: 'A radiogram to {who} reads: IS IT DONE YET STOP LEAVE NO TRACE.',
    explanation: 'That radiogram is from Mother. It is about my getting a wart removed.',
  },
  {
    noun: { a: 'a toy revolver', the: 'the toy revolver' },
    found: 'A revolver, very like a real one, is wrapped in {who}’s bathing towel.',
    explanation: 'The revolver squirts. I was going to the fancy dress as Chicago.',
  },
  {
    noun: { a: 'a timetable of movements', the: 'the timetable of movements' },
    found: '{Who} has kept a timetable of {victim}’s walks round the deck, to the minute.',
    explanation: 'I kept that timetable so as to be on the other side of the ship.',
  },
  {
    noun: { a: 'a hoard of biscuits', the: 'the hoard of biscuits' },
    found: 'A week’s biscuits and a compass have been hidden in {who}’s pillowcase.',
    explanation: 'The biscuits are for the lifeboat. I have read about ships, and I am ready.',
  },
  {
    noun: { a: 'a red-stained shirt', the: 'the red-stained shirt' },
    found: 'Something of {who}’s has been bundled out of sight: a shirt, red all down the front.',
    explanation: 'The shirt met a bowl of borscht, in a beam sea.',
  },
  {
    noun: { a: 'a hypodermic', the: 'the hypodermic' },
    found: 'A hypodermic, recently used, lies in a case with {who}’s name on it.',
    explanation: 'The hypodermic is for putting gin into oranges. It gets me through the lectures.',
  },
  {
    noun: { a: 'a cutting on sharks', the: 'the cutting on sharks' },
    found: 'An article on how fast sharks eat has been underlined, and initialled by {who}.',
    explanation: 'I read up on sharks to cure myself of leaning on the rail.',
  },
  {
    noun: { a: 'a neighbour’s complaint', the: 'the neighbour’s complaint' },
    found: 'A note from the next cabin asks {who} to stop rehearsing “Die, traitor!”',
    explanation: 'That complaint! “Die, traitor” is my line in the ship’s concert. My only line.',
  },
  {
    noun: { a: 'a hacksaw', the: 'the hacksaw' },
    found: 'A small hacksaw, its teeth bright with use, is tagged with {who}’s cabin number.',
    explanation: 'The hacksaw? I locked my trunk at Southampton with the key inside.',
  },
  {
    noun: { a: 'a black armband', the: 'the black armband' },
    found: '{Who} bought a black armband at the ship’s shop. The receipt is dated yesterday.',
    explanation: 'The armband is to make people leave me out of deck games. It works.',
  },
  {
    noun: { a: 'a bag of bones', the: 'the bag of bones' },
    found: 'A bag of small, clean bones has {who}’s table number on it.',
    explanation: 'The bones are for a dog in the kennels. He is the only one aboard I like.',
  },
  {
    noun: { a: 'a bloodied razor', the: 'the bloodied razor' },
    found: 'A razor, brown along the edge, is rolled in a towel from {who}’s cabin.',
    explanation: 'The razor? Never try to trim a corn in a gale.',
  },
  {
    noun: { a: 'a diagram with a cross', the: 'the diagram with a cross' },
    found: 'A sketch of the deck in {who}’s hand has a cross on it, marked “Nobody will see”.',
    explanation: 'The cross on that diagram is where one can be sick in private.',
  },
];
