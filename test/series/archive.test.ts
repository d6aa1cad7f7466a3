import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { readLock } from '../../src/series/lock';
import { ID, writeFiles } from '../support/game';
import { changed, days, plainGame } from './support';

const series = (more: object = {}, daily: object = {}) => ({ seed: 'x', daily: days(4, 7, daily), ...more });
/** The first moment of 2100-01-05, at UTC+14. */
const FIFTH = Date.parse('2100-01-05T00:00+14:00');

test('a second build finds nothing to record', async () => {
  const { build } = plainGame();
  const first = await build(series());
  expect(first.said).toMatch(/^Recorded 4 days \(2100-01-04 to 2100-01-07\) in .*daily\.mystery\.lock/);
  const second = await build(series());
  expect([second.said, second.record, second.hashes, second.codes]).toEqual([
    '',
    undefined,
    first.hashes,
    first.codes,
  ]);
  expect(second.entries.map(({ read }) => read())).toEqual(first.entries.map(({ read }) => read()));
});

test.each([
  [FIFTH - 1, [1, 2, 3], '3 days (2100-01-05 to 2100-01-07)'],
  [FIFTH, [2, 3], '2 days (2100-01-06 to 2100-01-07)'],
])('at %i a new seed remakes only the days that have not begun, and no code', async (now, remade, which) => {
  const { build } = plainGame();
  const first = await build(series());
  const second = await build(series({ seed: 'y' }), { now });
  expect([changed(first.hashes, second.hashes), second.codes]).toEqual([remade, first.codes]);
  expect(second.said).toContain(`Made ${which} again`);
  expect((second.cases[0].content as any).group).toBe((first.cases[0].content as any).group);
});

test('the moment that is built for neither freezes nor thaws a day', async () => {
  const { build } = plainGame();
  const first = await build(series());
  expect((await build(series({ seed: 'y' }), { now: Date.UTC(2101, 0), at: 0 })).hashes).toEqual(
    first.hashes,
  );
  expect(changed(first.hashes, (await build(series({ seed: 'y' }), { at: Infinity })).hashes)).toHaveLength(
    4,
  );
});

test('a veto that comes too late is a warning, until the day is forgotten', async () => {
  const { build } = plainGame();
  const first = await build(series());
  const vetoed = series({}, { veto: ['2100-01-04'] });
  const late = await build(vetoed, { now: FIFTH });
  expect([late.hashes, late.problems]).toMatchObject([
    first.hashes,
    [{ rule: 'frozen-day', severity: 'warning' }],
  ]);
  const forgotten = await build(vetoed, { now: FIFTH, forget: ['2100-01-04'] });
  expect([changed(first.hashes, forgotten.hashes), forgotten.codes]).toEqual([[0], first.codes]);
  expect(forgotten.said).toMatch(/^Forgot 1 day \(2100-01-04\)/);
  expect((await build(vetoed, { now: FIFTH })).said).toBe('');
});

test('a date that two series have recorded is forgotten only by name', async () => {
  const { build } = plainGame();
  await build(series());
  await build(series({ seed: 'y' }), { name: 'other' });
  expect((await build(series(), { forget: ['2100-01-04'] })).said).toMatch(/use --forget daily:2100-01-04/);
  expect((await build(series(), { forget: ['other:2100-01-04'] })).forgotten).toEqual([]);
  expect((await build(series(), { forget: ['daily:2100-01-04'] })).forgotten).toEqual(['2100-01-04']);
});

test('extending a series adds lines, and shortening it loses none', async () => {
  const { build, lockPath } = plainGame();
  const first = await build(series());
  const before = readFileSync(lockPath, 'utf8').split('\n');
  await build({ seed: 'x', daily: days(6, 9, { codeLength: 9 }) });
  const after = readFileSync(lockPath, 'utf8').split('\n');
  expect([after.slice(0, 5), after.length]).toEqual([before.slice(0, 5), before.length + 2]);
  const whole = await build({ seed: 'x', daily: days(4, 9) });
  expect([whole.said, whole.codes.slice(0, 4), whole.codes[5].length]).toEqual(['', first.codes, 9]);
});

test('only what ships is recorded', async () => {
  const { build, lockPath } = plainGame();
  const held = series({}, { holdBack: true });
  await build(held);
  expect(existsSync(lockPath)).toBe(false);
  expect((await build(held, { at: FIFTH - 1 })).said).toMatch(/^Recorded 1 day \(2100-01-04\)/);
  expect((await build(held, { at: FIFTH })).said).toMatch(/^Recorded 1 day \(2100-01-05\)/);
});

test('recorded codes go on working when a series takes one code for all', async () => {
  const { build } = plainGame();
  const first = await build(series());
  const one = await build(series({ code: 'COBALT' }));
  expect(one.cases.map(({ codes }) => codes[0].code)).toEqual(['COBALT', ...first.codes]);
  expect([one.hashes, new Set(one.codes)]).toEqual([first.hashes, new Set(['COBALT'])]);
  expect((await build(series())).codes).toEqual(first.codes);
});

test('a one-off case is made again for its own inputs, and not for its title, code or the order of its fields', async () => {
  const { build } = plainGame();
  const first = await build({ code: 'COBALT', budget: { suspects: 5, herrings: 1 } });
  const retitled = await build({
    budget: { herrings: 1, suspects: 5 },
    code: 'INDIGO',
    title: 'New',
    globalFlag: 'done',
  });
  expect(retitled.entries[0]).toMatchObject({ status: 'recorded', hash: first.hashes[0], code: 'INDIGO' });
  expect(retitled.entries[0].read()).toMatchObject({ title: 'New', globalFlag: 'done' });
  expect(retitled.said).toMatch(/Cards printed with the old one no longer work/);
  const resized = await build({ code: 'INDIGO', budget: { suspects: 7 } }, { now: Date.UTC(2199, 0) });
  expect([resized.said, resized.entries[0].measures.suspects]).toEqual([
    expect.stringMatching(/^Made the case again/),
    7,
  ]);
});

