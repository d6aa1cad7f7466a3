// From a `.mystery.ts` file to the cases that it ships.
import { setFlagsFromString } from 'node:v8';
import type { Progress } from '../build/keys';
import { isReleased } from '../build/sealer';
import { errorAt, isError } from '../compile/problems';
import type { Project } from '../compile/project';
import { emptyFile } from '../compile/puzzle-file';
import { displayPath } from '../compile/source';
import type { CompiledFile } from '../compile/types';
import { datesBetween } from '../mystery/play/series';
import { datesToForget, describeChanges, hasBegun, lockLeftBehind, tooLate } from './archive';
import {
  type CaseRecord,
  type Lock,
  ONE_OFF,
  caseOf,
  lockPathOf,
  makeRecord,
  readLock,
  writeLock,
} from './lock';
import { CaseError, makeCase } from './make';
import { type Drawn, type Mystery, daysWithoutCode, drawFor, surveyGame } from './neighbours';
import { type Chosen, Layout, releaseOf, writtenCodes } from './openables';
import { type Evaluated, readDefinition } from './read-definition';
import { Recipes } from './recipe';

export interface MysteryContext {
  project: Project;
  /** Runs a `.mystery.ts` file: this one, or another of the game. */
  evaluate(path: string): Promise<Evaluated>;
  /** Called when the result depends on every file of the game. */
  dependOnGame(): void;
  /** Works out the keys of codes that will be sealed under. */
  prepareKeys?(codes: string[]): Promise<void>;
  /** The moment that is being built for. It decides what ships, and never what is frozen. */
  at: number;
  /** The real time. */
  now: number;
  /** What to do when the lock file is behind: `refuse` is `--frozen`. */
  recording: 'write' | 'refuse' | 'never';
  forget: string[];
  onProgress?: Progress;
}

/** A watch keeps its assets for as long as the game's id stays, and so keeps the unrecorded cases too. */
const madeBefore = new WeakMap<Project['assets'], Map<string, Map<string, CaseRecord>>>();

/** From this many days on, a series' cases are a large part of a build's memory. */
const LONG_SERIES = 1000;

async function chooseCases(
  { definition, lock }: Mystery,
  drawn: Drawn | undefined,
  file: CompiledFile,
  context: MysteryContext,
): Promise<Chosen[]> {
  const { project, now, onProgress } = context;
  const { daily } = definition.fields;
  const recipes = new Recipes(definition, project.settings.id);
  if (!madeBefore.has(project.assets)) madeBefore.set(project.assets, new Map());
  const remembered = madeBefore.get(project.assets)!.get(file.path);
  const dates = daily ? datesBetween(daily.from, daily.to) : [ONE_OFF];
  const codeOn = (date: string): string | undefined => lock.records.get(date)?.code ?? drawn?.codes.get(date);
  const choose = (date: string, done: number): Chosen => {
    if (done) onProgress?.('Making cases', done, dates.length);
    const [recorded, inputs] = [lock.records.get(date), recipes.inputsOn(date)];
    const code = codeOn(date);
    const coded = (record: CaseRecord): CaseRecord =>
      record.code === code ? record : makeRecord({ ...record, code }, caseOf(record));
    if (recorded && hasBegun(date, now)) {
      file.problems.push(...tooLate(definition, recorded, inputs));
      return { record: coded(recorded), status: 'frozen' };
    }
    if (recorded?.inputs === inputs) return { record: coded(recorded), status: 'recorded' };
    const known = remembered?.get(date);
    return {
      record:
        known?.inputs === inputs
          ? coded(known)
          : makeCase(definition, recipes, date, code, context.recording !== 'never'),
      status: 'new',
    };
  };
  // Most definitions that give no fair case fail on the first, which need not wait for any key.
  const first = choose(dates[0]!, 0);
  if (dates.length >= LONG_SERIES) {
    // Where memory is plentiful, V8 lets its heap quadruple before it collects.
    setFlagsFromString('--heap-growing-percent=10');
    // Each core takes 64 MiB for keys, which is better spent before the cases are held than beside them.
    const released = dates.filter((date) =>
      isReleased({ releaseAt: releaseOf(definition, date) }, context.at),
    );
    await context.prepareKeys?.(released.flatMap((date) => codeOn(date) ?? []));
  }
  const chosen = dates.map((date, done) => (done ? choose(date, done) : first));
  onProgress?.('Making cases', dates.length, dates.length);
  const unrecorded = chosen.filter(({ status }) => status === 'new');
  madeBefore
    .get(project.assets)!
    .set(file.path, new Map(unrecorded.map(({ record }) => [record.date ?? ONE_OFF, record])));
  return chosen;
}

/** Bad input never throws: it comes back as problems. Nothing is written until the build calls `record`. */
export async function compileMysteryFile(path: string, context: MysteryContext): Promise<CompiledFile> {
  const { project, evaluate, forget, recording } = context;
  const { settings } = project;
  const file = emptyFile(path);
  const { problems } = file;
  const lockPath = lockPathOf(path);
  const definition = readDefinition(await evaluate(path), problems);
  const before = readLock(lockPath, settings.id, problems);
  if (!definition) return file;
  const written = (file.brokenCodes = writtenCodes(definition, settings, problems));
  if (!before) return file;

  const lock: Lock = { ...before, records: new Map(before.records) };
  const own: Mystery = { definition, lock };
  let drawn: Drawn | undefined;
  let forgotten: string[] = [];
  if (definition.fields.daily && (!lock.series || forget.length || daysWithoutCode(own).length)) {
    context.dependOnGame();
    problems.push(...lockLeftBehind(own, project));
    const game = await surveyGame(own, project, evaluate);
    forgotten = datesToForget([...new Set(forget)], own, game.mysteries, problems);
    for (const date of forgotten) lock.records.delete(date);
    drawn = drawFor(own, game, project);
    lock.series = drawn.name;
  }
  if (problems.some(isError)) return file;

  let chosen: Chosen[];
  try {
    chosen = await chooseCases(own, drawn, file, context);
  } catch (error) {
    if (!(error instanceof CaseError)) throw error;
    problems.push(error.problem);
    return file;
  }
  const layout = new Layout(definition, settings.id, written);
  file.cases = definition.fields.daily ? layout.series(lock.series!, chosen) : layout.oneOff(chosen[0]!);
  file.brokenCodes = [];
  file.forgotten = forgotten;

  for (const { record } of chosen) {
    const date = record.date ?? ONE_OFF;
    if (!isReleased({ releaseAt: releaseOf(definition, date) }, context.at)) continue;
    lock.records.set(date, record);
    lock.code = written[0]?.code;
  }
  const changes = describeChanges(lockPath, before, lock, forgotten);
  if (changes.length && recording === 'write') {
    file.notices = changes;
    file.record = () => writeLock(lockPath, lock, settings.id);
  } else if (changes.length && recording === 'refuse') {
    const message = `This build would ship cases that ${displayPath(lockPath)} does not record, and --frozen forbids writing it. Build once without --frozen, and commit that file.`;
    problems.push(errorAt(definition.locate([]), 'lock', message));
  }
  return file;
}
