// What to do next. It goes by what the player has found and pencilled, and never by the solution.
import { accusationOpen, boardOpen, boxStatus, roomStatus } from '../../mystery/play';
import { isRefused, openLines, testBoard, visit } from './actions';
import { type Match, matchesOf } from './pencil';
import { type Phrase, say } from './say';
import type { Session, Tab } from './session';

/** How much of the window one press of “Read on” scrolls. */
const PAGE = 0.55;

export interface Step {
  label: string;
  /** Missing when the step is to think. */
  take?(): void;
}

export function confrontStep({ mystery, show }: Session, { suspect, secret }: Match): Step {
  const slots = { person: mystery.suspects[suspect]!.short, secret: mystery.secrets[secret]!.epithet };
  return {
    label: say('next.confront', slots),
    take: () => show({ kind: 'person', person: suspect, secret }),
  };
}

/** Whether this pairing has been brushed off since anything was last learnt. */
function wasBrushedOff({ state }: Session, { suspect, secret }: Match): boolean {
  const learnt = state.history.findLastIndex(({ kind, failed }) => kind === 'confront' && !failed);
  return state.history
    .slice(learnt + 1)
    .some((move) => move.kind === 'confront' && move.suspect === suspect && move.secret === secret);
}

function searchStep(session: Session): Step | undefined {
  const { mystery, state, tab, go, show } = session;
  const box = mystery.boxes.findIndex((_, index) => boxStatus(mystery, state, index) === 'ready');
  if (box >= 0) {
    const label = say('next.unlock', { box: mystery.boxes[box]!.name });
    return { label, take: () => show({ kind: 'lock', box }) };
  }
  const room = mystery.rooms.findIndex((_, index) => roomStatus(mystery, state, index) === 'unsearched');
  if (room < 0) return undefined;
  if (tab !== 'house' && !state.moves) return { label: say('next.begin'), take: () => go('house') };
  const take = (): void => {
    if (tab === 'house') return visit(session, room);
    go('house');
    // Once the map is drawn, so that the room's finds are scrolled to as on any other visit.
    requestAnimationFrame(() => visit(session, room));
  };
  return { label: say('next.visit', { room: mystery.rooms[room]!.the }), take };
}

export function nextStep(session: Session): Step {
  const { mystery, state, pencil, tab, day, host, go, show } = session;
  const goTo = (target: Tab, label: Phrase): Step => ({ label: say(label), take: () => go(target) });
  if (session.isUnread) return { label: say('next.read'), take: () => scrollBy(0, innerHeight * PAGE) };
  if (state.outcome) {
    if (tab !== 'accuse') return goTo('accuse', 'next.ending');
    return { label: say(day ? 'next.calendar' : 'next.leave'), take: day?.showCalendar ?? host.leave };
  }
  if (accusationOpen(mystery, state)) {
    if (tab !== 'accuse') return goTo('accuse', 'next.tells');
    const out = [...pencil.cleared, ...state.wronglyAccused];
    const [suspect, ...others] = [...mystery.suspects.keys()].filter((each) => !out.includes(each));
    if (suspect === undefined || others.length) return { label: say('next.ruleOut') };
    const label = say('next.accuse', { person: mystery.suspects[suspect]!.short });
    return { label, take: () => show({ kind: 'accuse', suspect }) };
  }
  const search = searchStep(session);
  if (search) return search;
  if (!boardOpen(mystery, state)) {
    if (tab !== 'notebook') return goTo('notebook', 'next.notebook');
    const match = matchesOf(mystery, state, pencil).find(
      (each) => each.hasProof && !wasBrushedOff(session, each),
    );
    return match ? confrontStep(session, match) : { label: say('next.pencil') };
  }
  if (tab !== 'board') return goTo('board', 'next.board');
  const lines = openLines(pencil.board);
  if (lines[0])
    return {
      label: say('next.line', { count: lines.length }),
      take: () => show({ kind: 'line', ...lines[0]! }),
    };
  if (isRefused(session)) return { label: say('next.amend') };
  return { label: say('next.test'), take: () => testBoard(session) };
}
