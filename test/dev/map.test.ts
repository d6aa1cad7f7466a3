import fc from 'fast-check';
import { linksOf } from '../../src/story/interpreter';
import { foldChapter } from '../../src/studio/map/graph';
import { MOST_PASSAGES, planMap } from '../../src/studio/map/plan';
import { findRenames } from '../../src/studio/live/renames';

const chapterOf = (links: number[][], start = 0): any => ({
  start: start % links.length,
  nodes: links.map((targets, id) => {
    const gotos = targets.map((target) => target % links.length);
    return gotos.length > 1
      ? { id: `n${id}`, type: 'option-input', options: gotos.map((goto) => ({ label: '', goto })) }
      : { id: `n${id}`, type: 'html', content: '', goto: gotos[0] };
  }),
});

const chapters = fc
  .tuple(
    fc.array(fc.array(fc.nat(), { maxLength: 3 }), { minLength: 1, maxLength: 40, size: 'max' }),
    fc.nat(),
  )
  .map(([links, start]) => chapterOf(links, start));

test('folding loses no node and no link, and the lines that are drawn form no loop', () => {
  fc.assert(
    fc.property(chapters, fc.constantFrom(1, 2, 12), (chapter, longest) => {
      const graph = foldChapter(chapter, longest);
      const { passages } = graph;
      expect(passages[0].nodes[0]).toBe(chapter.nodes[chapter.start]);
      expect(passages.flatMap(({ nodes }) => nodes.map(({ id }) => id)).sort()).toEqual(
        chapter.nodes.map(({ id }) => id).sort(),
      );
      const folded = passages.flatMap(({ nodes, out }) => [
        ...nodes.slice(1).map(({ id }, at) => `${nodes[at].id} ${id}`),
        ...out.flatMap(({ to, ways }) => ways.map(() => `${nodes.at(-1)!.id} ${passages[to].nodes[0].id}`)),
      ]);
      const written = chapter.nodes.flatMap((node) => linksOf(node).map((to) => `${node.id} n${to}`));
      expect(folded.sort()).toEqual(written.sort());

      const { shown, lines } = planMap(graph, 0);
      expect(shown).toHaveLength(passages.length);
      const left = new Set<number>();
      for (const { from, to } of lines) expect(left.add(from).has(to)).toBe(false);
    }),
    { seed: 5, numRuns: 300 },
  );
});

test.each([
  ['a chain', (at: number) => [at + 1]],
  ['a hub', (at: number) => (at ? [0] : Array.from({ length: 2499 }, (_, to) => to + 1))],
  ['a tangle', (at: number) => Array.from({ length: 20 }, (_, way) => at * 31 + way * way)],
])('%s of 2,500 nodes is cut down to a map of bounded size around any passage', (_, linksAt) => {
  const graph = foldChapter(chapterOf(Array.from({ length: 2500 }, (_, at) => linksAt(at))), 1);
  for (const centre of [0, 1234, 2499]) {
    const { shown, lines } = planMap(graph, centre);
    expect(shown).toContain(centre);
    expect(shown).toHaveLength(MOST_PASSAGES);
    expect(lines.length).toBeLessThanOrEqual(2 * MOST_PASSAGES);
  }
});

test('a renamed chapter is known by its nodes, or else by its place in its file', () => {
  const entries = (...specs: string[]): any[] =>
    specs.map((spec) => ({ code: spec[0], secret: spec[0], outline: spec[1], file: spec[2] }));
  expect(findRenames(entries('A1f', 'B2f'), entries('X3f', 'Y1f', 'B2f'))).toEqual([['A', 'Y']]);
  expect(findRenames(entries('A1f', 'B1f'), entries('X1f', 'Y1f'))).toEqual([
    ['A', 'X'],
    ['B', 'Y'],
  ]);
  expect(findRenames(entries('A1f', 'B2f'), entries('A1f', 'X3f'))).toEqual([['B', 'X']]);
  expect(findRenames(entries('A1f'), entries('X1g'))).toEqual([]);
});
