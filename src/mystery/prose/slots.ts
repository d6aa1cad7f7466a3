// Fills the slots of a packet. Values go in as they are, so a name with braces in it stays a name.
import type { Sentence, Term } from '../play/case';
import { capitalised, plainText } from '../play/words';
import type { Noun, Person, Pronouns } from '../setting';

/** What goes in a slot: `text` for `{slot}`, and any other field for `{slot.field}`. */
export interface Filler {
  text: string;
  forms?: Readonly<Record<string, string>>;
  plural?: boolean;
  term?: Term;
}

export type Fillers = Readonly<Record<string, Filler>>;

const SLOT = /\{(\w+)(?:\.(\w+)|:([^/{}]*)\/([^{}]*))?\}/g;

const PRONOUNS: Record<'he' | 'she' | 'they', Pronouns> = {
  he: { they: 'he', them: 'him', their: 'his', self: 'himself' },
  she: { they: 'she', them: 'her', their: 'her', self: 'herself' },
  they: { they: 'they', them: 'them', their: 'their', self: 'themself', plural: true },
};

export function personFiller({ name, short, pronouns }: Pick<Person, 'name' | 'short' | 'pronouns'>): Filler {
  const { plural, ...forms } = typeof pronouns === 'string' ? PRONOUNS[pronouns] : pronouns;
  return { text: short, forms: { ...forms, full: name }, plural };
}

export const nounFiller = ({ a, the, plural }: Noun): Filler => ({ text: the, forms: { a, the }, plural });

/** A slot that nothing fills is left as it is, for the checks to find. */
export function sentence(template: string, fillers: Fillers): Sentence {
  const pieces: Sentence = [];
  let text = '';
  let done = 0;
  // `matchAll` would copy the pattern for each of a case's many sentences.
  for (let match; (match = SLOT.exec(template));) {
    const { 0: slot, 1: name = '', 2: form, 3: singular, 4: plural, index } = match;
    text += template.slice(done, index);
    done = index + slot.length;
    const key = name.charAt(0).toLowerCase() + name.slice(1);
    const filler = Object.hasOwn(fillers, key) ? fillers[key] : undefined;
    const value = form ? filler?.forms?.[form] : filler?.text;
    if (typeof value !== 'string') text += slot;
    else if (singular !== undefined) text += filler!.plural ? plural : singular;
    else {
      const cased = key === name ? value : capitalised(value);
      if (filler!.term) {
        pieces.push(text, [cased, ...filler!.term]);
        text = '';
      } else text += cased;
    }
  }
  return [...pieces, text + template.slice(done)].filter((piece) => piece !== '');
}

export const fill = (template: string, fillers: Fillers): string =>
  template.includes('{') ? plainText(sentence(template, fillers)) : template;
