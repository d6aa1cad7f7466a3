import { peopleIn, secretsIn } from '../claims';
import type { Unfairness } from '../errors';
import type { Case, Claim, Find, Term } from '../play/case';
import { constraintOf, holds, householdOf } from '../play/logic';
import { deciphered } from '../play/views';
import { personOf } from '../play/words';
import { forEachText, isNamedAsKey } from '../texts';
import { placeName } from './locks';

const fault = (counterexample: string): Unfairness => ({ criterion: 'Coherence', counterexample });

/** The same for any two words that a lock's dials can spell from each other. The first dial is fixed. */
const lettersOf = (word: string): string => word[0] + [...word].slice(1).sort().join('');

function termsOf(claim: Claim): Term[] {
  return [
    ...peopleIn(claim).map((person): Term => ['person', person]),
    ...secretsIn(claim).map((secret): Term => ['secret', secret]),
    ...('trait' in claim ? [['trait', claim.trait] as Term] : []),
    ...('category' in claim ? [['category', claim.category] as Term] : []),
    ...(claim.kind === 'beside' || claim.kind === 'adjacent' ? [['seating', 0] as Term] : []),
  ];
}

/** Whether a sentence names just the things that it is about, by their right names, and the right way round. */
function agrees(mystery: Case, find: Find & { kind: 'clue' | 'tell' }): boolean {
  const pieces = (find.sentence ?? []).filter((piece) => typeof piece !== 'string');
  const meant = (find.kind === 'clue' ? termsOf(find.claim) : [find.question]).map(String);
  const affirms = find.kind === 'tell' ? find.answer : !('has' in find.claim) || find.claim.has;
  return (
    String(pieces.map(([, kind, index]) => `${kind},${index}`).sort()) === String(meant.sort()) &&
    pieces.every(([text, kind, index]) => {
      // The first letter may have been capitalised.
      const is = (name = ''): boolean => text.toUpperCase() === name.toUpperCase();
      if (kind === 'person') return is(personOf(mystery, index).short);
      if (kind === 'secret') return is(mystery.secrets[index]?.epithet);
      if (kind === 'category') return is(mystery.categories[index]?.about);
      if (kind === 'mark') return is(mystery.notes[index]?.mark);
      return kind === 'seating' || is(mystery.traits[index]?.has) === affirms;
    })
  );
}

function* checkTexts(mystery: Case): Generator<Unfairness> {
  const people = [...mystery.suspects, mystery.victim];
  const names = {
    people: people.map(({ short }) => short),
    secrets: mystery.secrets.map(({ epithet }) => epithet),
    rooms: mystery.rooms.map(({ name }) => name),
    marks: mystery.notes.map(({ mark }) => mark),
    'rooms’ cells': mystery.rooms.map(({ x, y }) => `${x},${y}`),
  };
  for (const [things, list] of Object.entries(names)) {
    if (new Set(list).size < list.length) yield fault(`Two ${things} cannot be told apart.`);
  }

  // An author's own words may have braces in them, and the murder's card has only needs.
  const braced = [
    ...people.flatMap(({ name, short, role }) => [name, short, role]),
    ...mystery.rooms.flatMap(({ name, the, description }) => [name, the, description]),
  ].filter((name) => name.includes('{'));
  const { title, closingText: _closing, globalFlag: _flag, ...generated } = mystery;
  const empty: string[] = title ? [] : ['title'];
  forEachText(generated, (text, path) => {
    const mayBeBlank =
      path[2] === 'description' ||
      (path[0] === 'notes' && path[1] === people.length - 1 && path.length === 3);
    const hasSlot =
      text.includes('{') &&
      text.match(/\{[^}]*\}/g)?.some((slot) => !braced.some((name) => name.includes(slot)));
    if (hasSlot || (text === '' && !mayBeBlank)) empty.push(path.join('.'));
  });
  for (const path of empty) yield fault(`The text at ${path} is empty, or has an empty slot.`);
}

export function* checkCoherence(mystery: Case): Generator<Unfairness> {
  const { suspects, secrets, finds } = mystery;
  const owners = secrets.map((_, secret) => suspects.findIndex((suspect) => suspect.secret === secret));
  if (secrets.length !== suspects.length + 1 || owners.filter((owner) => owner < 0).length !== 1) {
    return yield fault('The secrets do not each have one owner, with one left for the victim.');
  }
  owners[owners.indexOf(-1)] = suspects.length;
  const household = householdOf(mystery);
  for (const [index, find] of finds.entries()) {
    const which = (): string => `The ${find.kind} in ${placeName(find.at)}`;
    if (find.kind === 'clue' && !holds(constraintOf(find.claim, household), owners))
      yield fault(`${which()} is false.`);
    if ((find.kind === 'clue' || find.kind === 'tell') && !agrees(mystery, find)) {
      yield fault(`${which()} does not say what it means.`);
    }
    if (find.kind === 'proof' && isNamedAsKey(find.name ?? '')) yield fault(`${which()} is named as a key.`);
    if (find.kind === 'witness' && !finds.some((clue) => clue.kind === 'clue' && clue.witness === index)) {
      yield fault(`${which()} has nothing to say.`);
    }
  }
  for (const [index, box] of mystery.boxes.entries()) {
    if (lettersOf(deciphered(box)) !== lettersOf(box.password)) {
      yield fault(`The wheel of box ${index + 1} does not give its password.`);
    }
  }
  yield* checkTexts(mystery);
}
