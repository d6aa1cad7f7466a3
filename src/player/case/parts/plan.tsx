import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Icon } from '../art/icons';
import { say } from '../say';
import { useSession } from '../session';
import { type Slot, layOutPlan, usersOf } from './plan-layout';

function Threads({ row }: { row: Slot[] }): VNode {
  const path = row.flatMap(({ x, below }) => below.map((to) => `M${x} 0C${x} .5 ${to.x} .3 ${to.x} .85V1`));
  return (
    <svg class="threads" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <path d={path.join('')} />
    </svg>
  );
}

/** The true plan, joined by threads. Not to be shown until the board is accepted or the case is over. */
export function Plan({ card }: { card(suspect: number): ComponentChildren }): VNode {
  const { mystery } = useSession();
  const { rows, columns } = useMemo(() => layOutPlan(mystery), [mystery]);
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
            {at > 0 && <Threads row={rows[at - 1]!} />}
            <div class="plan-row">
              {row.map(({ note, isLane, width }) => (
                <div
                  class={isLane ? 'lane' : 'plan-slot'}
                  data-supplied={mystery.notes[note]!.needs.length > 0}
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
