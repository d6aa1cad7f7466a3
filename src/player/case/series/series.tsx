import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type SealedCase, type SeriesDoor, latestOpenDate } from '../../../mystery/play/series';
import type { CaseHost } from '../../case-host';
import { amendEntry, entry } from '../../history';
import { CaseView } from '../case-view';
import { say } from '../say';
import { useSave } from '../session';
import { Calendar } from './calendar';
import { inWords } from './dates';
import { logIdOf, openDay, summarise } from './record';

const CALENDAR = 'calendar';

interface Props {
  door: SeriesDoor;
  host: CaseHost;
}

function DayView({ door, host, date, showCalendar }: Props & { date: string; showCalendar(): void }): VNode {
  const [mystery, setMystery] = useState<SealedCase>();
  const [trouble, setTrouble] = useState('');
  const load = (): void => {
    setTrouble('');
    openDay(host, door, date).then(
      (opened) => (opened ? setMystery(opened) : setTrouble(say('day.absent'))),
      (error: Error) => setTrouble(error.message),
    );
  };
  useLayoutEffect(load, []);
  const logId = mystery && logIdOf(door, date, mystery);
  const log = logId && host.moves(logId);
  useLayoutEffect(() => void (mystery && summarise(host, logId!, mystery)), [log]);

  if (mystery) {
    const day = { label: inWords(date), shareTitle: `${door.title} · ${date}`, showCalendar };
    return <CaseView mystery={mystery} logId={logId!} host={host} day={day} />;
  }
  return (
    <div class="case waiting">
      <h1>{inWords(date)}</h1>
      <p role="status">{trouble || say('day.opening')}</p>
      {trouble && (
        <p>
          <button class="button" onClick={load}>
            {say('day.retry')}
          </button>{' '}
          <button class="button" onClick={showCalendar}>
            {say('calendar')}
          </button>
        </p>
      )}
    </div>
  );
}

export function Series({ door, host }: Props): VNode {
  useSave(host);
  const latest = latestOpenDate(door, new Date());
  const [place, setPlace] = useState(entry().day ?? latest);
  const [lastDay, setLastDay] = useState(latest);
  const goTo = (day: string): void => {
    amendEntry({ day, tab: undefined });
    if (place !== CALENDAR) setLastDay(place);
    setPlace(day);
  };
  // Pins the day, so that a reload after midnight comes back to the case in hand.
  useLayoutEffect(() => amendEntry({ day: place }), []);
  if (place === CALENDAR || place < door.from || place > latest)
    return <Calendar door={door} host={host} latest={latest} around={lastDay} onOpen={goTo} />;
  return <DayView key={place} door={door} host={host} date={place} showCalendar={() => goTo(CALENDAR)} />;
}
