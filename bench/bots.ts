// Players who do not reason, and generators that would reward them.
import type { Random } from '../src/grammar';
import { peopleIn } from '../src/mystery/claims';
import { secretsOf } from '../src/mystery/fairness';
import { rounds } from '../src/mystery/fairness/locks';
import {
  type Action,
  attempt,
  type Case,
  held,
  isBroken,
  replay,
  solvingWalk,
  START,
  type State,
} from '../src/mystery/play';
import { hasBit, range } from '../src/mystery/play/bits';
import { answeringYes, evidenceIn } from '../src/mystery/play/evidence';
import { nextStep } from '../src/mystery/play/next';
import { entails } from '../src/mystery/play/solver';

/** Whether a guess was right, and how often it would be by chance. */
export type Guess = { right: boolean; chance: number };
export type Bot = (mystery: Case) => Guess[];

function confrontations(mystery: Case): { suspect: number; secret: number; before: State }[] {
  return solvingWalk(mystery).steps.flatMap(({ action, before }) =>
    action.kind === 'confront' ? { ...action, before } : [],
  );
}

function distancesFrom({ rooms, passages }: Case, start: number): number[] {
  const distances = rooms.map((_, room) => (room === start ? 0 : Infinity));
  for (const _ of rooms) {
    for (const [a, b] of passages) {
      distances[a] = Math.min(distances[a]!, distances[b]! + 1);
      distances[b] = Math.min(distances[b]!, distances[a]! + 1);
    }
  }
  return distances;
}

const highest = (scores: number[]): number => scores.indexOf(Math.max(...scores));

function deepest(mystery: Case): number {
  const opened = rounds(mystery, secretsOf(mystery));
  return highest(mystery.suspects.map((_, who) => opened.findIndex(({ suspect }) => hasBit(suspect, who))));
}

function mentions({ finds }: Case, suspect: number): number {
  return finds.filter((find) =>
    find.kind === 'clue'
      ? peopleIn(find.claim).includes(suspect)
      : find.kind === 'herring' && find.suspect === suspect,
  ).length;
}

const accuser =
  (choose: (mystery: Case) => number): Bot =>
  (mystery) => [{ right: choose(mystery) === mystery.ending.culprit, chance: 1 / mystery.suspects.length }];

/** Guesses the owner of each suspect's proof that lies in a room, from how far from it each suspect stands. */
const byDistance =
  (sign: 1 | -1): Bot =>
  (mystery) =>
    mystery.finds.flatMap((find) => {
      if (find.kind !== 'proof' || find.at[0] !== 'room' || !secretsOf(mystery).includes(find.secret))
        return [];
      const distances = distancesFrom(mystery, find.at[1]);
      const guess = highest(mystery.suspects.map(({ room }) => sign * distances[room]!));
      return { right: mystery.suspects[guess]!.secret === find.secret, chance: 1 / mystery.suspects.length };
    });

export const BOTS = {
  'accuse the deepest': accuser(deepest),
  'accuse the last broken': accuser((mystery) => confrontations(mystery).at(-1)!.suspect),
  'accuse the first broken': accuser((mystery) => confrontations(mystery)[0]!.suspect),
  'accuse the first card': accuser(() => 0),
  'accuse the furthest from the body': accuser((mystery) => {
    const distances = distancesFrom(mystery, 0);
    return highest(mystery.suspects.map(({ room }) => distances[room]!));
  }),
  'accuse the most mentioned': accuser((mystery) =>
    highest(mystery.suspects.map((_, who) => mentions(mystery, who))),
  ),
  'accuse the last link of the plan': accuser(({ notes }) => notes.at(-1)!.needs[0]!.from),
  'owner stands nearest the proof': byDistance(-1),
  'owner stands furthest from the proof': byDistance(1),
  'owner sat after whoever held the proof': (mystery) =>
    mystery.finds.flatMap((find) => {
      if (find.kind !== 'proof' || find.at[0] !== 'suspect' || !secretsOf(mystery).includes(find.secret))
        return [];
      const { length } = mystery.suspects;
      return {
        right: mystery.suspects[(find.at[1] + 1) % length]!.secret === find.secret,
        chance: 1 / (length - 1),
      };
    }),
  'owner has the same place as the secret in the ledger': ({ suspects, secrets }) =>
    suspects.map(({ secret }, suspect) => ({ right: secret === suspect, chance: 1 / secrets.length })),
  'of the last two proofs, the one found later is a suspect’s': (mystery) => {
    const [earlier, last] = confrontations(mystery).slice(-2);
    const { suspect, secret, before } = last!;
    // There is nothing to guess about a match that was already settled a confrontation ago.
    const { grid, constraints } = evidenceIn(mystery, earlier!.before.opened);
    if (entails(grid, constraints, secret, suspect)) return [];
    const unclaimed = held(mystery, before, 'proof').filter(
      (proof) => proof.secret === secret || !secretsOf(mystery).includes(proof.secret),
    );
    return unclaimed.length < 2 ? [] : [{ right: unclaimed[1]!.secret === secret, chance: 1 / 2 }];
  },
} satisfies Record<string, Bot>;

