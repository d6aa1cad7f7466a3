import { range } from './play/bits';

export type Path = (string | number)[];

/** Calls `visit` with every string inside a JSON value. The path is only good during the call. */
export function forEachText(
  value: unknown,
  visit: (text: string, path: Path) => void,
  path: Path = [],
): void {
  if (typeof value === 'string') return visit(value, path);
  if (typeof value !== 'object' || !value) return;
  const inner = value as Record<string | number, unknown>;
  for (const key of Array.isArray(value) ? range(value.length) : Object.keys(value)) {
    if (typeof inner[key] === 'number') continue;
    path.push(key);
    forEachText(inner[key], visit, path);
    path.pop();
  }
}

/** A proof is a fact about somebody. One that is called a key would be tried on doors. */
export const isNamedAsKey = (name: string): boolean => /\bkeys?$/i.test(name);
