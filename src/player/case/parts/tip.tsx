import type { VNode } from 'preact';
import { say } from '../say';
import { TABS, type Tab, useSession } from '../session';

const noteFor = (tab: Tab): string => `tutorial/${tab}`;

/** The tutorial: a few words on each screen, until they are put away. */
export function Tip(): VNode | null {
  const { host, tab, state } = useSession();
  if (host.note(noteFor(tab)) || state.outcome) return null;
  const putAway = (tabs: readonly Tab[]): void => {
    document.querySelector<HTMLElement>('.case h1')!.focus({ preventScroll: true });
    for (const each of tabs) host.setNote(noteFor(each), true);
  };
  return (
    <div class="tip" role="note">
      <p>{say(`tip.${tab}`)}</p>
      <div>
        <button class="quiet" onClick={() => putAway(TABS)}>
          {say('tip.skip')}
        </button>
        <button class="button" onClick={() => putAway([tab])}>
          {say('tip.done')}
        </button>
      </div>
    </div>
  );
}
