import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { hintFor, hintStepsShown } from '../../../mystery/play';
import { Icon } from '../art/icons';
import { SentenceView } from '../parts/sentence';
import { say } from '../say';
import { TABS, useSession } from '../session';
import { GiveUp } from './accuse';
import { Continue, Sheet } from './sheet';

const STEP_NAMES = ['hint.1', 'hint.2', 'hint.3'] as const;

export function HintSheet(): VNode {
  const { mystery, state, pencil, host, act } = useSession();
  const { topic = '', steps = [] } = hintFor(mystery, state, pencil.board, host.strings) ?? {};
  const shown = hintStepsShown(state, topic);
  const latest = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => latest.current?.focus(), [shown]);
  const actions = steps[shown] ? (
    <button class="button primary" onClick={() => act({ kind: 'hint', topic, step: shown + 1 })}>
      {say('hint.show', { step: say(STEP_NAMES[shown]!), number: shown + 1 })}
    </button>
  ) : (
    <Continue />
  );
  return (
    <Sheet title={say('hint')} actions={actions}>
      <p class="remark">{say('hint.about')}</p>
      {steps.slice(0, shown).map(({ lines, finds }, at) => (
        <div key={at} ref={at === shown - 1 ? latest : undefined} class="hint-step" tabIndex={-1}>
          <h3 class="label">{say(STEP_NAMES[at]!)}</h3>
          {lines.map((line) => (
            <p>{line}</p>
          ))}
          {finds.map((find) => (
            <p key={find} class="hint-clue">
              <SentenceView sentence={mystery.finds[find]!.sentence} />
            </p>
          ))}
        </div>
      ))}
    </Sheet>
  );
}

export function HelpSheet(): VNode {
  return (
    <Sheet title={say('help')}>
      <ul class="finds">
        {TABS.map((tab) => (
          <li key={tab} class="find">
            <Icon name={tab} />
            <div>
              <h3 class="label">{say(`tab.${tab}`)}</h3>
              <p>{say(`tip.${tab}`)}</p>
            </div>
          </li>
        ))}
      </ul>
      <p>{say('help.strikes')}</p>
      <GiveUp />
    </Sheet>
  );
}
