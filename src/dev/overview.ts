// What the studio lists of a game.
import type { BuildResult } from '../../loaders/options';
import { fileHash } from '../build/site';
import { mentionsIn } from '../check/flags';
import { displayPath } from '../compile/source';
import type { CompiledGame, Openable } from '../compile/types';
import { partName, toBase64 } from '../seal/format';
import type { Entry } from './protocol';

/** @param hashes from a part's name to the hash of its content */
export function entriesOf({ files, secretOf }: BuildResult, hashes: Map<string, string>): Promise<Entry[]> {
  const entries = files.flatMap(({ path, chapters, cases }) => {
    const file = displayPath(path);
    const entry = async (
      { codes: [{ code }], title, releaseAt }: Openable,
      own: Pick<Entry, 'kind' | 'outline' | 'date'>,
    ): Promise<Entry> => {
      const secret = await secretOf(code);
      const version = hashes.get(partName(secret))!;
      return { ...own, code, secret: toBase64(secret), title, file, releaseAt, version };
    };
    return [
      ...chapters.map((chapter) =>
        entry(chapter, {
          kind: 'chapter',
          outline: fileHash(String(chapter.content.nodes.map(({ id }) => id))),
        }),
      ),
      // One without entries is a day's old code, and the series' own code lists that day.
      ...cases
        .filter((each) => each.entries.length)
        .map((each) =>
          entry(each, { kind: 'case', date: each.entries[1] ? undefined : each.entries[0]!.date }),
        ),
    ];
  });
  return Promise.all(entries);
}

export function globalFlagsOf({ chapters, cases }: CompiledGame): string[] {
  const named = chapters.flatMap(({ content }) => content.nodes.flatMap(mentionsIn));
  const keys = named.flatMap(({ flag: { type, key } }) => (type === 'global' ? [key] : []));
  return [...new Set([...keys, ...cases.flatMap(({ setsFlag }) => setsFlag ?? [])])].sort();
}
