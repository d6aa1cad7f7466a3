import { createHash } from 'node:crypto';
import { generateCase } from '../../src/mystery';
import { TRAIT_PICTURES } from '../../src/mystery/play';

export const keyFor = (seed) => createHash('sha256').update(String(seed)).digest();
export const caseFor = (seed, options = {}) => generateCase(options, keyFor(seed)).case;

const several = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const tag = (index) => String.fromCharCode(97 + (index % 26), 97 + Math.floor(index / 26));
const lines = (what, count) => several(count, (index) => `${what} ${index}.`);
const noun = (name) => ({ a: `a ${name}`, the: `the ${name}` });
const person = (name) => ({
  name,
  short: name,
  role: 'someone',
  pronouns: 'they',
  look: { hair: 'short', hairColour: 'black', skin: 2, dress: 'plain' },
});
const needs = (from, steps) =>
  Object.fromEntries(
    steps.map((step) => [`m${(from + step) % 15}`, `Line ${from} needs ${(from + step) % 15}.`]),
  );
const job = (name, wants) => ({
  order: `Fetch ${name}.`,
  needs: wants,
  object: noun(name),
  mark: `dust${name}`,
  confession: 'I did.',
  epilogue: '{Who} did.',
});

/** A valid setting with no charm at all, as an author's own might be. */
export const plainSetting = () => ({
  id: 'plain',
  place: 'Somewhere',
  openings: ['{Victim.full} has guests.'],
  ledgers: ['There is a ledger.'],
  closings: ['{Who} is taken away.'],
  escapes: ['{Who} gets away.'],
  victims: [person('Victim')],
  cast: several(12, (index) => ({ ...person(`${tag(index).toUpperCase()}person`), voice: `v${index % 6}` })),
  voices: several(6, (index) => ({
    id: `v${index}`,
    greetings: lines('Hello', 3),
    brushOffs: lines('No', 3),
    leads: lines('Listen', 4),
    unmasked: lines('Yes', 2),
  })),
  witnesses: several(3, (index) => ({
    name: `Witness ${index}`,
    found: 'Here I am.',
    leads: lines('Psst', 3),
  })),
  rooms: several(16, (index) => ({
    name: `Room ${index}`,
    the: `room ${index}`,
    kind: index ? undefined : 'scene',
    descriptions: ['A room.'],
  })),
  traits: TRAIT_PICTURES.map((picture) => ({
    picture,
    label: picture,
    has: `has the ${picture}`,
    lacks: `lacks the ${picture}`,
    words: [picture],
  })),
  seating: { nextTo: 'sat next to', when: 'at tea', definition: 'They sat in a row.', words: ['next to'] },
  categories: ['red', 'green', 'blue'].map((id) => ({ id, label: id, about: `coloured ${id}` })),
  secrets: several(15, (index) => ({
    category: ['red', 'green', 'blue'][index % 3],
    epithet: `the ${tag(index)}er`,
    ledger: 'Did a thing.',
    proof: noun(`proof ${index}`),
    hidingPlace: 'Something is hidden here.',
    confrontation: 'It was you, {who}.',
    evasion: 'Never.',
    admission: 'Well, once.',
    motive: '{Who} was afraid.',
  })),
  means: several(15, (index) => ({ id: `m${index}`, label: `means ${index}` })),
  errands: several(30, (index) => ({
    ...job(`thing${tag(index)}`, needs(index % 15, index < 15 ? [1, 2, 4, 8] : [3, 5, 9, 14])),
    makes: `m${index % 15}`,
  })),
  methods: several(3, (index) => ({
    titles: ['A Case'],
    discovery: '{Victim} is dead in {room}.',
    weapon: job(`weapon${tag(index)}`, needs(index, [1, 3, 6, 10])),
    weaponNeed: 'Something did it.',
    needs: needs(index, [0, 2, 3, 7, 11]),
    telling: '{Who} struck.',
  })),
  papers: lines('A paper', 8),
  tells: {
    relic: 'the glove',
    relicFound: 'There is a glove.',
    mark: lines('Look', 4),
    category: lines('Read', 2),
    trait: lines('Hear', 2),
  },
  keys: several(4, (index) => ({ noun: noun(`key ${index}`), found: 'It opens {room}.' })),
  boxes: several(2, (index) => ({
    noun: noun(`box ${index}`),
    found: 'A box.',
    wheel: noun(`wheel ${index}`),
    wheelFound: 'A wheel.',
  })),
  passwords: ['APPLE', 'BREAD', 'CANDLE', 'DRAPER', 'EMBER', 'FIDDLE'],
  herrings: several(6, (index) => ({
    noun: noun(`fish ${index}`),
    found: 'It is {who}’s.',
    explanation: 'Lunch.',
  })),
});
