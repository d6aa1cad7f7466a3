import type { Box, Key } from '../../setting';

export const keys: Key[] = [
  {
    noun: { a: 'an iron key', the: 'the iron key' },
    found: 'An iron key lies in a bowl of pot-pourri. Its label is for {room}.',
  },
  {
    noun: { a: 'a brass key', the: 'the brass key' },
    found: 'A brass key hangs from a cast antler. It belongs to {room}.',
  },
  {
    noun: { a: 'a tasselled key', the: 'the tasselled key' },
    found: 'A tasselled key has been dropped in a corner. It is the key of {room}.',
  },
  {
    noun: { a: 'a small steel key', the: 'the small steel key' },
    found: 'A stuffed owl is sitting on a small steel key, ticketed for {room}.',
  },
  {
    noun: { a: 'a bent key', the: 'the bent key' },
    found: 'Somebody has been opening tins with the bent key of {room}.',
  },
  {
    noun: { a: 'a key on a bootlace', the: 'the key on a bootlace' },
    found: 'A key on a bootlace dangles from a nail. It fits {room}.',
  },
  {
    noun: { a: 'a blackened key', the: 'the blackened key' },
    found: 'A blackened key lies in a bucket of ashes. Its tag names {room}.',
  },
  {
    noun: { a: 'a key with a bone tag', the: 'the key with a bone tag' },
    found: 'A key with a bone tag is pressing a fern. The tag names {room}.',
  },
];

export const boxes: Box[] = [
  {
    noun: { a: 'a dispatch box', the: 'the dispatch box' },
    found: 'A dispatch box with a letter lock has nonsense scratched on its lid.',
    wheel: { a: 'a brass cipher wheel', the: 'the brass cipher wheel' },
    wheelFound: 'Somebody has been using a brass cipher wheel as a coaster.',
  },
  {
    noun: { a: 'a deed box', the: 'the deed box' },
    found: 'A black deed box has a letter lock, and a label that is no word at all.',
    wheel: { a: 'an ivory cipher wheel', the: 'the ivory cipher wheel' },
    wheelFound: 'An ivory cipher wheel has got in among the draughtsmen.',
  },
  {
    noun: { a: 'a jewel case', the: 'the jewel case' },
    found: 'A jewel case is shut with lettered dials. Gibberish is engraved above them.',
    wheel: { a: 'a silver cipher wheel', the: 'the silver cipher wheel' },
    wheelFound: 'A silver cipher wheel is posing as the lid of a powder bowl.',
  },
  {
    noun: { a: 'a tuck box', the: 'the tuck box' },
    found: 'An old tuck box has a letter padlock, and a scrambled word burnt into the lid.',
    wheel: { a: 'a cardboard cipher wheel', the: 'the cardboard cipher wheel' },
    wheelFound: 'A cardboard cipher wheel, free with a boys’ weekly, lies under a rug.',
  },
  {
    noun: { a: 'a writing slope', the: 'the writing slope' },
    found: 'A walnut writing slope has a letter lock. The inlay spells nothing you know.',
    wheel: { a: 'a boxwood cipher wheel', the: 'the boxwood cipher wheel' },
    wheelFound: 'A boxwood cipher wheel is keeping a table from wobbling.',
  },
  {
    noun: { a: 'a cartridge case', the: 'the cartridge case' },
    found: 'A leather cartridge case has a letter lock, and a jumble stencilled on the strap.',
    wheel: { a: 'an army cipher wheel', the: 'the army cipher wheel' },
    wheelFound: 'An army cipher wheel, never handed in, hangs on a nail.',
  },
];

export const passwords: string[] = [
  'CLARET',
  'GROUSE',
  'BUTLER',
  'SHERRY',
  'CROQUET',
  'TENNIS',
  'MUFFIN',
  'CRUMPET',
  'SPANIEL',
  'BADGER',
  'TRIFLE',
  'MARROW',
  'LAUREL',
  'BISHOP',
  'SADDLE',
  'HAMPER',
  'PICNIC',
  'TEAPOT',
  'BRANDY',
  'CUSTARD',
  'GAZEBO',
  'SUNDIAL',
  'PEACOCK',
  'FOXTROT',
  'BRIDGE',
  'TWEED',
  'SCONE',
  'TROUT',
  'ORCHARD',
  'CRICKET',
  'KIPPER',
  'PARSNIP',
];
