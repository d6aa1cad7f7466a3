import type { VNode } from 'preact';
import { MAX_STRIKES } from '../../../mystery/play';
import { Icon, IconButton } from '../art/icons';
import { say } from '../say';
import { useSession } from '../session';

export function Strikes(): VNode {
  const count = Math.min(useSession().state.strikes, MAX_STRIKES);
  const label = say('strikes', { count, most: MAX_STRIKES });
  return (
    <span class="strikes" role="img" aria-label={label} title={label}>
      {Array.from({ length: MAX_STRIKES }, (_, at) => (
        <span data-struck={at < count}>{at < count && <Icon name="no" />}</span>
      ))}
    </span>
  );
}

export function Status(): VNode {
  const { state, day, show } = useSession();
  return (
    <div class="status">
      {!state.scored && <span class="label">{say('unscored')}</span>}
      <Strikes />
      {day && <IconButton name="calendar" label={say('calendar')} onClick={day.showCalendar} />}
      <IconButton name="help" label={say('help')} onClick={() => show({ kind: 'help' })} />
    </div>
  );
}
