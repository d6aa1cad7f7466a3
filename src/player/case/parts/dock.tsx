import type { VNode } from 'preact';
import type { State } from '../../../mystery/play';
import { Icon } from '../art/icons';
import { nextStep } from '../next-step';
import { say } from '../say';
import { TABS, type Tab, useSession } from '../session';

export const tabName = (tab: Tab, state: State): string =>
  say(tab === 'accuse' && state.outcome ? 'tab.ending' : `tab.${tab}`);

/** The way between screens, and the next step: under the thumb on a phone, and a rail on a wide screen. */
export function Dock(): VNode {
  const session = useSession();
  const { mystery, state, tab, go, show } = session;
  const { label, take } = nextStep(session);
  return (
    <div class="dock">
      <p class="dock-place">{mystery.place}</p>
      <nav aria-label={say('tabs')}>
        {TABS.map((each) => (
          <button key={each} aria-current={each === tab ? 'page' : undefined} onClick={() => go(each)}>
            <Icon name={each} />
            <span>{tabName(each, state)}</span>
          </button>
        ))}
      </nav>
      <div class="next">
        {/* One element throughout, so that it keeps focus as the step changes. */}
        <button class="next-step" aria-disabled={!take} aria-live="polite" onClick={take}>
          <span>{label}</span>
          {take && <Icon name="forward" />}
        </button>
        {!state.outcome && (
          <button class="next-hint" onClick={() => show({ kind: 'hint' })}>
            <Icon name="hint" />
            {say('hint')}
          </button>
        )}
      </div>
    </div>
  );
}
