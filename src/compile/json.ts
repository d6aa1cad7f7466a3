import { type Node, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS } from './limits';
import { InputError, type Position, type Problem, attempt, errorAt, warningAt } from './problems';
import { Source, readText, startOf } from './source';

export type Path = readonly (string | number)[];
export type JsonObject = Record<string, unknown>;

/** Narrows a position from a field's value to its name, or to some text inside the value. */
export type Focus = { key: true } | { text: string };

/** The position of a field, or of the nearest thing around it that is in the file. */
export type Locate = (path: Path, focus?: Focus) => Position;

export interface JsonDocument {
  source: Source;
  /** Objects have no prototype, and fields that were `null` are absent. */
  value: unknown;
  locate: Locate;
}

const OPTIONS = { allowTrailingComma: true };

const SYNTAX_MESSAGES: Record<string, string> = {
  CommaExpected: 'A comma is missing before this, or a quote inside a text needs a backslash (\\").',
  ColonExpected: 'A colon is missing before this.',
  ValueExpected: 'A value is missing here.',
  PropertyNameExpected: 'A name in double quotes is missing here.',
  CloseBraceExpected: 'A closing } is missing here.',
  CloseBracketExpected: 'A closing ] is missing here.',
  EndOfFileExpected: 'The file should have ended before this. Look for a } too many above.',
  UnexpectedEndOfString: 'This text has no closing quote on its line. Write long text as a list of lines.',
  UnexpectedEndOfComment: 'This comment has no closing */.',
  InvalidEscapeCharacter: 'This text has a backslash that JSON does not allow. Write \\\\ for a backslash.',
  InvalidUnicode: 'This text has a \\u that is not followed by four hex digits. Write \\\\ for a backslash.',
  InvalidCharacter: 'This text holds a tab or another control character. Write \\t, or use a space.',
};

function describeSyntaxError(name: string, found: string, before: string): string {
  if (name === 'CommaExpected' && /^0\d/.test(before.slice(-1) + found))
    return "A number can't start with 0. Put it in double quotes.";
  if (name !== 'InvalidSymbol') return SYNTAX_MESSAGES[name] ?? 'This is not valid JSON.';
  if (/^['‘’“”„]/.test(found)) return 'JSON needs straight double quotes (") around names and texts.';
  if (found.startsWith('```'))
    return 'This is a Markdown fence, copied along with the JSON. Delete the line.';
  if (found.includes('\0')) return 'This file is not UTF-8 text. Save it again with the UTF-8 encoding.';
  if (/^[\s\p{Cf}\p{Cc}]/u.test(found)) {
    const point = found.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
    return `There is an invisible character (U+${point}) here. Replace it with an ordinary space.`;
  }
  return 'This is not valid JSON. Text goes in double quotes, and a quote inside a text needs a backslash (\\").';
}

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function locatorFor(source: Source): Locate {
  // Most files have no problem to locate, so the tree and its indexes wait for the first one.
  let root: Node | undefined;
  const fields = new WeakMap<Node, Map<string, Node | undefined>>();
  const childOf = (node: Node, key: string | number): Node | undefined => {
    if (node.type === 'array') return node.children?.[Number(key)];
    if (node.type !== 'object') return undefined;
    if (!fields.has(node)) {
      const named = node.children!.map(({ children }) => [children![0]!.value, children![1]] as const);
      fields.set(node, new Map(named.reverse()));
    }
    return fields.get(node)!.get(String(key));
  };
  return (path, focus) => {
    let node = (root ??= parseTree(source.text, [], OPTIONS))!;
    for (const key of path) {
      const child = childOf(node, key);
      if (!child) break;
      node = child;
    }
    if (focus && 'text' in focus) {
      const inside = source.text.slice(node.offset, node.offset + node.length).indexOf(focus.text);
      if (inside >= 0) return source.position(node.offset + inside, focus.text.length);
    }
    const byName = (focus && 'key' in focus) || node.type === 'object';
    if (byName && node.parent?.type === 'property') node = node.parent.children![0]!;
    return source.position(node.offset, node.length);
  };
}

function describeDuplicate(key: string, parents: Path): [rule: string, message: string] {
  if (parents.length === 2 && parents[1] === 'nodes') {
    return ['duplicate-node', `${parents[0]} has two nodes with the id "${key}".`];
  }
  return [
    parents.length ? 'duplicate-field' : 'duplicate-code',
    `"${key}" is used twice in the same object.`,
  ];
}

/** Reads JSON with comments and trailing commas. Returns nothing when it is too broken to look into. */
export function readJson(path: string, problems: Problem[]): JsonDocument | undefined {
  const text = attempt(
    () => readText(path),
    (rule, message) => problems.push(errorAt(startOf(path), rule, message)),
  );
  if (text === undefined) return undefined;
  const source = new Source(path, text);
  const top: unknown[] = [];
  const open: { holder: JsonObject | unknown[]; key?: string; keys?: Set<string> }[] = [{ holder: top }];
  let stoppedAt = startOf(path);

  const add = (value: unknown): void => {
    const { holder, key } = open.at(-1)!;
    if (Array.isArray(holder)) holder.push(value);
    else if (value !== null && key !== undefined) holder[key] = value;
  };
  const begin = (holder: JsonObject | unknown[], offset: number): void => {
    add(holder);
    if (open.push({ holder }) <= LIMITS.jsonNesting + 1) return;
    stoppedAt = source.position(offset);
    throw new InputError('limit', `This is nested more than ${LIMITS.jsonNesting} levels deep.`);
  };
  const parse = (): boolean => {
    visit(
      text,
      {
        onObjectBegin: (offset) => begin(Object.create(null), offset),
        onArrayBegin: (offset) => begin([], offset),
        onObjectEnd: () => void open.pop(),
        onArrayEnd: () => void open.pop(),
        onLiteralValue(value, offset, length) {
          add(value);
          // Ids and answers may be numbers, and there 1.10 is not 1.1.
          if (typeof value !== 'number' || Number.isSafeInteger(value)) return;
          if (String(value) === text.slice(offset, offset + length)) return;
          const message = `This number is read as ${value}. To keep it as written, put it in double quotes.`;
          problems.push(warningAt(source.position(offset, length), 'number-changed', message));
        },
        onObjectProperty(key, offset, length, _line, _column, parents) {
          const frame = open.at(-1)!;
          const repeated = (frame.keys ??= new Set()).has(key);
          if (repeated)
            problems.push(errorAt(source.position(offset, length), ...describeDuplicate(key, parents())));
          frame.keys.add(key);
          frame.key = repeated ? undefined : key;
        },
        onError(code, offset, length) {
          const name = printParseErrorCode(code);
          const before = text.slice(Math.max(0, offset - 80), offset);
          const message = text.trim()
            ? describeSyntaxError(name, text.slice(offset, offset + length), before)
            : 'This file is empty.';
          stoppedAt = source.position(offset, length);
          // After a comma missing between lines the rest still parses. After anything else, errors are only echoes.
          const betweenLines = /[\r\n]\s*$/.test(before);
          if (name !== 'CommaExpected' || !betweenLines) throw new InputError('syntax', message);
          problems.push(errorAt(stoppedAt, 'syntax', 'A comma is missing before this.'));
        },
      },
      OPTIONS,
    );
    return true;
  };
  const parsed = attempt(parse, (rule, message) => problems.push(errorAt(stoppedAt, rule, message)));
  return parsed ? { source, value: top[0], locate: locatorFor(source) } : undefined;
}
