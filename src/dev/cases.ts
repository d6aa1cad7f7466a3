// Generated cases, as the studio shows them and tries them under other seeds.
import type { BuildResult } from '../../loaders/options';
import { InputError } from '../compile/problems';
import { derive, toBase64 } from '../seal/format';
import { sealJson } from '../seal/seal';
import { solutionOf } from '../series/solution';
import type { CaseQuery, CaseReport } from './protocol';

export interface FoundCase {
  report: CaseReport;
  /** A case from another seed, which no build holds. */
  sealed?: string;
}

/** @throws InputError when there is no such case, or the seed can't make one */
export async function findCase(
  { game, secretOf }: BuildResult,
  { code, date, seed }: CaseQuery,
): Promise<FoundCase> {
  const { entries = [], extras } = game.cases.find(({ codes }) => codes[0].code === code) ?? {};
  const dates = entries.flatMap((each) => each.date ?? []);
  const index = Math.max(0, dates.indexOf(date!));
  const entry = seed ? entries[index]?.withSeed(seed) : entries[index];
  if (!entry) throw new InputError('no-case', `No case has the code ${code}.`);
  const mystery = entry.read();
  const secret = seed
    ? derive(game.settings.id, `trial/${code}/${entry.date}/${seed}`)
    : dates.length > 1
      ? extras![index]!.secret
      : await secretOf(code);
  const { culprit, breakOrder } = solutionOf(mystery);
  const suspects = mystery.suspects
    .map(({ name, role, secret: held }) => ({ name, role, secret: mystery.secrets[held]!.epithet }))
    .sort((a, b) => breakOrder.indexOf(a.name) - breakOrder.indexOf(b.name));
  return {
    report: {
      title: mystery.title,
      secret: toBase64(secret),
      date: entry.date,
      dates,
      seed: entry.seed,
      status: entry.status,
      measures: entry.measures,
      culprit,
      suspects,
      epilogue: mystery.ending.epilogue,
    },
    sealed: seed && sealJson(secret, mystery),
  };
}
