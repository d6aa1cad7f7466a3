// What a series must know of the rest of its game, so that its codes and its name are nobody else's.
// It reads the other files itself. The answer then depends neither on the order in which webpack builds them,
// nor on whether it builds them at all, as for `sealwax cases`.
import { MYSTERY_FILE, sourceFiles } from '../compile/discover';
import { isObject, readJson } from '../compile/json';
import type { Project } from '../compile/project';
import { datesBetween } from '../mystery/play/series';
import { normaliseCode } from '../seal/format';
import { type Lock, lockPathOf, readLock } from './lock';
import { type Definition, type Evaluated, readDefinition } from './read-definition';
import { Seeds } from './seeds';

export interface Mystery {
  definition: Definition;
  lock: Lock;
}

export interface Neighbourhood {
  /** Those that could be read, the asking one among them, in the order of their paths. */
  mysteries: Mystery[];
  /** Codes that authors have written. */
  written: string[];
}

function chapterCodes(path: string): unknown[] {
  const chapters = readJson(path, [])?.value;
  return Object.entries(isObject(chapters) ? chapters : {}).flatMap(([code, chapter]) =>
    [code, isObject(chapter) && chapter.aliases].flat(),
  );
}

/** Each file's problems are its own loader's to report. */
export async function surveyGame(
  own: Mystery,
  { folders, settings }: Project,
  evaluate: (path: string) => Promise<Evaluated>,
): Promise<Neighbourhood> {
  const mysteries: Mystery[] = [];
  const written: unknown[][] = [];
  // A draft is not among the sources, and comes last.
  for (const path of new Set([...sourceFiles(folders), own.definition.path])) {
    if (!MYSTERY_FILE.test(path)) {
      written.push(chapterCodes(path));
      continue;
    }
    const isOwn = path === own.definition.path;
    const definition = isOwn ? own.definition : readDefinition(await evaluate(path), []);
    const lock = isOwn ? own.lock : readLock(lockPathOf(path), settings.id, []);
    if (!definition || !lock) continue;
    mysteries.push(isOwn ? own : { definition, lock });
    written.push([definition.fields.code, ...definition.fields.aliases]);
  }
  return {
    mysteries,
    written: written.flat().flatMap((code) => (typeof code === 'string' ? normaliseCode(code) : [])),
  };
}

/** The days that need a code of their own and have none recorded. */
export function daysWithoutCode({ definition, lock }: Mystery): string[] {
  const { daily, code } = definition.fields;
  if (!daily || code !== undefined) return [];
  return datesBetween(daily.from, daily.to).filter((date) => !lock.records.get(date)?.code);
}

export interface Drawn {
  /** What saves call the series. */
  name: string;
  codes: Map<string, string>;
}

/** Written and recorded codes are fixed. Series then draw the rest in turn, each avoiding all that went before. */
export function drawFor(own: Mystery, { mysteries, written }: Neighbourhood, { settings }: Project): Drawn {
  const recorded = mysteries.flatMap(({ lock }) =>
    [...lock.records.values()].flatMap(({ code }) => code ?? []),
  );
  const taken = new Set([...written, ...recorded]);
  const names = new Set(mysteries.flatMap(({ lock }) => lock.series ?? []));
  const draw = (mystery: Mystery): Drawn => {
    const { seed, fields } = mystery.definition;
    const seeds = new Seeds(settings.id, seed);
    const name = mystery.lock.series ?? seeds.name(names);
    names.add(name);
    const codes = new Map<string, string>();
    for (const date of daysWithoutCode(mystery)) {
      codes.set(date, seeds.code(date, fields.daily!.codeLength ?? settings.codeLength, taken));
      taken.add(codes.get(date)!);
    }
    return { name, codes };
  };
  for (const earlier of mysteries.slice(0, mysteries.indexOf(own)))
    if (earlier.definition.fields.daily) draw(earlier);
  return draw(own);
}
