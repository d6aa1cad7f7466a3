// `sealwax cases` as JSON and as a table.
import { checkFairness, type Measures, type Solution } from '../../mystery';
import { weekdayOf } from '../../mystery/play/series';
import type { CaseEntry } from '../entry';
import { solutionOf } from '../solution';

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

const MEASURED = [
  'setting',
  'suspects',
  'rooms',
  'depth',
  'herrings',
  'planWidth',
  'planHeight',
  'tier',
  'difficulty',
] as const;

export type Row = { date: string | null; hash: string; fair: boolean } & Pick<
  Measures,
  (typeof MEASURED)[number]
> &
  Partial<Solution & { code: string }>;

export function rowOf(entry: CaseEntry, spoilers: boolean): Row {
  const { date = null, hash, status, measures, code } = entry;
  return {
    date,
    hash,
    // A new case that failed a check would have been an error. A recorded one meets today's checks here.
    fair: status === 'new' || checkFairness(entry.read()).length === 0,
    ...(Object.fromEntries(MEASURED.map((name) => [name, measures[name]])) as Pick<
      Measures,
      (typeof MEASURED)[number]
    >),
    ...(spoilers && { code, ...solutionOf(entry.read()) }),
  };
}

export function tableOf(entries: CaseEntry[], rows: Row[]): string {
  const lines = rows.map((row, at): Record<string, string | number | undefined> => {
    const { seed, status, measures } = entries[at]!;
    return {
      ...(row.date ? { date: `${WEEKDAYS[weekdayOf(row.date)]!.slice(0, 3)} ${row.date}` } : { seed }),
      setting: row.setting,
      suspects: row.suspects,
      rooms: row.rooms,
      depth: row.depth,
      herrings: row.herrings,
      plan: `${row.planWidth}×${row.planHeight}`,
      tier: row.tier,
      steps: measures.steps,
      D: row.difficulty.toFixed(1).padStart(4),
      fair: row.fair ? 'yes' : 'NO',
      status,
      hash: row.hash.slice(0, 8),
      ...(row.code && {
        code: row.code,
        culprit: row.culprit,
        'broken in order': row.breakOrder!.join(', '),
      }),
    };
  });
  const columns = Object.keys(lines[0]!).map((heading) => {
    const cells = [heading, ...lines.map((line) => String(line[heading]))];
    const width = Math.max(...cells.map(({ length }) => length));
    return cells.map((cell) =>
      typeof lines[0]![heading] === 'number' ? cell.padStart(width) : cell.padEnd(width),
    );
  });
  return columns[0]!
    .map((_, at) =>
      columns
        .map((cells) => cells[at])
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
