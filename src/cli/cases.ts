import { existsSync, mkdirSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { MYSTERY_FILE, gameFolders } from '../compile/discover';
import { InputError, plural } from '../compile/problems';
import { readSettings } from '../compile/settings';
import { displayPath } from '../compile/source';
import { writeWhole } from '../compile/write';
import { buildAround } from '../kit/folder';
import type { CaseEntry } from '../series/entry';
import { CaseError } from '../series/make';
import { renderReport } from '../series/report/page';
import { rowOf, tableOf } from '../series/report/rows';
import { describeVariety, varietyOf } from '../series/report/variety';
import { printProblems, showProgress } from './print';
import { runWebpack } from './run-webpack';

interface CasesFlags {
  game?: string;
  seeds?: number;
  json?: boolean;
  spoilers?: boolean;
  report?: string | false;
}

/** The folder itself, then each one above it. */
const upwardsFrom = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...upwardsFrom(dirname(folder))];

function gameAround(path: string): string {
  const folders = upwardsFrom(dirname(path));
  return (
    folders.find((folder) => existsSync(join(folder, 'game.json'))) ??
    folders.find((folder) => basename(folder) === 'puzzles') ??
    dirname(path)
  );
}

/** The case itself, then those of the seeds `SEED-2`, `SEED-3` and so on. */
function variations(entry: CaseEntry, count: number): CaseEntry[] {
  if (entry.date)
    throw new InputError('usage', '--seeds varies a single case. In a series, veto a day to get another.');
  return Array.from({ length: count }, (_, at) => {
    showProgress('Making cases', at + 1, count);
    return at ? entry.withSeed(`${entry.seed}-${at + 1}`) : entry;
  });
}

function writeReport(path: string, html: string): void {
  const build = buildAround(path);
  const elsewhere = 'Name another place with --report, or pass --no-report.';
  if (build)
    throw new InputError(
      'usage',
      `The report is full of spoilers, and ${displayPath(build)} holds a build. ${elsewhere}`,
    );
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeWhole(path, html);
  } catch (error) {
    const reason = (error as NodeJS.ErrnoException).code;
    throw new InputError('unwritable', `${displayPath(path)} can't be written (${reason}). ${elsewhere}`);
  }
}

export async function cases(
  file: string,
  { game, seeds, json, spoilers = false, report }: CasesFlags,
): Promise<void> {
  if (!MYSTERY_FILE.test(file)) throw new InputError('usage', `"${file}" is not a .mystery.ts file.`);
  if (report && !/\.html?$/i.test(report))
    throw new InputError('usage', '--report should name an .html file.');
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new InputError('usage', `There is no file "${file}".`);
  game ??= gameAround(resolve(file));
  const folders = gameFolders(game);
  const path = resolve(folders.game, relative(game, file));
  // Cases follow from the id, so with a throwaway one this would show cases that no build will make.
  const { settings, problems, wroteId } = readSettings(folders, 'write');
  if (wroteId)
    console.error(`Wrote a new id to ${displayPath(settings.path)}. Keep it, and keep it private.`);
  if (!printProblems(problems)) return;

  const result = await runWebpack({ game: folders.game, only: [path], emit: 'nothing' });
  const compiled = result.files[0];
  const own = compiled?.problems ?? result.problems;
  if (!printProblems(own)) return;
  let entries = compiled!.cases.flatMap((each) => each.entries);
  try {
    if (seeds) entries = variations(entries[0]!, seeds);
  } catch (error) {
    if (!(error instanceof CaseError)) throw error;
    return void printProblems([error.problem]);
  }

  const rows = entries.map((entry) => rowOf(entry, spoilers));
  console.log(json ? JSON.stringify({ cases: rows }, null, 2) : tableOf(entries, rows));
  if (json && report === false) return;
  const variety = varietyOf(entries);
  if (!json && entries.length > 1) {
    const figures = describeVariety(variety, Boolean(entries[0]!.date)).map((figure) => figure.join(' '));
    console.log(`\n${plural(entries.length, 'case')}: ${figures.join('; ')}.`);
  }
  if (report === false) return;
  const reportPath = resolve(report ?? `${basename(path).replace(MYSTERY_FILE, '')}.cases.html`);
  const title = compiled!.cases[0]!.title!;
  writeReport(reportPath, renderReport({ title, file: displayPath(path), entries, rows, variety }));
  console.error(`Wrote the report to ${displayPath(reportPath)}.`);
}
