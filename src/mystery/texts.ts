export type Path = (string | number)[];

/** Calls `visit` with every string inside a JSON value. The path is only good during the call. */
export function forEachText(
  value: unknown,
  visit: (text: string, path: Path) => void,
  path: Path = [],
): void {
  if (typeof value === 'string') return visit(value, path);
  if (typeof value !== 'object' || !value) return;
  const isList = Array.isArray(value);
  for (const key of Object.keys(value)) {
    path.push(isList ? Number(key) : key);
    forEachText((value as Record<string, unknown>)[key], visit, path);
    path.pop();
  }
}

/** A proof is a fact about somebody. One that is called a key would be tried on doors. */
export const isNamedAsKey = (name: string): boolean => /\bkeys?$/i.test(name);
