import type { Box, Key } from '../../setting';

export const keys: Key[] = [
  {
    noun: { a: 'a key on a red ribbon', the: 'the key on a red ribbon' },
    found: 'A key on a red ribbon hangs round a plaster neck. It is for {room}.',
  },
  {
    noun: { a: 'a great black key', the: 'the great black key' },
    found: 'Among some wooden keys is a great black one, and real. It is labelled for {room}.',
  },
  {
    noun: { a: 'a greasy key', the: 'the greasy key' },
    found: 'A greasy key is sunk in a pot of cold cream. Its tag names {room}.',
  },
  {
    noun: { a: 'a key tied to a cork', the: 'the key tied to a cork' },
    found: 'A key tied to a burnt cork lies on the floor. It belongs to {room}.',
  },
  {
    noun: { a: 'a gilt key', the: 'the gilt key' },
    found: 'A gilt key has been sewn to a costume as an ornament. It fits {room}.',
  },
  {
    noun: { a: 'a fireman’s key', the: 'the fireman’s key' },
    found: 'The fireman’s key is marking his place in a novelette. It opens {room}.',
  },
  {
    noun: { a: 'a worn brass key', the: 'the worn brass key' },
    found: 'A worn brass key drops out of a dancing shoe. It is stamped for {room}.',
  },
  {
    noun: { a: 'a key on a bent nail', the: 'the key on a bent nail' },
    found: 'Behind an old playbill is a key on a bent nail. Chalk beside it names {room}.',
  },
];

export const boxes: Box[] = [
  {
    noun: { a: 'a make-up box', the: 'the make-up box' },
    found: 'A japanned make-up box has a letter lock, and gibberish painted on the lid.',
    wheel: { a: 'a pasteboard cipher wheel', the: 'the pasteboard cipher wheel' },
    wheelFound: 'A pasteboard cipher wheel is stuck in the frame of a mirror.',
  },
  {
    noun: { a: 'a conjuror’s casket', the: 'the conjuror’s casket' },
    found: 'A conjuror’s casket has a letter lock. The magic word on it is badly jumbled.',
    wheel: { a: 'an ebony cipher wheel', the: 'the ebony cipher wheel' },
    wheelFound: 'An ebony cipher wheel lies in a nest of silk flags.',
  },
  {
    noun: { a: 'a cash box', the: 'the cash box' },
    found: 'A cash box with a letter lock has a row of nonsense punched in its side.',
    wheel: { a: 'a copper cipher wheel', the: 'the copper cipher wheel' },
    wheelFound: 'A copper cipher wheel has been taken for a penny, and then thrown down.',
  },
  {
    noun: { a: 'a violin case', the: 'the violin case' },
    found: 'A violin case is shut with a letter padlock. The name on it cannot be a name.',
    wheel: { a: 'a rosewood cipher wheel', the: 'the rosewood cipher wheel' },
    wheelFound: 'A rosewood cipher wheel is propping up a music stand.',
  },
  {
    noun: { a: 'a leaden casket', the: 'the leaden casket' },
    found: 'A leaden casket, left from a comedy, has a letter lock and a senseless motto.',
    wheel: { a: 'a pewter cipher wheel', the: 'the pewter cipher wheel' },
    wheelFound: 'A pewter cipher wheel is doing duty as a brooch on a cloak.',
  },
  {
    noun: { a: 'a wig tin', the: 'the wig tin' },
    found: 'A tall wig tin has a letter lock, and a label that reads like a sneeze.',
    wheel: { a: 'a horn cipher wheel', the: 'the horn cipher wheel' },
    wheelFound: 'A horn cipher wheel has been left under a pint pot.',
  },
];

export const passwords: string[] = [
  'ENCORE',
  'CURTAIN',
  'PROMPT',
  'MATINEE',
  'BALLET',
  'CHORUS',
  'TRAGEDY',
  'COMEDY',
  'FARCE',
  'VILLAIN',
  'DAGGER',
  'SPANGLE',
  'TINSEL',
  'VELVET',
  'HANSOM',
  'OYSTER',
  'GALLERY',
  'STALLS',
  'USHER',
  'BRAVO',
  'FINALE',
  'SCENERY',
  'PIERROT',
  'CLOWN',
  'FAIRY',
  'DEMON',
  'BOUQUET',
  'CANDLE',
  'PLAYER',
  'SONNET',
  'MASQUE',
  'LANTERN',
];