test('--frozen fails when the lock file is behind, and only then', async () => {
  const { build, lockPath } = plainGame();
  expect((await build(series(), { recording: 'refuse' })).said).toMatch(/--frozen forbids/);
  expect(existsSync(lockPath)).toBe(false);
  await build(series());
  expect((await build(series(), { recording: 'refuse' })).said).toBe('');
  expect((await build(series({ seed: 'y' }), { recording: 'refuse' })).said).toMatch(/--frozen forbids/);
});

test('a series that is renamed without its lock file is an error', async () => {
  const { dir, build, lockPath } = plainGame();
  const first = await build({ daily: days(4, 5) });
  rmSync(join(dir, 'daily.mystery.ts'));
  expect((await build({ daily: days(4, 5) }, { name: 'new' })).said).toMatch(
    /rename it to .*new\.mystery\.lock/,
  );
  renameSync(lockPath, join(dir, 'new.mystery.lock'));
  const renamed = await build({ daily: days(4, 5) }, { name: 'new', now: FIFTH });
  expect([renamed.hashes, renamed.codes]).toEqual([first.hashes, first.codes]);
});

describe('a lock file', () => {
  const game = plainGame();
  let text: string;
  let sound: any;
  beforeAll(async () => {
    sound = await game.build(series());
    text = readFileSync(game.lockPath, 'utf8');
  });
  const lines = (edit: (lines: string[]) => string[]) => () => edit(text.split('\n')).join('\n');

  test.each<[string, () => string, RegExp, number]>([
    ['emptied', () => '', /its end is missing/, 1],
    ['cut at a line', lines((all) => all.slice(0, 3)), /its end is missing/, 3],
    ['short of a day', lines((all) => all.toSpliced(2, 1)), /lines have been lost/, 5],
    ['given another code', () => text.replace(sound.codes[1], 'COBALT'), /does not match its checksum/, 3],
    ['in conflict', lines((all) => all.toSpliced(3, 0, '<<<<<<< HEAD')), /merge conflict/, 4],
    ['from the future', () => text.replace('{"format":1,', '{"format":2,'), /newer Sealwax/, 1],
  ])('%s is an error, and nothing is made again', async (_, damage, message, line) => {
    writeFileSync(game.lockPath, damage());
    const file = await game.build(series(), { forget: ['2100-01-04'] });
    expect(file.problems).toMatchObject([
      { severity: 'error', rule: 'lock', line, message: expect.stringMatching(message) },
    ]);
    expect([file.cases, readFileSync(game.lockPath, 'utf8')]).toEqual([[], damage()]);
  });

  test('of another game is an error', async () => {
    const other = plainGame({ 'game.json': { id: '0123456789abcdef'.repeat(2) } });
    writeFiles(other.dir, { 'daily.mystery.lock': text });
    expect((await other.build(series())).said).toMatch(/recorded under another "id"/);
  });

  test('survives a checkout on Windows', async () => {
    writeFileSync(game.lockPath, `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`);
    const { said, hashes } = await game.build(series(), { recording: 'refuse' });
    expect([said, hashes]).toEqual(['', sound.hashes]);
  });

  test('that is mutated gives the same records or one clear error', () => {
    const read = (bytes: Buffer) => {
      const problems = [];
      writeFileSync(game.lockPath, bytes);
      const lock = readLock(game.lockPath, Buffer.from(ID, 'hex'), problems);
      const records =
        lock && [...lock.records.values()].map((record) => ({ ...record, line: String(record.line) }));
      return { problems, lock: lock && { ...lock, records } };
    };
    const whole = Buffer.from(text);
    const { lock: expected } = read(whole);
    const ends = [0, ...[...whole.keys()].filter((at) => whole[at - 1] === 10)];
    const place = fc.oneof(
      fc.nat(whole.length),
      fc.constantFrom(...ends),
      fc
        .tuple(fc.constantFrom(...ends), fc.integer({ min: -30, max: 90 }))
        .map(([end, off]) => Math.max(0, end + off)),
    );
    const insert = fc.oneof(
      fc.uint8Array({ maxLength: 4 }),
      fc
        .constantFrom('', '\n', '\r\n', ' ', '"', '}', 'null\n', '{"__proto__":{}}\n')
        .map((each) => Buffer.from(each)),
      fc.tuple(place, place).map(([from, to]) => whole.subarray(from, to)),
    );
    const outcomes = new Set();
    fc.assert(
      fc.property(place, fc.oneof(fc.nat(2), place), insert, (at, cut, added) => {
        const resume = cut <= 2 ? at + cut : cut;
        const { lock, problems } = read(
          Buffer.concat([whole.subarray(0, at), added, whole.subarray(resume)]),
        );
        outcomes.add(Boolean(lock));
        if (lock) expect([lock, problems]).toEqual([expected, []]);
        else
          expect(problems).toMatchObject([
            { rule: 'lock', message: expect.stringMatching(/^daily\.mystery\.lock .*\.$/) },
          ]);
      }),
      { seed: 7, numRuns: 600 },
    );
    expect(outcomes.size).toBe(2);
  });
});
