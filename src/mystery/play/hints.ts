import { bit, hasBit, range } from './bits';
import type { Case } from './case';
import { carriers, planOf } from './evidence';
import { narrate, narrateTells } from './narration';
import { nextStep, solvingWalk } from './next';
import { clearestProof, gridsOf } from './proof';
import type { Board, State } from './rules';
import type { Grid } from './solver';
import type { ReasoningStrings } from './strings';
import { deciphered } from './views';
import { Words } from './words';

export interface HintStep {
  lines: string[];
  /** Finds (clues or tells) to show under the lines. */
  finds: number[];
}

export interface Hint {
  /** Names what the hint is about, for the `hint` move. It stays the same until that thing is done. */
  topic: string;
  /** Where to look, which clues, and the reasoning. */
  steps: [HintStep, HintStep, HintStep];
}

function hint(topic: string, where: string, which: string, how: string[], finds: number[] = []): Hint {
  return {
    topic,
    steps: [
      { lines: [where], finds: [] },
      { lines: [which], finds },
      { lines: how, finds: [] },
    ],
  };
}

/** When two objects would serve for a line, why it is not the other. */
function notTheTwin(mystery: Case, note: number, from: number, words: Words): string[] {
  const { notes } = mystery;
  const twin = notes.findIndex(({ purpose }, other) => other !== from && purpose === notes[from]!.purpose);
  if (twin < 0) return [];
  const slots = { other: notes[twin]!.object, object: notes[from]!.object };
  const isLater = hasBit(carriers(planOf(mystery), note), twin);
  return [words.say(isLater ? 'hint.board.tooLate' : 'hint.board.leftOver', slots)];
}

function boardHint(mystery: Case, draft: Board, words: Words): Hint {
  for (const [index, note] of mystery.notes.entries()) {
    const line = note.needs.findIndex((need, at) => draft[index]?.[at] !== need.from);
    if (line < 0) continue;
    const { text, from } = note.needs[line]!;
    const { purpose, object } = mystery.notes[from]!;
    return hint(
      `board ${index} ${line}`,
      words.say('hint.board.1', { need: text }),
      words.say('hint.board.2', { purpose }),
      [
        words.say('hint.board.3', { object, person: words.people(bit(from)) }),
        ...notTheTwin(mystery, index, from, words),
      ],
    );
  }
  const done = words.say('hint.board.done');
  return hint('board', done, done, [done]);
}

/** A hint for what to do next, or undefined once the case is over. `draft` is the board as the player has it. */
export function hintFor(
  mystery: Case,
  state: State,
  draft: Board = [],
  strings?: Partial<ReasoningStrings>,
): Hint | undefined {
  const words = new Words(mystery, strings);
  const { action, tier } = nextStep(mystery, state) ?? {};
  switch (action?.kind) {
    case 'visit': {
      const room = mystery.rooms[action.room]!;
      const which = words.say(room.locked ? 'hint.visit.locked' : 'hint.visit.2');
      const how = words.say('hint.visit.3', { room: room.the });
      return hint(`room ${action.room}`, words.say('hint.visit.1'), which, [how]);
    }
    case 'unlock': {
      const box = mystery.boxes[action.box]!;
      const { name, key, password } = box;
      const letters = [...deciphered(box)].join(' ');
      const slots = { coded: key[0], plain: key[1], letters, start: password.slice(0, 3) };
      const which = words.say('hint.unlock.2', slots);
      const how = words.say('hint.unlock.3', { password });
      return hint(`box ${action.box}`, words.say('hint.unlock.1', { box: name }), which, [how]);
    }
    case 'confront': {
      const proof = clearestProof(mystery, state.opened, action.suspect, tier!);
      const { name = '' } = mystery.finds.find(
        (find) => find.kind === 'proof' && find.secret === action.secret,
      )!;
      const where = words.say('hint.confront.1', { secret: words.secrets(bit(action.secret)) });
      const last = words.say('hint.confront.3', { person: words.people(bit(action.suspect)), proof: name });
      const how = [...narrate(mystery, proof, words), last];
      return hint(`secret ${action.secret}`, where, words.say('hint.confront.2'), how, proof.clues);
    }
    case 'board':
      return boardHint(mystery, draft, words);
    case 'accuse': {
      const tells = range(mystery.finds.length).filter((find) => mystery.finds[find]!.kind === 'tell');
      const last = words.say('hint.accuse.3', { person: words.people(bit(action.suspect)) });
      const how = [...narrateTells(mystery, words), last];
      return hint('accuse', words.say('hint.accuse.1'), words.say('hint.accuse.2'), how, tells);
    }
    default:
      return undefined;
  }
}

/** How many steps of the hint on this topic have been shown: 0 to 3. */
export function hintStepsShown(state: State, topic: string): number {
  return state.history.reduce(
    (shown, move) => (move.kind === 'hint' && move.topic === topic ? Math.max(shown, move.step) : shown),
    0,
  );
}

export interface Explanation {
  /** Whose secret was whose, in the order that the solver finds out. */
  secrets: { suspect: number; lines: string[] }[];
  /** How the tells leave one suspect. */
  culprit: string[];
}

/** The whole proof, for the ending. Each part builds on those before it, so that nothing is argued twice. */
export function explain(mystery: Case, strings?: Partial<ReasoningStrings>): Explanation {
  const words = new Words(mystery, strings);
  const secrets: Explanation['secrets'] = [];
  let shown: Grid | undefined;
  for (const { action, tier, before } of solvingWalk(mystery).steps) {
    if (action.kind !== 'confront') continue;
    const proof = clearestProof(mystery, before.opened, action.suspect, tier!, shown);
    shown = gridsOf(proof).at(-1);
    secrets.push({ suspect: action.suspect, lines: narrate(mystery, proof, words) });
  }
  return { secrets, culprit: narrateTells(mystery, words) };
}
