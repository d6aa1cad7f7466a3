// What can be wrong with a game as a whole.
import { realpathSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isInside, mediaType } from '../compile/assets';
import { filesBelow } from '../compile/discover';
import { type Problem, suggest, warningAt } from '../compile/problems';
import { startOf } from '../compile/source';
import type { CompiledGame } from '../compile/types';
import type { Flag } from '../story/types';
import type { Explored } from './explore';
import { flagName, mentionsIn } from './flags';
import { mayBeReached, problemAt } from './story-problems';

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

/** The type for `.ts` is a kind of video, but here it is always TypeScript. */
const MEDIA = /^(image|audio|video|font)\/(?!mp2t)/;

/** Notes, licences and drawing programs' own files may lie among the assets, so only media count. */
export function unusedAssets({ folders, usedFiles }: CompiledGame): Problem[] {
  const visited = new Set<string>();
  const files = [folders.game, folders.assets].flatMap((folder) => filesBelow(folder, visited));
  // A game's folder may also hold its own build or kit, whose pictures are not assets.
  const outputs = files
    .filter((path) => /^(game|walkthrough)\.html$/.test(basename(path)))
    .map((path) => dirname(path));
  return files
    .filter((path) => MEDIA.test(mediaType(path)) && !usedFiles.has(path))
    .filter((path) => !outputs.some((folder) => folder !== folders.game && isInside(folder, path)))
    .filter((path) => statSync(path, { throwIfNoEntry: false }) && !usedFiles.has(realpathSync(path)))
    .map((path) =>
      warningAt(
        startOf(path),
        'unused-asset',
        `Nothing names "${basename(path)}", so it is not in the game. Delete it, or start its name with _ to keep it as a draft.`,
      ),
    );
}
