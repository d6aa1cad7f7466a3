// From what a `.mystery.ts` exported to a checked definition.
import { basename } from 'node:path';
import { z } from 'zod';
import { MYSTERY_FILE } from '../compile/discover';
import { type JsonObject, type Locate, isObject } from '../compile/json';
import { LIMITS } from '../compile/limits';
import { type Problem, errorAt, isError, plural } from '../compile/problems';
import { type Report, fields, readShape } from '../compile/shape';
import type { Source } from '../compile/source';
import { budgetSchema, checkOptions, definitionShape } from '../mystery';
import { budgetConflicts } from '../mystery/budget';
import { SERIES_YEARS, dayNumber } from '../mystery/play/series';
import { CODE_LENGTH } from '../seal/format';
import { dayBudget } from './recipe';
import { locatorFor } from './syntax';

/** A `.mystery.ts` file that has been run. */
export interface Evaluated {
  path: string;
  /** Its default export. */
  value: unknown;
  /** The file, then the author's own files that it imports. */
  sources: Source[];
  /** Why it could not be run. */
  problems: Problem[];
  /** The problem, at its line, if an error came from the author's own code. */
  explain(error: unknown): Problem | undefined;
}

const A_DATE = 'should be a real date in quotes, such as "2027-03-14"';
const { first, last } = SERIES_YEARS;

const dateSchema = z.iso
  .date({ error: A_DATE, abort: true })
  .refine((date) => date >= `${first}` && date < `${last + 1}`, `should be in the years ${first} to ${last}`);

const dailySchema = fields({
  from: dateSchema,
  to: dateSchema,
  veto: z.array(dateSchema).max(LIMITS.seriesDays).default([]),
  budgets: z
    .record(dateSchema, budgetSchema, { error: ({ code }) => (code === 'invalid_key' ? A_DATE : undefined) })
    .default({}),
  holdBack: z.boolean().default(false),
  codeLength: z.int().min(CODE_LENGTH.usual).max(CODE_LENGTH.most).optional(),
});

const schema = fields({ ...definitionShape, daily: dailySchema.optional() }).superRefine(checkOptions);

export type Fields = z.output<typeof schema>;

export interface Definition extends Evaluated {
  /** As the author wrote it, with no default of ours filled in. */
  value: JsonObject;
  fields: Fields;
  seed: string;
  locate: Locate;
}

function checkDaily({ daily, code, aliases, budget }: Fields, report: Report): void {
  const { from, to, veto, budgets, codeLength } = daily!;
  const days = dayNumber(to) - dayNumber(from) + 1;
  if (days < 1)
    return report(['daily', 'to'], 'shape', `The series ends on ${to}, before it begins on ${from}.`);
  if (days > LIMITS.seriesDays) {
    const message = `The series has ${plural(days, 'day')}, and the limit is ${plural(LIMITS.seriesDays, 'day')}.`;
    return report(['daily', 'to'], 'limit', message);
  }
  const idle = (path: (string | number)[], message: string): void =>
    report(path, 'no-effect', message, { severity: 'warning', focus: { key: true } });
  const checkInside = (date: string, ...path: (string | number)[]): void => {
    if (date < from || date > to)
      idle(path, `${date} is not a day of this series, which runs from ${from} to ${to}.`);
  };
  veto.forEach((date, at) => checkInside(date, 'daily', 'veto', at));
  for (const [date, own] of Object.entries(budgets)) {
    checkInside(date, 'daily', 'budgets', date);
    for (const { field, message } of budgetConflicts(dayBudget(date, new Uint8Array(32), budget, own)))
      report(['daily', 'budgets', date, field], 'shape', `On ${date}, "${field}" ${message}.`);
  }
  if (code === undefined && aliases.length)
    report(
      ['aliases'],
      'shape',
      'Each day of this series has its own code, so there is no "code" for aliases to stand for.',
    );
  if (code !== undefined && codeLength)
    idle(['daily', 'codeLength'], 'This series has one "code", so no codes are drawn for its days.');
}

export function readDefinition(evaluated: Evaluated, problems: Problem[]): Definition | undefined {
  const { path, value, sources } = evaluated;
  problems.push(...evaluated.problems);
  if (evaluated.problems.some(isError)) return undefined;
  const locate = locatorFor(sources[0]!);
  if (!isObject(value) || value instanceof Promise) {
    const message = `This file should end in "export default defineMystery({ … })", with a "code" or a "daily" inside.`;
    problems.push(errorAt(locate([]), 'shape', message));
    return undefined;
  }
  let sound = true;
  const report: Report = (at, rule, message, { focus, severity = 'error' } = {}) => {
    problems.push({ severity, rule, ...locate(at, focus), message });
    sound &&= severity !== 'error';
  };
  const read = readShape(schema, value, 'The mystery', report);
  if (read?.daily) checkDaily(read, report);
  else if (read && read.code === undefined)
    report([], 'shape', 'This mystery needs a "code" that opens it, or "daily" dates for a series.');
  if (!read || !sound) return undefined;
  const seed = (read.seed ?? basename(path).replace(MYSTERY_FILE, '')).normalize();
  return { ...evaluated, value, fields: read, seed, locate };
}
