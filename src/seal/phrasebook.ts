// Parts that share many texts refer to them by number, in a phrasebook that is sealed once.

/** In `value`, the text `~7` stands for item 7 of the book, and `~~x` for `~x`. */
export interface Packed {
  kind: 'packed';
  /** The secret of the phrasebook, a JSON list of texts. */
  book: string;
  value: unknown;
}

function mapTexts(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  if (typeof value !== 'object' || !value) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapTexts(item, change)]));
}

export function pack(value: unknown, book: string, numbers: ReadonlyMap<string, number>): Packed {
  const shorten = (text: string): string =>
    numbers.has(text) ? `~${numbers.get(text)}` : text.startsWith('~') ? `~${text}` : text;
  return { kind: 'packed', book, value: mapTexts(value, shorten) };
}

/** Takes the JSON of any part, and gives what it stands for. `read` opens another part by its secret. */
export async function unpack(part: unknown, read: (secret: string) => Promise<unknown>): Promise<unknown> {
  if ((part as Partial<Packed> | null)?.kind !== 'packed') return part;
  const { book, value } = part as Packed;
  const texts = (await read(book)) as string[];
  return mapTexts(value, (text) =>
    text[0] !== '~' ? text : text[1] === '~' ? text.slice(1) : texts[Number(text.slice(1))]!,
  );
}
