import { linkedFrom } from '../compile/links';
import { type Problem, warningAt } from '../compile/problems';
import type { CompiledGame } from '../compile/types';

/** What is wrong with a game that compiles. */
export function checkGame({ chapters }: CompiledGame): Problem[] {
  return chapters.flatMap(({ code, content: { start, nodes }, locate }) => {
    const linked = linkedFrom(start, nodes);
    return nodes
      .filter((_, index) => !linked.has(index))
      .map(({ id }) => ({
        ...warningAt(locate(['nodes', id]), 'unreachable-node', `No link from the start leads to "${id}".`),
        chapter: code,
        node: id,
      }));
  });
}