/** Each spoils a fair case in a way that no check on a single case can see, and names the bot that should notice. */
export const LEAKS: { name: string; bot: keyof typeof BOTS; spoil(mystery: Case): Case }[] = [
  {
    name: 'the deepest suspect is guilty',
    bot: 'accuse the deepest',
    spoil(mystery) {
      const culprit = deepest(mystery);
      const finds = mystery.finds.map((find) =>
        find.kind === 'tell'
          ? { ...find, answer: hasBit(answeringYes(mystery, find.question), culprit) }
          : find,
      );
      return { ...mystery, finds, ending: { ...mystery.ending, culprit } };
    },
  },
  {
    name: 'suspects stand by their own proofs',
    bot: 'owner stands nearest the proof',
    spoil: (mystery) => ({
      ...mystery,
      suspects: mystery.suspects.map((suspect) => {
        const { at } = mystery.finds.find((find) => find.kind === 'proof' && find.secret === suspect.secret)!;
        return at[0] === 'room' ? { ...suspect, room: at[1] } : suspect;
      }),
    }),
  },
];

/**
 * Searches everywhere and reads nothing. It tries proofs on suspects at random, never the same pair twice in a
 * row of failures, is handed the cipher and the board, and accuses at random. Returns whether it stays in the
 * scored run as far as the accusation, and through it.
 */
export function guessBlindly(mystery: Case, random: Random): { reachesAccusation: boolean; wins: boolean } {
  let state = START;
  let tried = new Set<string>();
  const act = (action: Action): boolean => {
    const move = attempt(mystery, state, action, 0)!;
    state = replay(mystery, [move], state);
    return !move.failed;
  };
  while (state.scored) {
    const { action } = nextStep(mystery, state)!;
    if (action.kind === 'accuse') {
      return {
        reachesAccusation: true,
        wins: act({ kind: 'accuse', suspect: random.int(0, mystery.suspects.length - 1) }),
      };
    }
    if (action.kind !== 'confront') {
      act(action);
      continue;
    }
    const silent = range(mystery.suspects.length).filter((suspect) => !isBroken(state, suspect));
    const confessed = secretsOf(mystery).filter((_, suspect) => isBroken(state, suspect));
    const pairs = held(mystery, state, 'proof')
      .filter(({ secret }) => !confessed.includes(secret))
      .flatMap(({ secret }) => silent.map((suspect) => ({ suspect, secret })));
    const pair = random.pick(pairs.filter((one) => !tried.has(JSON.stringify(one))));
    tried = act({ kind: 'confront', ...pair }) ? new Set() : tried.add(JSON.stringify(pair));
  }
  return { reachesAccusation: false, wins: false };
}

/** For each confrontation, whether no single clue in reach, with the confessions so far, would entail it. */
export function needsSeveralClues(mystery: Case): boolean[] {
  return confrontations(mystery).map(({ suspect, secret, before }) => {
    const { grid, constraints } = evidenceIn(mystery, before.opened);
    return !constraints.some((constraint) => entails(grid, [constraint], secret, suspect));
  });
}
