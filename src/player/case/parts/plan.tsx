import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Icon } from '../art/icons';
import { say } from '../say';
import { useSession } from '../session';
import { type Slot, layOutPlan, usersOf } from './plan-layout';

function Threads({ row, isFaint }: { row: Slot[]; isFaint(note: number): boolean }): VNode {
  const path = ({ x, below }: Slot): string =>
    below.map((to) => `M${x} 0C${x} .5 ${to.x} .3 ${to.x} .85V1`).join('');
  return (
    <svg class="threads" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      {row.map((slot) => (
        <path d={path(slot)} data-faint={isFaint(slot.note)} />
      ))}
    </svg>
  );
}

interface Props {
  card(suspect: number): ComponentChildren;
  /** If given, only the threads that leave these notes are bright. */
  trail?: number[];
}

/** The true plan, joined by threads. Not to be shown until the board is accepted or the case is over. */
export function Plan({ card, trail }: Props): VNode {
  const { mystery } = useSession();
  const { rows, columns } = useMemo(() => layOutPlan(mystery), [mystery]);
  const isFaint = (note: number): boolean => trail?.includes(note) === false;
  const users = (note: number): string =>
    usersOf(mystery, note)
      .map((user) => mystery.suspects[user]?.short ?? say('murder'))
      .join(', ');
  const content = (note: number): VNode =>
    mystery.suspects[note] ? (
      <>
        {card(note)}
        <span class="sr-only">{say('plan.passes', { people: users(note) })}</span>
      </>
    ) : (
      <p class="plan-end">
        <Icon name="accuse" />
        {say('murder')}
      </p>
    );
  return (
    <div class="plan" role="group" aria-label={say('plan')} tabIndex={0}>
      <div style={{ '--columns': columns }}>
        {rows.map((row, at) => (
          <>
            {at > 0 && <Threads row={rows[at - 1]!} isFaint={isFaint} />}
            <div class="plan-row">
              {row.map(({ note, isLane, width }) => (
                <div
                  class={isLane ? 'lane' : 'plan-slot'}
                  data-supplied={mystery.notes[note]!.needs.length > 0}
                  data-faint={
                    isLane ? isFaint(note) : mystery.notes[note]!.needs.every(({ from }) => isFaint(from))
                  }
                  style={{ width: `${width * 100}%` }}
                >
                  {!isLane && content(note)}
                </div>
              ))}
            </div>
          </>
        ))}
      </div>
    </div>
  );
}
