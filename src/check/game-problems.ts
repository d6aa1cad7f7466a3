// What can be wrong with a game as a whole.
import { unescape } from 'node:querystring';
import { type Problem, suggest } from '../compile/problems';
import type { CompiledGame } from '../compile/types';
import { normaliseCode } from '../seal/format';
import type { Flag } from '../story/types';
import type { Explored } from './explore';
import { flagName, mentionsIn } from './flags';
import { mayBeReached, problemAt } from './story-problems';
import { textsOf } from './texts';

/** Looking for the nearest name is linear, so only the first few unset flags of a chapter get a suggestion. */
const MOST_SUGGESTIONS = 50;

export function unsetFlags({ chapters, cases, whole }: CompiledGame): Problem[] {
  const mentions = chapters.map(({ content }) =>
    content.nodes.flatMap((node, at) => mentionsIn(node).map((mention) => ({ ...mention, at }))),
  );
  const keysSet = (some: (typeof mentions)[number], type: Flag['type']): string[] =>
    some.flatMap(({ flag, writes }) => (writes && flag.type === type ? flag.key : []));
  const global = new Set([
    ...keysSet(mentions.flat(), 'global'),
    ...cases.flatMap(({ setsFlag }) => setsFlag ?? []),
  ]);

  return chapters.flatMap((chapter, index) => {
    const set = { global, local: new Set(keysSet(mentions[index]!, 'local')) };
    const reported = new Set<string>();
    return mentions[index]!.flatMap(({ flag, reads, path, at }) => {
      const { type, key } = flag;
      if (!reads || set[type].has(key) || (type === 'global' && !whole) || reported.has(flagName(flag)))
        return [];
      reported.add(flagName(flag));
      const other = type === 'local' ? 'global' : 'local';
      const hint = set[other].has(key)
        ? ` A ${other} flag of that name is set, but it is a different flag.`
        : suggest(key, reported.size <= MOST_SUGGESTIONS ? set[type] : []);
      const message = `The ${flagName(flag)} is read here, but nothing in ${type === 'local' ? chapter.code : 'the game'} sets it.${hint}`;
      return problemAt(chapter, at, [...path, 'key'], 'flag-never-set', message);
    });
  });
}

/** A game need not mark its completion at all. One that does must be able to get there. */
export function unreachableCompletion({ cases }: CompiledGame, chapters: Explored[]): Problem[] {
  const marks = chapters.flatMap((explored) =>
    explored.machine.nodes.flatMap(({ type }, node) =>
      type === 'set-completed-flag' ? { explored, node } : [],
    ),
  );
  const canEnd =
    cases.some(({ completes }) => completes) ||
    marks.some(({ explored, node }) => mayBeReached(explored, node));
  if (canEnd || !marks[0]) return [];
  const message = `The game can't be completed: no play reaches this "set-completed-flag"${marks.length > 1 ? ' or any other' : ''}.`;
  return [problemAt(marks[0].explored.chapter, marks[0].node, [], 'unreachable-completion', message)];
}

const CODE_LINK = /(?<=href="#code=)[^"&]*/g;

export function linksToNoChapter({ chapters, cases }: CompiledGame): Problem[] {
  const codes = new Set([...chapters, ...cases].flatMap((each) => each.codes.map(({ code }) => code)));
  return chapters.flatMap((chapter) =>
    chapter.content.nodes.flatMap((node, at) =>
      textsOf(node).flatMap(({ html, path }) =>
        (html.match(CODE_LINK) ?? [])
          .filter((written) => !codes.has(normaliseCode(unescape(written))))
          .map((written) => {
            const message = `This links to the code "${written}", which opens nothing.${suggest(written, codes)}`;
            const position = chapter.locate(['nodes', node.id, ...path], { text: `#code=${written}` });
            return { ...problemAt(chapter, at, path, 'unknown-code', message), ...position };
          }),
      ),
    ),
  );
}
