import fc from 'fast-check';
import { isOffensive } from '../../src/build/draw-code';
import {
  DayKeys,
  dateOf,
  datesBetween,
  dayNumber,
  daySecret,
  latestOpenDate,
  weekdayOf,
} from '../../src/mystery/play/series';
import { toBase64 } from '../../src/seal/format';
import { pack, unpack } from '../../src/seal/phrasebook';
import { describeDates } from '../../src/series/archive';
import { correlation } from '../../src/series/report/variety';
import { Seeds } from '../../src/series/seeds';
import { ID } from '../support/game';

const root = DayKeys.fromRoot(new Uint8Array(32));
const doorOn = (date: string): any => ({ date, keys: root.doorKeys(date) });
const seeds = new Seeds(Buffer.from(ID, 'hex'), 'winter-fair');

test('a door opens its own day and every earlier one, and no later one', () => {
  const day = fc.integer({ min: dayNumber('1972-01-01'), max: dayNumber('2197-12-31') });
  const gap = fc.oneof(fc.integer({ min: -2, max: 2 }), fc.integer({ min: -700, max: 700 }));
  fc.assert(
    fc.property(day, gap, (own, apart) => {
      const [door, wanted] = [doorOn(dateOf(own)), dateOf(own + apart)];
      if (apart > 0) expect(() => daySecret(door, wanted)).toThrow(RangeError);
      else expect(daySecret(door, wanted)).toBe(toBase64(root.secretOf(wanted)));
    }),
    { seed: 4, numRuns: 200 },
  );
});

test('no link of a door, under any name, gives a later day', () => {
  const { keys } = doorOn('2027-03-14');
  const later = ['2027-03-15', '2027-03-31', '2027-04-01', '2027-12-31', '2028-01-01'];
  const names = ['', '2199', '2028', '2027', '2027-12', '2027-4', '2027-3', '2027-3-31', '2027-3-15'];
  const forged = Object.values(keys).flatMap((link) =>
    names.flatMap((name) =>
      later.flatMap((date) => {
        try {
          return daySecret({ keys: { [name]: link } } as any, date);
        } catch {
          return [];
        }
      }),
    ),
  );
  expect(forged.length).toBeGreaterThan(50);
  expect(later.filter((date) => forged.includes(toBase64(root.secretOf(date))))).toEqual([]);
});

test('the values that printed cards and saves rest on stay as they are', () => {
  expect({
    secret: toBase64(root.secretOf('2027-03-14')),
    key: toBase64(seeds.caseKey('2027-03-14', 0)),
    code: seeds.code('2027-03-14', 6, new Set()),
    name: seeds.name(new Set()),
  }).toMatchInlineSnapshot(`
   {
     "code": "YRWEIZ",
     "key": "l0ZEGZQKu3hLiBfIV3Be6T65UkH86UA467GxirrYjTI=",
     "name": "1b8ada0d6ea982a6",
     "secret": "g8MLm/eOwqiLAQ7IJ2Pa5ygQARCjdCANh4tKXiKMJIo=",
   }
  `);
});

test('ten years of codes are inoffensive and use the letters evenly', () => {
  const codes = datesBetween('2027-01-01', '2036-12-31').map((date) => seeds.code(date, 6, new Set()));
  expect(codes.filter((code) => !/^[A-Z]{6}$/.test(code) || isOffensive(code))).toEqual([]);
  for (const letter of 'ABCDEFGHIJKLMNOPQRSTUVWXYZ') {
    const share = (codes.join('').split(letter).length - 1) / (codes.length * 6);
    expect(Math.abs(share * 26 - 1)).toBeLessThan(0.15);
  }
});

test.each([2, 3, 4, 7])(
  'neighbouring days never share one of %i settings, and each gets its share',
  (count) => {
    const settings = Array.from({ length: 840 }, (_, at) => seeds.settingOn(20_160 + at, count));
    expect(settings.filter((setting, at) => setting === settings[at - 1])).toEqual([]);
    expect(settings.filter((setting) => setting === count - 1)).toHaveLength(840 / count);
  },
);

test('dates', () => {
  expect(datesBetween('2028-02-28', '2028-03-01')).toEqual(['2028-02-28', '2028-02-29', '2028-03-01']);
  expect(['1970-01-01', '2027-01-03', '2027-01-04'].map(weekdayOf)).toEqual([3, 6, 0]);
  expect(describeDates(['2027-01-30', '2027-01-31', '2027-02-01', '2027-02-03'])).toBe(
    '2027-01-30 to 2027-02-01, 2027-02-03',
  );
  const door: any = { from: '2027-01-02', date: '2027-01-04' };
  const open = (byDevice: boolean, day: number) =>
    datesBetween(door.from, latestOpenDate({ ...door, byDevice }, new Date(2027, 0, day, 23, 59))).length;
  expect([open(false, 1), open(true, 1), open(true, 2), open(true, 20)]).toEqual([3, 0, 1, 3]);
});

test('correlation', () => {
  expect(correlation([1, 2, 3], [6, 4, 2])).toBeCloseTo(-1);
  expect(correlation([1, 2, 3, 4], [1, 3, 2, 4])).toBeCloseTo(0.8);
});

test('any JSON comes back from being packed', async () => {
  const book = ['Good evening.', '~0', ''];
  const numbers = new Map(book.map((text, at) => [text, at]));
  const text = fc.constantFrom(...book, '~', '~~', '~1', '~x', '__proto__');
  await fc.assert(
    fc.asyncProperty(fc.jsonValue(), fc.dictionary(text, fc.array(text)), async (...value) => {
      const part = JSON.parse(JSON.stringify(pack(value, 'secret', numbers)));
      expect(JSON.stringify(await unpack(part, async () => book))).toBe(JSON.stringify(value));
    }),
    { seed: 4 },
  );
});
