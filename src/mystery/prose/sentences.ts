// The fixed sentences of clues and tells.
import type { Claim, Question, Sentence } from '../play/case';
import type { Category, Seating, Trait } from '../setting';
import type { Phrases } from './phrases';
import { type Filler, sentence } from './slots';

/** The names that one case has dealt to its numbers. */
export interface Vocabulary {
  phrases: Phrases;
  people: string[];
  epithets: string[];
  traits: Trait[];
  categories: Category[];
  marks: string[];
  seating: Seating;
  relic: string;
}

function terms(words: Vocabulary) {
  return {
    person: (index: number): Filler => ({ text: words.people[index]!, term: ['person', index] }),
    secret: (index: number): Filler => ({ text: words.epithets[index]!, term: ['secret', index] }),
    category: (index: number): Filler => ({
      text: words.categories[index]!.about,
      term: ['category', index],
    }),
    trait: (index: number, has: boolean): Filler => ({
      text: words.traits[index]![has ? 'has' : 'lacks'],
      term: ['trait', index],
    }),
  };
}

export function clueSentence(claim: Claim, words: Vocabulary): Sentence {
  const { phrases, seating } = words;
  const { person, secret, category, trait } = terms(words);
  const seated = (first: Filler, other: Filler): Sentence =>
    sentence(phrases.adjacent, {
      secret: first,
      other,
      nextTo: { text: seating.nextTo, term: ['seating', 0] },
      when: { text: seating.when },
    });
  switch (claim.kind) {
    case 'trait':
      return sentence(phrases.trait, { secret: secret(claim.secret), trait: trait(claim.trait, claim.has) });
    case 'exclusion':
      return sentence(phrases.exclusion, { who: person(claim.person), secret: secret(claim.secret) });
    case 'eitherPerson': {
      const [who, other] = claim.people.map(person) as [Filler, Filler];
      return sentence(phrases.eitherPerson, { secret: secret(claim.secret), who, other });
    }
    case 'eitherSecret': {
      const [first, other] = claim.secrets.map(secret) as [Filler, Filler];
      return sentence(phrases.eitherSecret, { who: person(claim.person), secret: first, other });
    }
    case 'category': {
      const fillers = { who: person(claim.person), category: category(claim.category) };
      return sentence(claim.is ? phrases.category : phrases.notCategory, fillers);
    }
    case 'beside':
      return seated(secret(claim.secret), person(claim.person));
    case 'adjacent':
      return seated(secret(claim.secrets[0]), secret(claim.secrets[1]));
    case 'same':
    case 'different': {
      const [first, other] = claim.secrets.map(secret) as [Filler, Filler];
      return sentence(phrases[claim.kind], { secret: first, other, trait: trait(claim.trait, true) });
    }
    case 'count':
      return sentence(phrases.count, {
        category: category(claim.category),
        trait: trait(claim.trait, claim.has),
      });
  }
}

export function tellSentence([kind, index]: Question, answer: boolean, words: Vocabulary): Sentence {
  const { phrases } = words;
  const { category, trait } = terms(words);
  if (kind === 'trait') return sentence(phrases.traitTell, { trait: trait(index, answer) });
  if (kind === 'category')
    return sentence(answer ? phrases.categoryYes : phrases.categoryNo, { category: category(index) });
  return sentence(answer ? phrases.markYes : phrases.markNo, {
    relic: { text: words.relic },
    mark: { text: words.marks[index]!, term: ['mark', index] },
  });
}
