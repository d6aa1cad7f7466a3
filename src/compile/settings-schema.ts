// `game.json` as organisers write it. The build and the editor's JSON Schema both come from here.
import namedColours from 'color-name';
import { z } from 'zod';
import { REASONING_STRINGS } from '../mystery/play/strings';
import { CASE_STRINGS } from '../page/case-strings';
import { STRINGS } from '../page/strings';
import { COLOURS, THEMES } from '../page/types';
import { CODE_LENGTH } from '../seal/format';
import { fields } from './shape';

const optionalFields = <Value extends z.ZodType>(names: readonly string[], value: (name: string) => Value) =>
  fields(Object.fromEntries(names.map((name) => [name, value(name).optional()])));

const file = (description: string) => z.string().optional().describe(description);

function isLanguageTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0 && /^[a-z]{2,3}(-|$)/i.test(tag);
  } catch {
    return false;
  }
}

const A_COLOUR = 'should be a CSS colour, such as "#8a1c24" or "crimson"';

const colour = z
  .string()
  .trim()
  .regex(/^(#([\da-fA-F]{3}){1,2}|#([\da-fA-F]{4}){1,2}|[a-zA-Z]+(\([\w\s.,%/-]+\))?)$/, {
    error: A_COLOUR,
    abort: true,
  })
  .refine(
    (text) => /[#(]|^transparent$/i.test(text) || Object.hasOwn(namedColours, text.toLowerCase()),
    A_COLOUR,
  );

export const ENGLISH: Record<string, string> = { ...STRINGS, ...CASE_STRINGS, ...REASONING_STRINGS };

export const settingsSchema = fields({
  $schema: z.string().optional(),
  id: z
    .string()
    .regex(/^[\da-fA-F]{32}$/, 'should be 32 random hex digits. Remove it, and the next build writes one')
    .optional()
    .describe('Every secret derives from it. Keep it private, and never change it once the game is out.'),
  title: z
    .string()
    .trim()
    .min(1)
    .default('Untitled mystery')
    .describe("The game's name. Anyone can read it."),
  introduction: z
    .union([z.string(), z.array(z.string())], 'should be text in quotes, or a list of paragraphs')
    .default([])
    .transform((text) => [text].flat())
    .describe('Plain text for the code screen: one paragraph, or a list.'),
  description: z.string().optional().describe('For link previews. The default is the introduction.'),
  url: z
    .url({ protocol: /^https?$/, error: 'should be an address that starts with https:// or http://' })
    .optional()
    .describe('Where the site is hosted. Code cards, link previews and incomplete copies point there.'),
  language: z
    .string()
    .refine(isLanguageTag, 'should be a language tag, such as "en", "pt-BR" or "ar"')
    .default('en')
    .describe('A language tag, such as "en", "pt-BR" or "ar".'),
  direction: z
    .enum(['ltr', 'rtl'])
    .optional()
    .describe("The direction of the text. The default is the language's."),
  theme: z.enum(THEMES).default(THEMES[0]).describe('The built-in look to start from.'),
  colours: optionalFields(COLOURS, (name) => colour.describe(`Replaces the theme's ${name} colour.`))
    .default({})
    .describe("Replaces the theme's colours."),
  fonts: fields({
    text: file('A font file for prose.'),
    italic: file('Its italic.'),
    bold: file('Its bold.'),
    heading: file('A font file for titles.'),
  })
    .default({})
    .describe("Font files that replace the theme's."),
  stylesheet: file("A CSS file that is applied after the theme's."),
  cover: file('A picture for the code screen and link previews. Anyone can see it.'),
  coverAlt: z.string().default('').describe("Describes the cover for players who can't see it."),
  preview: file('A PNG or JPEG for link previews, in place of the cover.'),
  icon: file("A small picture for the browser's tab."),
  strings: optionalFields(Object.keys(ENGLISH), (name) => z.string().describe(`Replaces “${ENGLISH[name]}”`))
    .default({})
    .describe('Replaces words of the interface.'),
  public: z
    .array(z.string())
    .default([])
    .describe('The codes of chapters that open without one, such as a prologue.'),
  codeLength: z
    .int()
    .min(CODE_LENGTH.usual)
    .max(CODE_LENGTH.most)
    .default(CODE_LENGTH.usual)
    .describe('The number of letters in a code. Each further random letter makes guessing 26 times slower.'),
});

export type WrittenSettings = z.output<typeof settingsSchema>;
