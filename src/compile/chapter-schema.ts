// The chapter format as authors write it. The loader and the editor's JSON Schema both come from here.
import { z } from 'zod';
import { LIMITS } from './limits';
import { fields } from './shape';

const word = z.union([z.string(), z.number()], 'should be text in quotes or a number').transform(String);

const html = z
  .union([z.string(), z.number(), z.array(z.string())], 'should be text in quotes, or a list of lines')
  .transform((text) => (Array.isArray(text) ? text.join('\n') : String(text)));

const goto = word.describe('The id of the node that comes next.');
const prompt = html.optional().describe('HTML shown above the input.');
const hints = z.array(html).optional().describe('HTML hints, shown one at a time when the player asks.');
const fallthroughResponse = html.optional().describe('HTML shown when the answer fits nothing.');

const flag = fields({
  type: z
    .enum(['local', 'global'])
    .describe('A local flag belongs to the chapter and is undone by going back. A global one never is.'),
  key: word.describe("The flag's name. Every flag starts false."),
});

const jump = { type: z.literal('goto').describe('Goes on to another node.'), goto };
const message = {
  type: z.literal('message').describe('Shows a reply and stays at this input.'),
  message: html.describe('The reply, as HTML.'),
};
const label = z.string().optional().describe("Names the region for players who can't see the picture.");
const action = z.discriminatedUnion('type', [fields(jump), fields(message)]);
const clickAction = z.discriminatedUnion('type', [fields({ ...jump, label }), fields({ ...message, label })]);

const check = z.discriminatedUnion('type', [
  fields({
    type: z.literal('string').describe('Matches one answer.'),
    string: word.describe('The answer. Extra spaces and the shape of quotes do not count.'),
    isCaseSensitive: z.boolean().default(false).describe('Whether capitals count.'),
  }),
  fields({
    type: z.literal('regex').describe('Matches a pattern.'),
    regex: z.string().describe('A JavaScript regular expression. It matches anywhere unless it has ^ and $.'),
    regexFlags: z.string().default('').describe('"i" ignores capitals.'),
    example: word.optional().describe('An answer that must match. The walkthrough prints it.'),
  }),
]);

const option = fields({
  label: html.describe("The button's HTML."),
  goto,
  showFlag: flag.optional().describe('The option is on offer only while this flag is set.'),
  oneUseFlag: flag.optional().describe('Choosing the option sets this flag, which takes it off offer.'),
});

export const nodeSchema = z.discriminatedUnion('type', [
  fields({
    type: z.literal('html').describe('Shows a passage and goes on.'),
    content: html.describe('HTML, as one text or a list of lines. Name pictures by their file name.'),
    goto: goto.optional().describe('The id of the node that comes next. Without it the path ends here.'),
  }),
  fields({
    type: z.enum(['option-input', 'options']).describe('Waits for a choice.'),
    options: z.array(option).describe('The choices, in order.'),
    fallthroughGoto: goto.optional().describe('Where to go when no option is on offer.'),
    hints,
  }),
  fields({
    type: z.literal('text-input').describe('Waits for a typed answer.'),
    prompt,
    responses: z
      .array(
        fields({ check: check.describe('What to match.'), action: action.describe('What then happens.') }),
      )
      .describe('The first whose check matches runs its action. An empty list makes a decoy.'),
    fallthroughResponse,
    hints,
  }),
  fields({
    type: z.literal('click-image-input').describe('Waits for a click on a picture.'),
    prompt,
    image: z.string().describe('The picture that the player sees.'),
    clickMap: z
      .string()
      .describe('A PNG of the same shape, with each region in a flat colour. It never ships.'),
    clickActions: z
      .record(z.string(), clickAction)
      .describe('From a colour of the map (#rrggbb) to its action.'),
    fallthroughResponse,
    hints,
  }),
  fields(jump),
  fields({
    type: z.literal('set-flag').describe('Sets or clears a flag.'),
    flag: flag.describe('The flag to change.'),
    value: z.boolean().default(true).describe('False clears the flag.'),
    goto,
  }),
  fields({
    type: z.literal('check-flag').describe('Branches on a flag.'),
    flag: flag.describe('The flag to read.'),
    gotoIfTrue: goto.describe('Where to go when the flag is set.'),
    gotoIfFalse: goto.describe('Where to go when it is not.'),
  }),
  fields({
    type: z.literal('set-completed-flag').describe('Marks the game as solved.'),
    goto: goto.optional(),
  }),
  fields({
    type: z.literal('penalty-kick-to-start').describe('Counts down, then returns to the code screen.'),
    content: html.describe('HTML shown during the countdown.'),
    delay: z.number().min(0).max(LIMITS.penaltyMs).describe('The length of the countdown, in milliseconds.'),
  }),
]);

export type WrittenNode = z.output<typeof nodeSchema>;

/** A moment that means the same everywhere, as milliseconds since 1970. */
export const momentSchema = z
  .string()
  .transform((text) =>
    text
      .trim()
      .toUpperCase()
      .replace(' ', 'T')
      .replace(/(T\d\d:\d\d)(?=[Z+-])/, '$1:00'),
  )
  .pipe(
    z.iso.datetime({
      offset: true,
      error: 'should be a real date and time with its UTC offset, such as "2027-03-14T19:00+01:00"',
    }),
  )
  .transform(Date.parse);

/** `node` is a parameter so that the loader can check nodes one by one, and go on past a broken one. */
export function chapterSchemaWith<Nodes extends z.ZodType>(
  nodes: Nodes,
): z.ZodType<{
  title?: string;
  releaseAt?: number;
  aliases: string[];
  startNode: string;
}> {
  return fields({
    title: word.optional().describe("Plain text for the player's list of opened chapters."),
    releaseAt: momentSchema
      .optional()
      .describe('Builds leave the chapter out until this time, such as "2027-03-14T19:00+01:00".'),
    aliases: z.array(z.string()).default([]).describe('Further codes that open this chapter.'),
    startNode: word.describe('The id of the first node.'),
    nodes: nodes.describe('From id to node.'),
  });
}
