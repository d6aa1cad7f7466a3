import type { Herring } from '../../setting';

export const herrings: Herring[] = [
  {
    noun: { a: 'a stained handkerchief', the: 'the stained handkerchief' },
    found: 'A handkerchief, soaked in red, has been pushed out of sight. It bears {who}’s initials.',
    explanation: 'The handkerchief? Beetroot. I have been hiding it from the cook since Friday.',
  },
  {
    noun: { a: 'a book on poisons', the: 'the book on poisons' },
    found: 'A book on poisons has {who}’s name in it, and one page turned down.',
    explanation: 'The poison book is the only thing in this house thick enough to wedge my window.',
  },
  {
    noun: { a: 'a list of names', the: 'the list of names' },
    found: 'A list of the guests, in {who}’s writing. {Victim} has been crossed out.',
    explanation: 'That list is for Christmas cards. I crossed out the name after seeing my bedroom.',
  },
  {
    noun: { a: 'a muddy spade', the: 'the muddy spade' },
    found: 'A spade, freshly muddy, is wrapped in {who}’s raincoat.',
    explanation: 'The spade? I buried the rock cakes. It seemed kinder than leaving them.',
  },
  {
    noun: { a: 'a packed suitcase', the: 'the packed suitcase' },
    found: '{Who}’s suitcase has been hidden, packed and strapped for flight.',
    explanation: 'I always keep a suitcase packed. There had been talk of charades.',
  },
  {
    noun: { a: 'a threatening note', the: 'the threatening note' },
    found: 'A note in {who}’s writing says: “Tonight I finish the old brute.”',
    explanation: 'The old brute in that note is the Stilton. And I did.',
  },
  {
    noun: { a: 'a bottle of white pills', the: 'the bottle of white pills' },
    found: 'A bottle of white pills has had its label scraped off. It is in {who}’s sponge bag.',
    explanation: 'The pills are for wind. Would you have left the label on?',
  },
  {
    noun: { a: 'a plan of the house', the: 'the plan of the house' },
    found: 'A plan of the house in {who}’s pencil has one route marked, and timed.',
    explanation: 'That plan shows the way to the bathroom. The hot water lasts four minutes.',
  },
  {
    noun: { a: 'a wax doll', the: 'the wax doll' },
    found: 'A wax doll, stuck full of pins, is wrapped in {who}’s laundry list.',
    explanation: 'The doll is a pincushion. My niece made it. It is meant to be a lamb.',
  },
  {
    noun: { a: 'a loaded stocking', the: 'the loaded stocking' },
    found: 'A stocking with a billiard ball in the toe is marked with {who}’s name tape.',
    explanation: 'The ball in the stocking is for darning. Has nobody here ever mended anything?',
  },
  {
    noun: { a: 'a false beard', the: 'the false beard' },
    found: 'A false beard has been thrust out of sight, in an envelope addressed to {who}.',
    explanation: 'The beard is for the village pageant. I am Second Druid.',
  },
  {
    noun: { a: 'a coil of wire', the: 'the coil of wire' },
    found: 'A coil of thin wire with a noose at one end is tagged with {who}’s name.',
    explanation: 'The wire is my aerial. On a clear night I can get a dance band from Hilversum.',
  },
  {
    noun: { a: 'a draft obituary', the: 'the draft obituary' },
    found: '{Who} has drafted an obituary beginning “Suddenly, at Harrowgate”. It is dated yesterday.',
    explanation: 'The obituary is for the goldfish. I was the only one who had noticed.',
  },
  {
    noun: { a: 'a torn photograph', the: 'the torn photograph' },
    found: 'A photograph of {victim} is full of small holes. It is in {who}’s writing case.',
    explanation: 'The photograph was on the dartboard when I came. I took it down, out of tact.',
  },
];
