// Deals a setting's words onto a skeleton. Nothing here can change the structure, and nothing knows the culprit.
import type { CaseOptions } from '../definition';
import { hasBit, members, range } from '../play/bits';
import { type Case, CASE_FORMAT, type Person as Card } from '../play/case';
import { answeringYes } from '../play/evidence';
import type { Person, Setting } from '../setting';
import type { Skeleton } from '../skeleton';
import { castPeople, castRooms } from './casting';
import type { Dealer } from './dealer';
import { castErrands, writeNotes } from './errands';
import { roomFiller, writeFinds } from './finds';
import { PHRASES } from './phrases';
import { tellSentence, type Vocabulary } from './sentences';
import { fill, type Fillers, personFiller } from './slots';

/** The case as it would be with each suspect guilty. */
export function dress(skeleton: Skeleton, setting: Setting, options: CaseOptions, dealer: Dealer): Case[] {
  const { household, standing } = skeleton;
  const phrases = { ...PHRASES, ...setting.phrases };
  const { suspects, victim } = castPeople(standing.length, options, setting, phrases.guest, dealer);
  const voices = suspects.map(({ voice }) => setting.voices.find(({ id }) => id === voice)!);
  const rooms = castRooms(skeleton, options.rooms, setting, dealer);
  const plot = castErrands(skeleton, setting, dealer);
  const traits = dealer.random.shuffle(setting.traits).slice(0, household.traits.length);
  const secrets = household.categories.flatMap((inCategory, category) => {
    const packets = setting.secrets.filter((secret) => secret.category === setting.categories[category]!.id);
    return dealer.order(packets).slice(0, members(inCategory).length);
  });
  const words: Vocabulary = {
    phrases,
    people: [...suspects, victim].map(({ short }) => short),
    epithets: secrets.map(({ epithet }) => epithet),
    traits,
    categories: setting.categories,
    marks: plot.jobs.map(({ mark }) => mark),
    seating: setting.seating,
    relic: setting.tells.relic,
  };
  const always = { victim: personFiller(victim), room: roomFiller(rooms[0]!) };
  const say = (template: string, fillers?: Fillers): string =>
    fill(template, fillers ? { ...always, ...fillers } : always);
  const who = suspects.map(personFiller);
  const secretOf = (person: number) => secrets[skeleton.secrets[person]!]!;
  const card = ({ name, short, role, look }: Person, person: number): Card => ({
    name,
    short,
    role,
    look,
    traits: range(traits.length).filter((trait) => hasBit(household.traits[trait]!, person)),
  });
  const { finds, boxes } = writeFinds(skeleton.finds, {
    setting,
    dealer,
    words,
    suspects: who,
    voices,
    rooms,
    secrets,
    say,
  });

  const blameless: Omit<Case, 'ending'> = {
    kind: 'case',
    format: CASE_FORMAT,
    setting: setting.id,
    title: options.title ?? say(dealer.next(plot.method.titles)),
    place: setting.place,
    opening: [
      dealer.next(setting.openings),
      `${plot.method.discovery} ${setting.tells.relicFound}`,
      dealer.next(setting.ledgers),
    ].map((paragraph) => say(paragraph)),
    suspects: suspects.map((suspect, index) => ({
      ...card(suspect, index),
      room: standing[index]!,
      greeting: say(dealer.next(voices[index]!.greetings)),
      brushOff: say(dealer.next(voices[index]!.brushOffs)),
      secret: skeleton.secrets[index]!,
      confrontation: say(secretOf(index).confrontation, { who: who[index]! }),
      evasion: say(secretOf(index).evasion),
      admission: say(secretOf(index).admission),
      confession: say(plot.jobs[index]!.confession),
    })),
    victim: card(victim, suspects.length),
    traits: traits.map(({ picture, label, has }) => ({ picture, label, has })),
    categories: setting.categories.map(({ label, about }) => ({ label, about })),
    seating: say(setting.seating.definition),
    secrets: secrets.map(({ epithet, ledger }, secret) => ({
      epithet,
      category: household.categories.findIndex((inCategory) => hasBit(inCategory, secret)),
      ledger: say(ledger),
    })),
    rooms: skeleton.rooms.map(({ side: _side, ...cell }, index) => {
      const { name, the, descriptions } = rooms[index]!;
      return { name, the, description: say(dealer.next(descriptions)), ...cell };
    }),
    passages: skeleton.passages,
    boxes,
    finds,
    notes: writeNotes(skeleton, plot, setting, phrases.weapon, say),
    // Every room but the first, each box, each suspect, the board and the accusation.
    par: rooms.length - 1 + boxes.length + suspects.length + 2,
    ...(options.closingText !== undefined && { closingText: options.closingText }),
    ...(options.globalFlag !== undefined && { globalFlag: options.globalFlag }),
    ...(options.completesGame && { completesGame: true }),
  };

  const errands = plot.jobs.map(({ epilogue }, suspect) => say(epilogue, { who: who[suspect]! }));
  const [closing, escape] = [dealer.next(setting.closings), dealer.next(setting.escapes)];
  const leftOver = say(phrases.victimsSecret, { secret: { text: secretOf(suspects.length).epithet } });
  const yes = finds.map((find) => (find.kind === 'tell' ? answeringYes(blameless, find.question) : 0));
  return who.map((murderer, culprit) => ({
    ...blameless,
    finds: finds.map((find, index) => {
      if (find.kind !== 'tell') return find;
      const answer = hasBit(yes[index]!, culprit);
      return { ...find, answer, sentence: tellSentence(find.question, answer, words) };
    }),
    ending: {
      culprit,
      errands,
      unmasked: say(dealer.next(voices[culprit]!.unmasked)),
      epilogue: [
        say(plot.method.telling, { who: murderer }),
        say(secretOf(culprit).motive, { who: murderer }),
        leftOver,
      ],
      closing: say(closing, { who: murderer }),
      escape: say(escape, { who: murderer }),
    },
  }));
}
