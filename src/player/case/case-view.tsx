import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Case, type Term, attempt, boardOpen } from '../../mystery/play';
import type { CaseHost } from '../case-host';
import { amendEntry, entry } from '../history';
import { noteRereading } from './actions';
import { stateOf } from './log';
import { Dock, tabName } from './parts/dock';
import { Status } from './parts/status';
import { readPencil } from './pencil';
import { AccuseScreen } from './screens/accuse';
import { BoardScreen } from './screens/board';
import { CastScreen } from './screens/cast';
import { EndingScreen } from './screens/ending';
import { HouseScreen } from './screens/house';
import { NotebookScreen } from './screens/notebook';
import { type Day, type Overlay, type Session, SessionContext, TABS, type Tab, useSave } from './session';
import { OverlayView } from './sheets/overlay';
import { TermSheet } from './sheets/term';

const SCREENS = {
  cast: CastScreen,
  house: HouseScreen,
  notebook: NotebookScreen,
  board: BoardScreen,
  accuse: AccuseScreen,
};

interface Props {
  mystery: Case;
  logId: string;
  host: CaseHost;
  day?: Day;
}

export function CaseView({ mystery, logId, host, day }: Props): VNode {
  useSave(host);
  const log = host.moves(logId);
  const state = useMemo(() => stateOf(mystery, log), [log]);
  const [tab, setTab] = useState<Tab>(TABS.find((each) => each === entry().tab) ?? 'cast');
  const [overlay, show] = useState<Overlay>();
  const [term, showTerm] = useState<Term>();
  const [isUnread, setUnread] = useState(false);
  const pencilId = `${logId}/pencil`;
  const storedPencil = () => readPencil(mystery, host.note(pencilId));

  const session: Session = {
    mystery,
    state,
    host,
    day,
    tab,
    show,
    showTerm,
    isUnread,
    setUnread,
    pencil: storedPencil(),
    write: (change) => host.setNote(pencilId, { ...storedPencil(), ...change }),
    act(action) {
      const move = attempt(mystery, stateOf(mystery, host.moves(logId)), action, Date.now());
      if (move) host.append(logId, move);
      return move;
    },
    go(target) {
      const isRebuilding = boardOpen(mystery, state) && !state.boardAccepted;
      if (target === 'board' && tab !== 'board' && state.opened.suspect && !isRebuilding)
        noteRereading(session);
      amendEntry({ tab: target });
      setTab(target);
    },
  };

  useLayoutEffect(() => {
    if (state.outcome !== 'solved') return;
    const { globalFlag, completesGame } = mystery;
    if (completesGame) host.markSolved();
    // Only once: a later chapter may have cleared the flag since.
    if (globalFlag === undefined || host.note(`${logId}/flag`) === globalFlag) return;
    host.setGlobalFlag(globalFlag, true);
    host.setNote(`${logId}/flag`, globalFlag);
  }, [state.outcome]);

  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current!.focus({ preventScroll: true });
    scrollTo({ top: 0, behavior: 'instant' });
  }, [tab, state.outcome, state.boardAccepted]);

  // A sheet hands focus back to the control that opened it, unless what it did has removed that control.
  useLayoutEffect(() => {
    if (!overlay && document.activeElement === document.body) heading.current!.focus({ preventScroll: true });
  }, [overlay]);

  const Screen = tab === 'accuse' && state.outcome ? EndingScreen : SCREENS[tab];
  return (
    <SessionContext.Provider value={session}>
      <div class="case" data-look={mystery.setting} data-tab={tab}>
        <Dock />
        <div class="stage">
          <div class="stage-head">
            <h1 ref={heading} tabIndex={-1}>
              <span class="sr-only">{mystery.title}: </span>
              {tabName(tab, state)}
            </h1>
            <Status />
          </div>
          <Screen />
        </div>
        {overlay && <OverlayView key={JSON.stringify(overlay)} overlay={overlay} />}
        {term && <TermSheet term={term} />}
      </div>
    </SessionContext.Provider>
  );
}
