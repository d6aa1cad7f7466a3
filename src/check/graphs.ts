import { append } from '../lists';

/** The vertices that are on a cycle or lead to one: what is left when dead ends are pared away. */
export function leadingToCycles<T>(vertices: Iterable<T>, next: (vertex: T) => T[]): Set<T> {
  const left = new Set(vertices);
  const sources = new Map<T, T[]>();
  const waysOut = new Map<T, number>();
  for (const vertex of left) {
    const targets = next(vertex).filter((target) => left.has(target));
    waysOut.set(vertex, targets.length);
    for (const target of targets) append(sources, target, vertex);
  }
  const deadEnds = [...left].filter((vertex) => waysOut.get(vertex) === 0);
  for (const vertex of deadEnds) {
    left.delete(vertex);
    for (const source of sources.get(vertex) ?? []) {
      waysOut.set(source, waysOut.get(source)! - 1);
      if (waysOut.get(source) === 0) deadEnds.push(source);
    }
  }
  return left;
}
