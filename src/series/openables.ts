// Lays cases out under their codes, for sealing.
import { claimCode } from '../compile/codes';
import type { Problem } from '../compile/problems';
import type { Settings } from '../compile/settings';
import type { CodeClaim, CompiledCase, Openable } from '../compile/types';
import { type Measures, measureCase } from '../mystery';
import { DayKeys, type SealedCase, type SeriesDoor, dayNumber } from '../mystery/play/series';
import { derive, partName } from '../seal/format';
import { beginningOf } from './archive';
import type { CaseEntry } from './entry';
import { type CaseRecord, ONE_OFF, caseOf } from './lock';
import { makeCase } from './make';
import { Phrasebooks } from './phrasebooks';
import type { Definition } from './read-definition';
import { Recipes } from './recipe';

export interface Chosen {
  record: CaseRecord;
  status: CaseEntry['status'];
}

export function writtenCodes(
  { fields, locate }: Definition,
  settings: Settings,
  problems: Problem[],
): CodeClaim[] {
  if (fields.code === undefined) return [];
  return [fields.code, ...fields.aliases].map((code, at) =>
    claimCode(code, settings.codeLength, () => locate(at ? ['aliases', at - 1] : ['code']), problems),
  );
}

/** When a day, or a one-off case, joins the builds. */
export function releaseOf({ fields: { releaseAt, daily } }: Definition, date: string): number | undefined {
  return daily?.holdBack ? Math.max(beginningOf(date), releaseAt ?? -Infinity) : releaseAt;
}

export class Layout {
  constructor(
    private readonly definition: Definition,
    private readonly gameId: Uint8Array,
    private readonly written: CodeClaim[],
  ) {}

  oneOff(chosen: Chosen): CompiledCase[] {
    const entry = this.entry(chosen, this.written[0]!.code);
    const content = entry.read();
    return [
      {
        ...this.shared(ONE_OFF),
        codes: this.written as Openable['codes'],
        title: content.title,
        content,
        entries: [entry],
      },
    ];
  }

  /** A day's recorded code goes on working when the series is later given one code for all. */
  series(name: string, days: Chosen[]): CompiledCase[] {
    const { fields, locate } = this.definition;
    const { from, to } = fields.daily!;
    const title = fields.title ?? 'The daily mystery';
    const keys = DayKeys.fromRoot(derive(this.gameId, `series/${name}`));
    const books = new Phrasebooks(this.gameId);
    const settings = new Map(days.map(({ record }) => [record.date, record.setting]));
    const door = (date: string): SeriesDoor => ({
      kind: 'series',
      title,
      group: name,
      rank: dayNumber(date),
      from,
      to,
      date,
      // Keys are worked out when they are sealed, and a report seals nothing.
      get keys() {
        return keys.doorKeys(date);
      },
    });
    const holding = (entries: CaseEntry[]): Pick<CompiledCase, 'entries' | 'extras'> => ({
      entries,
      extras: [
        ...entries.map(({ date, read }) => ({
          get secret() {
            return keys.secretOf(date!);
          },
          content: { toJSON: () => books.pack(read()) }, // Parsed only while it is being sealed.
          releaseAt: releaseOf(this.definition, date!),
        })),
        // Days are released in order, so a book is there by the time that any day needs it.
        ...entries.flatMap(({ date }) => books.introduce(settings.get(date)!)),
      ],
    });
    const entries = days.map((day) => this.entry(day, name));
    const byDay = days.flatMap(({ record: { date, code } }, at): CompiledCase | [] => {
      if (!code) return [];
      const codes: Openable['codes'] = [
        { code, position: () => locate(['daily']), owner: `the day ${date}` },
      ];
      return {
        ...this.shared(date!),
        codes,
        title,
        content: door(date!),
        ...holding(this.written.length ? [] : [entries[at]!]),
      };
    });
    if (!this.written.length) return byDay;
    // It outranks the last day's own door, so that the code screen lists this one.
    const content: SeriesDoor = { ...door(to), rank: dayNumber(to) + 1, byDevice: true };
    const codes = this.written as Openable['codes'];
    return [
      { ...this.shared(from), releaseAt: fields.releaseAt, codes, title, content, ...holding(entries) },
      ...byDay,
    ];
  }

  private shared(date: string): Pick<CompiledCase, 'assets' | 'releaseAt' | 'setsFlag' | 'completes'> {
    const { globalFlag, completesGame } = this.definition.fields;
    return {
      assets: [],
      releaseAt: releaseOf(this.definition, date),
      setsFlag: globalFlag,
      completes: completesGame,
    };
  }

  /** `owner` keeps the logs of two like cases apart. */
  private entry({ record, status }: Chosen, owner: string, seed = this.definition.seed): CaseEntry {
    const { definition, gameId } = this;
    const { title, daily, closingText, globalFlag, completesGame } = definition.fields;
    const { date, hash, puzzle } = record;
    const read = (): SealedCase => ({
      ...caseOf(record),
      ...(title && !daily && { title }),
      closingText,
      globalFlag,
      completesGame: completesGame || undefined,
      id: partName(derive(gameId, `case/${owner}/${date ?? ONE_OFF}/${puzzle}`)),
    });
    return {
      date,
      code: this.written[0]?.code ?? record.code!,
      seed,
      hash,
      status,
      get measures(): Measures {
        return (record.measures ??= measureCase(caseOf(record)).measures);
      },
      read,
      withSeed: (other) => {
        const made = makeCase(
          definition,
          new Recipes(definition, gameId, other),
          date ?? ONE_OFF,
          record.code,
        );
        return this.entry({ record: made, status: 'new' }, owner, other);
      },
    };
  }
}
