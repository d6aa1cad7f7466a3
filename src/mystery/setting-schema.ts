// The counts, lengths and slots that setting.ts and packets.ts describe. Messages read on from the name of a field.
import { z } from 'zod';
import { fields } from '../compile/shape';
import { DRESS, HAIR_COLOURS, HAIR_STYLES, TRAIT_PICTURES, WHISKERS } from './play/look';
import { PHRASES } from './prose/phrases';
import { fill, type Filler, nounFiller, personFiller } from './prose/slots';

const SOMEONE = personFiller({ name: 'x', short: 'x', pronouns: 'they' });
const SLOTS: Record<string, Filler> = {
  victim: SOMEONE,
  who: SOMEONE,
  room: nounFiller({ a: 'x', the: 'x' }),
};

/** Words that go into a slot, or are shown as they are. */
export const label = (longest: number): z.ZodString =>
  z.string().trim().min(1).max(longest, `should be at most ${longest} characters long`);

export function text(longest: number, ...slots: ('who' | 'room')[]): z.ZodString {
  const names = ['victim', ...slots];
  const fillers = Object.fromEntries(names.map((name) => [name, SLOTS[name]!]));
  return label(longest).superRefine((template, context) => {
    const stray = fill(template, fillers).match(/\{[^}]*\}?|\}/);
    const known = names.map((name) => `{${name}}`).join(', ');
    if (stray) context.addIssue(`has ${stray[0]}, which is not one of its slots: ${known}`);
  });
}

const atLeast = <Item extends z.ZodType>(least: number, item: Item): z.ZodArray<Item> =>
  z.array(item).min(least, `should have at least ${least} ${least === 1 ? 'item' : 'items'}`);

const id = label(40);
const noun = fields({ a: label(36), the: label(36), plural: z.boolean().optional() });
const needs = (least: number) =>
  z
    .record(z.string(), text(90))
    .refine((lines) => Object.keys(lines).length >= least, `should have at least ${least} lines`);

export const lookSchema = fields({
  hair: z.enum(HAIR_STYLES),
  hairColour: z.enum(HAIR_COLOURS),
  skin: z.literal([0, 1, 2, 3, 4]),
  whiskers: z.enum(WHISKERS).optional(),
  dress: z.enum(DRESS),
});

const pronoun = label(16);
export const personShape = {
  name: label(32),
  short: label(14),
  role: label(40),
  pronouns: z.union(
    [
      z.enum(['he', 'she', 'they']),
      fields({ they: pronoun, them: pronoun, their: pronoun, self: pronoun, plural: z.boolean().optional() }),
    ],
    'should be "he", "she", "they" or { they, them, their, self }',
  ),
  look: lookSchema,
};

const jobShape = {
  order: text(120),
  needs: needs(4),
  object: noun,
  mark: label(20),
  confession: text(80),
  epilogue: text(80, 'who'),
};

const phrases = Object.entries(PHRASES).map(
  ([key, phrase]) => [key, (Array.isArray(phrase) ? atLeast(1, label(160)) : label(160)).optional()] as const,
);

export const settingShape = fields({
  id,
  place: label(40),
  openings: atLeast(1, text(220)),
  ledgers: atLeast(1, text(170)),
  closings: atLeast(1, text(130, 'who')),
  escapes: atLeast(1, text(130, 'who')),
  victims: atLeast(1, fields(personShape)),
  cast: atLeast(12, fields({ ...personShape, voice: id })),
  voices: atLeast(
    6,
    fields({
      id,
      greetings: atLeast(3, text(70)),
      brushOffs: atLeast(3, text(60)),
      leads: atLeast(4, text(50)),
      unmasked: atLeast(2, text(120)),
    }),
  ),
  witnesses: atLeast(3, fields({ name: label(32), found: text(90), leads: atLeast(3, text(50)) })),
  rooms: atLeast(
    16,
    fields({
      name: label(16),
      the: label(24),
      kind: z.enum(['scene', 'side']).optional(),
      descriptions: atLeast(1, text(80)),
    }),
  ),
  traits: atLeast(
    4,
    fields({
      picture: z.enum(TRAIT_PICTURES),
      label: label(14),
      has: label(30),
      lacks: label(36),
      words: z.array(id),
    }),
  ),
  seating: fields({ nextTo: label(24), when: label(24), definition: text(80), words: z.array(id) }),
  categories: z
    .array(fields({ id, label: label(12), about: label(28) }))
    .length(3, 'should have exactly 3 items'),
  secrets: atLeast(
    15,
    fields({
      category: id,
      epithet: label(20),
      ledger: text(70),
      proof: noun,
      description: text(80).optional(),
      hidingPlace: text(100),
      confrontation: text(70, 'who'),
      evasion: text(50),
      admission: text(100),
      motive: text(130, 'who'),
    }),
  ),
  means: atLeast(14, fields({ id, label: label(36) })),
  errands: atLeast(14, fields({ ...jobShape, makes: id })),
  methods: atLeast(
    1,
    fields({
      titles: atLeast(1, text(36)),
      discovery: text(170, 'room'),
      weapon: fields(jobShape),
      weaponNeed: text(90),
      needs: needs(5),
      telling: text(170, 'who', 'room'),
    }),
  ),
  papers: atLeast(8, text(60)),
  tells: fields({
    relic: label(30),
    relicFound: text(110),
    mark: atLeast(4, text(100)),
    category: atLeast(2, text(100)),
    trait: atLeast(2, text(100)),
  }),
  keys: atLeast(4, fields({ noun, found: text(90, 'room') })),
  boxes: atLeast(2, fields({ noun, found: text(90), wheel: noun, wheelFound: text(90) })),
  passwords: atLeast(6, z.string().regex(/^[A-Z]{5,7}$/, 'should be 5 to 7 capitals, from A to Z')),
  herrings: atLeast(6, fields({ noun, found: text(100, 'who'), explanation: text(90) })),
  phrases: fields(Object.fromEntries(phrases)).optional(),
});
