// What a perfect player does next. Hints, the final explanation and the fairness checks all follow it.
import { bit, hasBit, isSingle, lowestBit, members } from './bits';
import type { Case } from './case';
import { evidenceIn, fitting, planOf } from './evidence';
import { stepsToSettle } from './proof';
import { decipherable, enterable, proved } from './reach';
import { accusationOpen, type Action, boardOpen, replay, START, type State } from './rules';
import { deduce, type Tier, TIERS } from './solver';

export interface Next {
  action: Action;
  /** For a confrontation, the lowest tier that finds it. */
  tier?: Tier;
}

function nextConfrontation(mystery: Case, { opened }: State, highest: Tier): Next | undefined {
  const { grid, constraints } = evidenceIn(mystery, opened);
  const settled = opened.suspect | bit(mystery.suspects.length);
  const proofs = members(proved(mystery, opened));
  for (const tier of TIERS.slice(0, highest)) {
    const owners = deduce(grid, constraints, tier);
    const forced = proofs.filter((proof) => isSingle(owners[proof]!) && !(owners[proof]! & settled));
    const length = (secret: number): number => stepsToSettle(grid, constraints, secret, tier).length;
    const [secret] = forced.sort((a, b) => length(a) - length(b));
    if (secret === undefined) continue;
    return { action: { kind: 'confront', suspect: lowestBit(owners[secret]!), secret }, tier };
  }
  return undefined;
}

/** Searches all that is open, then reasons at the lowest tier that will do. Undefined when stuck or finished. */
export function nextStep(mystery: Case, state: State, highest: Tier = 3): Next | undefined {
  if (state.outcome) return undefined;
  const { opened } = state;
  const rooms = enterable(mystery, opened) & ~opened.room;
  if (rooms) return { action: { kind: 'visit', room: lowestBit(rooms) } };
  const boxes = decipherable(mystery, opened);
  const box = mystery.boxes.findIndex((_, index) => hasBit(boxes & ~opened.box, index));
  if (box >= 0) return { action: { kind: 'unlock', box, word: mystery.boxes[box]!.password } };
  if (!boardOpen(mystery, state)) return nextConfrontation(mystery, state, highest);
  if (!state.boardAccepted) return { action: { kind: 'board', board: planOf(mystery) } };
  const suspects = fitting(mystery);
  if (!accusationOpen(mystery, state) || !isSingle(suspects)) return undefined;
  return { action: { kind: 'accuse', suspect: lowestBit(suspects) } };
}

export interface Walk {
  steps: (Next & { before: State })[];
  end: State;
}

/** Plays by the rules of play until the case is solved, there is no next step, or a step fails. */
export function solvingWalk(mystery: Case, highest: Tier = 3): Walk {
  const walk: Walk = { steps: [], end: START };
  for (let next; (next = nextStep(mystery, walk.end, highest));) {
    const before = walk.end;
    walk.steps.push({ ...next, before });
    walk.end = replay(mystery, [{ ...next.action, at: walk.steps.length }], before);
    if (!walk.end.scored || walk.end.moves === before.moves) break;
  }
  return walk;
}
