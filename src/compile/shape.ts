// Turns zod's findings into sentences for authors.
import { z } from 'zod';
import type { Focus, JsonObject, Path } from './json';
import { type Problem, nearest, suggest } from './problems';

/** Reports a problem at a path below the value being read. */
export type Report = (
  path: Path,
  rule: string,
  message: string,
  details?: { focus?: Focus; severity?: Problem['severity'] },
) => void;

/** A message names the fields of an object that has no more than this many. */
const MOST_LISTED = 8;

const ONE_OF = 'should be one of ';

const quoted = (choices: unknown[]): string => choices.map((choice) => JSON.stringify(choice)).join(', ');

/** An object in which an unknown field is a warning that suggests a known one. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const names = Object.keys(shape);
  return z.strictObject(shape, {
    error({ code }) {
      // The issue does not say which fields were expected, so its message carries them to `readShape`.
      if (code === 'unrecognized_keys') return names.join(' ');
      return names.length <= MOST_LISTED
        ? `should be ${KINDS.object}, with fields among ${quoted(names)}`
        : undefined;
    },
  });
}

const KINDS: Record<string, string> = {
  string: 'text in quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'an object in { }',
  record: 'an object in { }',
};

export function expectation(issue: z.core.$ZodRawIssue): string | undefined {
  const choices = issue.code === 'invalid_value' ? issue.values : (issue.options as unknown[] | undefined);
  if (choices) return ONE_OF + quoted(choices);
  if (issue.code === 'invalid_type') return `should be ${KINDS[issue.expected] ?? issue.expected}`;
  if (issue.code === 'too_small') {
    return issue.origin === 'number' ? `should be at least ${issue.minimum}` : 'should not be empty';
  }
  return issue.code === 'too_big' ? `should be at most ${issue.maximum}` : undefined;
}

function nameOf(path: Path, whole: string): string {
  const last = path.at(-1);
  if (last === undefined) return whole;
  return typeof last === 'number' ? `Item ${last + 1} of ${nameOf(path.slice(0, -1), whole)}` : `"${last}"`;
}

const valueAt = (value: unknown, path: Path): unknown =>
  path.reduce((inner, key) => (inner as JsonObject | undefined)?.[key], value);

/** Fields that keep a spoiler out of a build, and where each belongs. Ignoring a slip in one would ship it. */
const SAFEGUARDS = new Map([
  ['releaseAt', 'on each chapter or mystery that should wait'],
  ['holdBack', 'inside the "daily" of a series'],
]);

/** Takes a field out of its object, and says what has become of it. */
function takeUnknown(object: JsonObject, key: string, known: string[]): [Problem['severity'], string] {
  const value = object[key];
  delete object[key];
  if (SAFEGUARDS.has(key))
    return ['error', `"${key}" holds nothing back here. It belongs ${SAFEGUARDS.get(key)}.`];
  const meant = nearest(key, known);
  if (meant && SAFEGUARDS.has(meant) && !(meant in object)) {
    object[meant] = value;
    return [
      'warning',
      `"${key}" is not a known field here. Did you mean "${meant}"? It is read as that, so that nothing ships early.`,
    ];
  }
  const hint =
    suggest(key, known) || (known.length <= MOST_LISTED ? ` The known ones are ${quoted(known)}.` : '');
  return ['warning', `"${key}" is not a known field here, so it is ignored.${hint}`];
}

/**
 * Checks a value against a schema whose messages read on from a field's name ("should be…").
 * Unknown fields are reported as warnings and removed from `value`. `whole` names the value itself.
 */
export function readShape<T>(
  schema: z.ZodType<T>,
  value: unknown,
  whole: string,
  report: Report,
): T | undefined {
  const result = schema.safeParse(value, { error: expectation, jitless: true });
  if (result.success) return result.data;
  for (const issue of result.error.issues) {
    const path = issue.path as Path;
    const found = valueAt(value, path);
    if (issue.code === 'unrecognized_keys') {
      for (const key of issue.keys) {
        const [severity, message] = takeUnknown(found as JsonObject, key, issue.message.split(' '));
        report([...path, key], 'unknown-field', message, { focus: { key: true }, severity });
      }
    } else if (found === undefined && path.length) {
      report(path, 'shape', `${nameOf(path, whole)} is missing here. It ${issue.message}.`);
    } else {
      // Other messages quote examples, and a date that is near the example is not a slip for it.
      const choices: string[] = issue.message.startsWith(ONE_OF)
        ? JSON.parse(`[${issue.message.slice(ONE_OF.length)}]`)
        : [];
      const hint = typeof found === 'string' ? suggest(found, choices) : '';
      report(path, 'shape', `${nameOf(path, whole)} ${issue.message}.${hint}`);
    }
  }
  const onlyUnknownFields = result.error.issues.every(({ code }) => code === 'unrecognized_keys');
  return onlyUnknownFields ? readShape(schema, value, whole, report) : undefined;
}
