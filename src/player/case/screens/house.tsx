import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { roomStatus } from '../../../mystery/play';
import { visit, whyShut } from '../actions';
import { FloorPlan, surveyOf } from '../art/floor-plan';
import { Icon } from '../art/icons';
import { Finds } from '../parts/finds';
import { Face } from '../parts/person';
import { ReadTo } from '../parts/read-on';
import { Tip } from '../parts/tip';
import { say } from '../say';
import { useSession } from '../session';

function HouseMap(): VNode {
  const session = useSession();
  const { mystery, state } = session;
  const [refused, setRefused] = useState<number>();
  const survey = surveyOf(mystery);
  const statuses = mystery.rooms.map((_, room) => roomStatus(mystery, state, room));
  const percent = (part: number, whole: number): string => `${(part / whole) * 100}%`;
  const count = statuses.filter((status) => status === 'searched').length;
  useLayoutEffect(() => setRefused(undefined), [state.room]);
  return (
    <div class="map" style={{ '--ratio': survey.width / survey.height }}>
      <div class="map-sheet">
        <FloorPlan mystery={mystery} survey={survey} statuses={statuses} here={state.room} />
        {survey.boxes.map(({ x, y, width, height }, room) => (
          <button
            key={room}
            aria-label={say(`room.${statuses[room]!}`, { room: mystery.rooms[room]!.name })}
            aria-current={room === state.room ? 'location' : undefined}
            data-status={statuses[room]}
            style={{
              left: percent(x, survey.width),
              top: percent(y, survey.height),
              width: percent(width, survey.width),
              height: percent(height, survey.height),
            }}
            onClick={() => {
              setRefused(statuses[room] === 'shut' ? room : undefined);
              visit(session, room);
            }}
          >
            {statuses[room] !== 'searched' && <Icon name={statuses[room] === 'shut' ? 'box' : 'tell'} />}
            <bdi>{mystery.rooms[room]!.name}</bdi>
          </button>
        ))}
      </div>
      <p class="map-caption">
        {refused === undefined
          ? say('room.count', { count, total: statuses.length })
          : whyShut(session, refused)}
      </p>
    </div>
  );
}

export function HouseScreen(): VNode {
  const { mystery, state, show } = useSession();
  const { name, description } = mystery.rooms[state.room]!;
  const present = [...mystery.suspects.keys()].filter((each) => mystery.suspects[each]!.room === state.room);
  const panel = useRef<HTMLElement>(null);
  const shown = useRef(state.room);
  useLayoutEffect(() => {
    if (shown.current !== state.room) panel.current!.scrollIntoView({ block: 'nearest' });
    shown.current = state.room;
  }, [state.room]);
  return (
    <>
      <Tip />
      <div class="columns house">
        <HouseMap />
        <section key={state.room} ref={panel} class="room paper">
          <h2>{name}</h2>
          <p class="remark">{description}</p>
          <Finds at={['room', state.room]} />
          {!state.moves && <ReadTo />}
          {present.length > 0 && (
            <div class="present">
              <span class="label">{say('room.present')}</span>
              {present.map((person) => (
                <button key={person} class="chip" onClick={() => show({ kind: 'person', person })}>
                  <Face person={person} />
                  {mystery.suspects[person]!.short}
                </button>
              ))}
            </div>
          )}
        </section>
      </div>
    </>
  );
}
