import type { Problem } from '../compile/problems';
import type { CompiledGame } from '../compile/types';
import { explore } from './explore';
import { linksToNoChapter, unreachableCompletion, unsetFlags } from './game-problems';
import { codesInPublic } from './public-text';
import { endlessLoops, faultyResponses, undecidedIn, unreachable } from './story-problems';
import { strayFiles } from './stray-files';

/** What is wrong with a game that compiles. docs/checker.md says what is proved, and within what bounds. */
export function checkGame(game: CompiledGame): Problem[] {
  const { chapters } = explore(game);
  return [
    ...unsetFlags(game),
    ...[unreachable, endlessLoops, undecidedIn, faultyResponses].flatMap((rule) => chapters.flatMap(rule)),
    ...codesInPublic(game),
    ...(game.whole
      ? [...unreachableCompletion(game, chapters), ...linksToNoChapter(game), ...strayFiles(game)]
      : []),
  ];
}
