// A daily series: a week, a year and ten years.
import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { stretch } from '../src/build/keys';
import { BIN, type Row, pairedInB, peakMemory, runNode, scratchFolder } from './measure';
import { openingTime } from './page';

/** Every series ends on the same day, so that the same case is opened in each. */
function seriesFrom(from: string): { file: string; out: string; build: string[]; cases: string[] } {
  const [dir, out] = [scratchFolder(), scratchFolder()];
  const file = join(dir, 'daily.mystery.ts');
  cpSync(join(__dirname, 'year'), dir, { recursive: true });
  writeFileSync(file, readFileSync(file, 'utf8').replace('2027-01-01', from));
  return {
    file,
    out,
    build: ['build', dir, '--out', out],
    cases: ['cases', file, '--report', join(dir, 'cases.html')],
  };
}

type Series = ReturnType<typeof seriesFrom>;

const time = (args: string[]): number => runNode([BIN, ...args]).ms;
const megabytes = ({ out }: Series): number => statSync(join(out, 'game.html')).size / 1e6;
const lockOf = ({ file }: Series): string => file.replace(/ts$/, 'lock');

function lastDayOpens(series: Series): Promise<number> {
  const { cases } = JSON.parse(runNode([BIN, ...series.cases, '--json', '--spoilers']).stdout);
  return openingTime(series.out, cases.at(-1).code);
}

/** The time that this many codes take to stretch, with every core at work and nothing else to do. */
async function derivations(count: number): Promise<number> {
  const started = performance.now();
  let left = count;
  const lane = async (): Promise<void> => {
    while (left-- > 0) await stretch('COBALT', new Uint8Array(16));
  };
  await Promise.all(Array.from({ length: availableParallelism() }, lane));
  return performance.now() - started;
}

export async function benchSeries(): Promise<Row[]> {
  const [week, year] = [seriesFrom('2027-12-25'), seriesFrom('2027-01-01')];
  const inB = async (name: string, limit: number, measure: () => number | Promise<number>): Promise<Row> => ({
    name: `a year: ${name}`,
    value: await pairedInB(3, measure),
    unit: 'B',
    limit,
  });
  const unrecorded = (...flags: string[]): number => {
    rmSync(lockOf(year), { force: true });
    return time([...year.build, ...flags]);
  };
  const rows = [
    await inB('cases, none recorded', 6, () => time(year.cases)),
    await inB(
      'cold build, beyond its 365 keys',
      8,
      async () => unrecorded('--no-cache') - (await derivations(365)),
    ),
  ];
  for (const series of [week, year]) time(series.build);
  return [
    ...rows,
    await inB('build, keys cached, none recorded', 8, () => unrecorded()),
    await inB('build, keys cached, all recorded', 8, () => time(year.build)),
    await inB('cases, all recorded', 6, () => time(year.cases)),
    { name: 'a year: game.html', value: megabytes(year), unit: 'MB', limit: 3 },
    { name: 'a year: lock file', value: statSync(lockOf(year)).size / 1e6, unit: 'MB' },
    { name: 'a week: a day opened, beyond the Argon2id run', value: await lastDayOpens(week), unit: 'ms' },
    { name: 'a year: a day opened, beyond the Argon2id run', value: await lastDayOpens(year), unit: 'ms' },
  ];
}

/** Apart from the rest, since its 3,652 keys take minutes. The limits are ten times a year's. */
export async function benchDecade(): Promise<Row[]> {
  const decade = seriesFrom('2018-01-01');
  return [
    {
      name: 'ten years: cases, none recorded',
      value: await pairedInB(1, () => time(decade.cases)),
      unit: 'B',
      limit: 60,
    },
    { name: 'ten years: cold build, peak memory', value: peakMemory(decade.build), unit: 'MB', limit: 400 },
    {
      name: 'ten years: warm build',
      value: await pairedInB(1, () => time(decade.build)),
      unit: 'B',
      limit: 80,
    },
    { name: 'ten years: warm build, peak memory', value: peakMemory(decade.build), unit: 'MB', limit: 400 },
    { name: 'ten years: game.html', value: megabytes(decade), unit: 'MB', limit: 30 },
    {
      name: 'ten years: a day opened, beyond the Argon2id run',
      value: await lastDayOpens(decade),
      unit: 'ms',
    },
  ];
}
