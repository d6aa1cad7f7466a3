import type { VNode } from 'preact';
import { held } from '../../../mystery/play';
import { Face } from '../parts/person';
import { SentenceView } from '../parts/sentence';
import { say } from '../say';
import { useSession } from '../session';
import { Continue, Sheet } from './sheet';

/** Not offered where the rest of the game waits on this case being solved. Hints always lead to the end. */
export function GiveUp(): VNode | null {
  const { mystery, state, show } = useSession();
  const { globalFlag, closingText, completesGame } = mystery;
  if (state.outcome || globalFlag !== undefined || closingText || completesGame) return null;
  return (
    <button class="quiet" onClick={() => show({ kind: 'giveUp' })}>
      {say('giveUp')}
    </button>
  );
}

export function AfterSetback(): VNode {
  const { state, show } = useSession();
  if (state.scored) return <Continue />;
  return (
    <>
      <GiveUp />
      <button class="button primary" onClick={() => show()}>
        {say('playOn')}
      </button>
    </>
  );
}

function Decide({ label, onDecide }: { label: string; onDecide(): void }): VNode {
  const { show } = useSession();
  return (
    <>
      <button class="button" onClick={() => show()}>
        {say('cancel')}
      </button>
      <button class="button primary" onClick={onDecide}>
        {label}
      </button>
    </>
  );
}

export function GiveUpSheet(): VNode {
  const { act, go, show } = useSession();
  const giveUp = (): void => {
    act({ kind: 'giveUp' });
    show();
    go('accuse');
  };
  return (
    <Sheet title={say('giveUp')} actions={<Decide label={say('giveUp.confirm')} onDecide={giveUp} />}>
      <p>{say('giveUp.question')}</p>
    </Sheet>
  );
}

export function AccuseSheet({ suspect }: { suspect: number }): VNode {
  const { mystery, state, act, show } = useSession();
  const person = mystery.suspects[suspect]!.short;
  const picture = <Face person={suspect} />;
  if (state.wronglyAccused.includes(suspect)) {
    return (
      <Sheet title={say('accuse.wrong', { person })} picture={picture} actions={<AfterSetback />}>
        <p class="setback">{say('lost')}</p>
      </Sheet>
    );
  }
  const accuse = (): void => {
    if (!act({ kind: 'accuse', suspect })?.failed) show();
  };
  const actions = <Decide label={say('next.accuse', { person })} onDecide={accuse} />;
  return (
    <Sheet title={say('accuse.question', { person })} picture={picture} actions={actions}>
      <ul class="clues">
        {held(mystery, state, 'tell').map(({ index, sentence }) => (
          <li key={index}>
            <SentenceView sentence={sentence} />
          </li>
        ))}
      </ul>
      {state.scored && <p class="remark">{say('accuse.warning')}</p>}
    </Sheet>
  );
}
