// Puts words to everything that can be found.
import { range } from '../play/bits';
import type { Box, Find } from '../play/case';
import { shiftLetters } from '../play/views';
import type { Placed } from '../rules/layout';
import type { Noun, Room, Secret, Setting, Voice } from '../setting';
import type { Dealer } from './dealer';
import { clueSentence, type Vocabulary } from './sentences';
import { type Filler, type Fillers, nounFiller } from './slots';

/** What has been dealt to a case so far. */
export interface Stage {
  setting: Setting;
  dealer: Dealer;
  words: Vocabulary;
  suspects: Filler[];
  voices: Voice[];
  rooms: Room[];
  secrets: Secret[];
  say(template: string, fillers?: Fillers): string;
}

const SHUFFLES = 6;
const ORDER: Find['kind'][] = ['witness', 'clue', 'proof', 'key', 'wheel', 'box', 'herring', 'tell'];

export const roomFiller = ({ the }: Room): Filler => nounFiller({ a: the, the });

/** The least readable of a few shuffles, so that spinning the wheel never brings up the word. */
function jumbled(password: string, { random }: Dealer): string {
  const shuffles = range(SHUFFLES).map(() => password[0] + random.shuffle([...password].slice(1)).join(''));
  const likeness = (word: string): number =>
    [...word].filter((letter, at) => letter === password[at]).length +
    range(word.length - 1).filter((at) => password.includes(word.slice(at, at + 2))).length;
  return shuffles.reduce((best, word) => (likeness(word) < likeness(best) ? word : best));
}

function cipher(name: string, password: string, dealer: Dealer): Box {
  const { random } = dealer;
  const shift = random.int(3, 23);
  const plain = shiftLetters('A', random.int(0, 25));
  return {
    name,
    scrambled: shiftLetters(jumbled(password, dealer), shift),
    key: [shiftLetters(plain, shift), plain],
    password,
  };
}

/** Tells are left without their sentences, which depend on who is guilty. */
export function writeFinds(placed: readonly Placed[], stage: Stage): { finds: Find[]; boxes: Box[] } {
  const { setting, dealer, words, say } = stage;
  const things = ORDER.flatMap((kind) => placed.filter((thing) => thing.kind === kind));
  const packets = things.filter(({ kind }) => kind === 'box').map(() => dealer.next(setting.boxes));
  // Witnesses come first, so their indices here are those of their finds.
  const witnesses = things
    .filter(({ kind }) => kind === 'witness')
    .map(({ at }) => ({ at, ...dealer.next(setting.witnesses) }));

  function object(
    { at: [kind, index] }: Placed,
    noun: Noun,
    inRoom: string,
    otherwise = '',
  ): { name: string; text: string } {
    if (kind === 'room') return { name: noun.a, text: inRoom };
    const template = kind === 'box' ? words.phrases.inBox : dealer.next(words.phrases.handOver);
    const text = say(template, { thing: nounFiller(noun), who: stage.suspects[index]! });
    return { name: noun.a, text: `${text} ${otherwise}`.trim() };
  }

  function write(thing: Placed): Find {
    switch (thing.kind) {
      case 'proof': {
        const { proof, hidingPlace, description = '' } = stage.secrets[thing.secret]!;
        return { ...thing, ...object(thing, proof, say(hidingPlace), say(description)) };
      }
      case 'key': {
        const { noun, found } = dealer.next(setting.keys);
        const room = roomFiller(stage.rooms[thing.room]!);
        return {
          ...thing,
          ...object(thing, noun, say(found, { room }), say(words.phrases.keyOpens, { room })),
        };
      }
      case 'box':
        return { ...thing, ...object(thing, packets[thing.box]!.noun, say(packets[thing.box]!.found)) };
      case 'wheel':
        return { ...thing, ...object(thing, packets[thing.box]!.wheel, say(packets[thing.box]!.wheelFound)) };
      case 'herring': {
        const { noun, found, explanation } = dealer.next(setting.herrings);
        const text = say(found, { who: stage.suspects[thing.suspect]! });
        return { ...thing, name: noun.a, text, explanation: say(explanation) };
      }
      case 'witness': {
        const { name, found } = witnesses.find(({ at }) => at === thing.at)!;
        return { ...thing, name, text: say(found) };
      }
      case 'tell':
        return { ...thing, text: say(dealer.next(setting.tells[thing.question[0]])) };
      case 'clue': {
        const [kind, index] = thing.at;
        const witness = witnesses.findIndex(({ at }) => at[0] === kind && at[1] === index);
        const leads =
          kind === 'suspect' ? stage.voices[index]!.leads : (witnesses[witness]?.leads ?? setting.papers);
        const sentence = clueSentence(thing.claim, words);
        return { ...thing, ...(witness >= 0 && { witness }), text: say(dealer.next(leads)), sentence };
      }
    }
  }

  return {
    finds: things.map(write),
    boxes: packets.map(({ noun }) => cipher(noun.the, dealer.next(setting.passwords), dealer)),
  };
}
