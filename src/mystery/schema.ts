// Checks a definition. Every issue has a path, and a message that reads on from the name of its field.
import { z } from 'zod';
import { momentSchema } from '../compile/chapter-schema';
import { expectation, fields } from '../compile/shape';
import { BUDGET_LIMITS, budgetConflicts, DIFFICULTIES } from './budget';
import type { CaseOptions } from './definition';
import { budgetOf, settingOf } from './generate';
import { roomName, shortName } from './prose/casting';
import type { MysteryRule } from './rules/world';
import type { Setting } from './setting';
import { label, lookSchema, personShape, settingShape, text } from './setting-schema';
import { SETTING_IDS, type SettingId } from './settings';
import type { Path } from './texts';
import { crossCheck } from './validate-setting';

const MOST_RULES = 50;

/** Text or an object. Unlike a union, it reports a mistake inside the object at its own field. */
function textOr<Text, Whole>(short: z.ZodType<Text>, long: z.ZodType<Whole>): z.ZodType<Text | Whole> {
  return z.unknown().transform((value, context) => {
    const result = (typeof value === 'string' ? short : long).safeParse(value, { error: expectation });
    context.issues.push(...((result.error?.issues ?? []) as z.core.$ZodRawIssue[]));
    return result.data as Text | Whole;
  });
}

const figure = (name: keyof typeof BUDGET_LIMITS) => {
  const [least, most] = BUDGET_LIMITS[name];
  const message = `should be a whole number from ${least} to ${most}`;
  return z.int(message).min(least, message).max(most, message).optional();
};

export const budgetSchema = fields({
  suspects: figure('suspects'),
  rooms: figure('rooms'),
  depth: figure('depth'),
  herrings: figure('herrings'),
  minigames: figure('minigames'),
  doors: figure('doors'),
  witnesses: figure('witnesses'),
  difficulty: z.enum(DIFFICULTIES).optional(),
});

const guest = textOr(
  personShape.name,
  fields({
    name: personShape.name,
    short: personShape.short.optional(),
    role: personShape.role.optional(),
    pronouns: personShape.pronouns.optional(),
    look: lookSchema.partial().optional(),
    voice: z.string().optional(),
  }),
);

const room = textOr(
  label(16),
  fields({ name: label(16), the: label(24).optional(), description: text(80).optional() }),
);

const rule = z.custom<MysteryRule>(
  (value) => typeof value === 'object' && value !== null && 'pattern' in value,
  'should be made with mysteryRule({ … })',
);

const listOf = <Item extends z.ZodType>(item: Item, most: number) =>
  z.array(item).max(most, `should have at most ${most} items`).optional();

/** The fields of a definition. To add one, use `fields({ ...definitionShape, … }).superRefine(checkOptions)`. */
export const definitionShape = {
  code: z.string().optional(),
  aliases: z.array(z.string()).default([]),
  seed: z.string().min(1).optional(),
  releaseAt: momentSchema.optional(),
  title: label(80).optional(),
  budget: budgetSchema.optional(),
  setting: textOr<SettingId, Setting>(z.enum(SETTING_IDS), settingShape as z.ZodType<Setting>).optional(),
  prose: (settingShape.partial() as z.ZodType<Partial<Setting>>).optional(),
  cast: listOf(guest, BUDGET_LIMITS.suspects[1]),
  victim: guest.optional(),
  rooms: listOf(room, BUDGET_LIMITS.rooms[1]),
  rules: listOf(rule, MOST_RULES),
  closingText: label(10_000).optional(),
  globalFlag: z.string().min(1).optional(),
  completesGame: z.boolean().optional(),
};

/** What is wrong between the fields of options that are each well formed. */
export function checkOptions(options: CaseOptions, context: z.RefinementCtx): void {
  if (context.issues.length > 0) return;
  const report = (path: Path, message: string): void => context.addIssue({ code: 'custom', path, message });
  for (const { field, message } of budgetConflicts(budgetOf(options))) report(['budget', field], message);

  const setting = settingOf(options);
  if (options.prose || typeof options.setting === 'object') {
    for (const { path, message } of crossCheck(setting)) {
      const inProse = typeof options.setting !== 'object' || Object.hasOwn(options.prose ?? {}, path[0]!);
      report([inProse ? 'prose' : 'setting', ...path], message);
    }
  }

  const { cast = [], victim, rooms = [] } = options;
  const names = [...cast, ...(victim ? [victim] : [])].map(shortName);
  names.forEach((name, index) => {
    if (names.indexOf(name) === index) return;
    report(
      index < cast.length ? ['cast', index] : ['victim'],
      `would be "${name}" in clues, like an earlier guest. Give one of them a different "short"`,
    );
  });
  const voices = setting.voices.map(({ id }) => id);
  cast.forEach((one, index) => {
    if (typeof one === 'string' || one.voice === undefined || voices.includes(one.voice)) return;
    report(['cast', index, 'voice'], `should be one of ${voices.map((id) => `"${id}"`).join(', ')}`);
  });
  rooms.map(roomName).forEach((name, index, all) => {
    if (all.indexOf(name) < index)
      report(['rooms', index], `repeats "${name}", and each room needs its own name`);
  });
}

export const definitionSchema = fields(definitionShape).superRefine(checkOptions);
