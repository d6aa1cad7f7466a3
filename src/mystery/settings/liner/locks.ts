import type { Box, Key } from '../../setting';

export const keys: Key[] = [
  {
    noun: { a: 'a key on a cork float', the: 'the key on a cork float' },
    found: 'A key on a cork float bobs in a fire bucket. It is stamped for {room}.',
  },
  {
    noun: { a: 'a chromium key', the: 'the chromium key' },
    found: 'A chromium key slides out from under a chair as she rolls. It is for {room}.',
  },
  {
    noun: { a: 'a steward’s key', the: 'the steward’s key' },
    found: 'A steward’s key has been left under a saucer. Its tab names {room}.',
  },
  {
    noun: { a: 'a key on a lanyard', the: 'the key on a lanyard' },
    found: 'A key swings on a lanyard, keeping time with the sea. It opens {room}.',
  },
  {
    noun: { a: 'a salt-stained key', the: 'the salt-stained key' },
    found: 'A salt-stained key is wedging a rattle. It belongs to {room}.',
  },
  {
    noun: { a: 'a key with a red tab', the: 'the key with a red tab' },
    found: 'In a bowl of wax fruit is a key with a red tab, for {room}.',
  },
  {
    noun: { a: 'a heavy bronze key', the: 'the heavy bronze key' },
    found: 'A heavy bronze key is holding down the news. It is marked for {room}.',
  },
  {
    noun: { a: 'a numbered key', the: 'the numbered key' },
    found: 'Inside a lifebelt is a numbered key. The number is that of {room}.',
  },
];

export const boxes: Box[] = [
  {
    noun: { a: 'an attaché case', the: 'the attaché case' },
    found: 'An attaché case has a letter lock, and a label in no known language.',
    wheel: { a: 'a nickel cipher wheel', the: 'the nickel cipher wheel' },
    wheelFound: 'A nickel cipher wheel has been put out with the quoits.',
  },
  {
    noun: { a: 'a sea chest', the: 'the sea chest' },
    found: 'A small sea chest has a letter padlock. Nonsense is carved in the lid.',
    wheel: { a: 'a whalebone cipher wheel', the: 'the whalebone cipher wheel' },
    wheelFound: 'A whalebone cipher wheel hangs on a hook, passing for an ornament.',
  },
  {
    noun: { a: 'a vanity case', the: 'the vanity case' },
    found: 'A crocodile vanity case has lettered dials, and a monogram that goes on too long.',
    wheel: { a: 'an enamel cipher wheel', the: 'the enamel cipher wheel' },
    wheelFound: 'An enamel cipher wheel is lying among the gramophone records.',
  },
  {
    noun: { a: 'a diplomatic box', the: 'the diplomatic box' },
    found: 'A diplomatic box has a letter lock. Even for diplomacy, the label means nothing.',
    wheel: { a: 'a consular cipher wheel', the: 'the consular cipher wheel' },
    wheelFound: 'A consular cipher wheel has been used to stub out a cigar.',
  },
  {
    noun: { a: 'a sample case', the: 'the sample case' },
    found: 'A salesman’s sample case has a letter lock, and a scrambled word for a trade mark.',
    wheel: { a: 'a celluloid cipher wheel', the: 'the celluloid cipher wheel' },
    wheelFound: 'A celluloid cipher wheel, a gift from a breakfast food, lies underfoot.',
  },
  {
    noun: { a: 'a film canister', the: 'the film canister' },
    found: 'A film canister is shut with a letter lock. Its title is gibberish.',
    wheel: { a: 'a tin cipher wheel', the: 'the tin cipher wheel' },
    wheelFound: 'A tin cipher wheel comes rolling towards you across the floor.',
  },
];

export const passwords: string[] = [
  'ANCHOR',
  'FUNNEL',
  'PURSER',
  'GALLEY',
  'COMPASS',
  'HARBOUR',
  'VOYAGE',
  'TRUNK',
  'CABIN',
  'OCEAN',
  'DOLPHIN',
  'ICEBERG',
  'MARTINI',
  'LOBSTER',
  'CAVIAR',
  'TANGO',
  'RUMBA',
  'STEWARD',
  'CAPTAIN',
  'BREEZE',
  'RUDDER',
  'SEXTANT',
  'NEPTUNE',
  'MERMAID',
  'HORIZON',
  'TUGBOAT',
  'GANGWAY',
  'BALLAST',
  'PILOT',
  'WHALE',
  'OYSTER',
  'SAILOR',
];
