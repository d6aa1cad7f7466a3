// Two fifths of a day's sealed size is its setting's stock sentences, so a series ships those once.
// A book comes from a built-in setting and never from the cases, so it says nothing of any day.
import type { Openable } from '../compile/types';
import type { Case } from '../mystery/play';
import { SETTINGS, SETTING_IDS } from '../mystery/settings';
import { derive, toBase64 } from '../seal/format';
import { pack } from '../seal/phrasebook';
import { digest } from './lock';

type Extra = NonNullable<Openable['extras']>[number];

/** A shorter text compresses as well as its number would. */
const SHORTEST = 12;

function stockTexts(value: unknown): string[] {
  if (typeof value === 'string') return value.length >= SHORTEST && !value.includes('{') ? [value] : [];
  return typeof value === 'object' && value ? Object.values(value).flatMap(stockTexts) : [];
}

export class Phrasebooks {
  private readonly books = new Map<string, { secret: string; numbers: Map<string, number> }>();

  constructor(private readonly gameId: Uint8Array) {}

  /** The part to ship for a setting's book, the first time that it is asked for. */
  introduce(setting: string): Extra[] {
    const id = SETTING_IDS.find((each) => each === setting);
    if (!id || this.books.has(id)) return [];
    const texts = [...new Set(stockTexts(SETTINGS[id]))];
    const secret = derive(this.gameId, `phrasebook/${digest(JSON.stringify(texts))}`);
    this.books.set(id, { secret: toBase64(secret), numbers: new Map(texts.map((text, at) => [text, at])) });
    return [{ secret, content: texts }];
  }

  pack(mystery: Case): unknown {
    const book = this.books.get(mystery.setting);
    return book ? pack(mystery, book.secret, book.numbers) : mystery;
  }
}
