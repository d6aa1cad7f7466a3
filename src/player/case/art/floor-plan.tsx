import type { VNode } from 'preact';
import type { Case, roomStatus } from '../../../mystery/play';
import { BODY, furnitureFor } from './furniture';
import { vary } from './vary';

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Survey {
  width: number;
  height: number;
  /** One for each room. */
  boxes: Box[];
}

const DOOR = 18;
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** Gives the grid's columns and rows uneven sizes, as a real building has. */
export function surveyOf({ rooms, title, setting }: Case): Survey {
  const [across, down] = setting === 'liner' ? [18, 46] : [16, 24];
  const edges = (axis: 'x' | 'y', start: number, sizes: number[]): number[] => {
    const found = [start];
    for (let at = 0; at <= Math.max(...rooms.map((room) => room[axis])); at++)
      found.push(found[at]! + vary(title, `${at}${axis}`, sizes));
    return found;
  };
  // Four rooms abreast leave names two lines long on a phone.
  const heights = rooms.some(({ x }) => x > 2) ? [88, 92, 98] : [74, 78, 84];
  const [xs, ys] = [edges('x', across, [98, 106, 116]), edges('y', down, heights)];
  return {
    width: xs.at(-1)! + across,
    height: ys.at(-1)! + down,
    boxes: rooms.map(({ x, y }) => ({
      x: xs[x]!,
      y: ys[y]!,
      width: xs[x + 1]! - xs[x]!,
      height: ys[y + 1]! - ys[y]!,
    })),
  };
}

/** Puts the origin in the middle of one wall, with x along it and y pointing into the room. */
function onWall({ x, y, width, height }: Box, side: number): string {
  const [dx, dy] = SIDES[side]!;
  return `translate(${x + (width * (1 + dx)) / 2} ${y + (height * (1 + dy)) / 2}) rotate(${side * 90})`;
}

function Grounds({ setting, width, height }: Survey & { setting: string }): VNode {
  if (setting === 'liner') {
    const [middle, right, foot] = [width / 2, width - 5, height - 44];
    const hull = `M5 52Q${middle / 2} 12 ${middle} 4Q${middle * 1.5} 12 ${right} 52V${foot}q0 38-60 38H65q-60 0-60-38Z`;
    return (
      <g class="grounds">
        <path class="hull" d={hull} />
        <path
          d={`M${middle} 16v22m-6-17h12m-16 9q10 16 20 0M${middle - 60} ${height - 24}q22-12 44 0-22 12-44 0m76 0q22-12 44 0-22 12-44 0`}
        />
      </g>
    );
  }
  const along = Array.from({ length: Math.floor(width / 26) }, (_, at) => (width % 26) / 2 + 13 + at * 26);
  const path =
    setting === 'theatre'
      ? along.map((x) => `M${x - 13} 0q13 22 26 0M${x - 5} ${height - 5}a5 7 0 0 1 10 0Z`)
      : along.map(
          (x) =>
            `M${x - 4} 8a3 3 0 0 1 4-3 3 3 0 0 1 4 3 3 3 0 0 1 0 5 3 3 0 0 1-4 2 3 3 0 0 1-4-2 3 3 0 0 1 0-5m4 2v1M${x - 6} ${height - 9}l2-4 2 4 2-5 2 5`,
        );
  return <path class="grounds" d={path.join('')} />;
}

interface Props {
  mystery: Case;
  survey: Survey;
  statuses: ReturnType<typeof roomStatus>[];
  here: number;
}

export function FloorPlan({ mystery, survey, statuses, here }: Props): VNode {
  const { rooms, passages, setting } = mystery;
  const { boxes } = survey;
  const beyond = (room: number, side: number): number =>
    rooms.findIndex(
      ({ x, y }) => x === rooms[room]!.x + SIDES[side]![0] && y === rooms[room]!.y + SIDES[side]![1],
    );

  function passage(ends: [number, number]): VNode {
    // A door opens into the lower room, and so clear of the upper one's name.
    const [from, to] = ends.toSorted((a, b) => rooms[a]!.y - rooms[b]!.y) as typeof ends;
    const side = SIDES.findIndex((_, each) => beyond(to, each) === from);
    if (side < 0) {
      const [a, b] = [from, to].map((room) => ({ x: boxes[room]!.x + 14, y: boxes[room]!.y + 14 })) as [
        Box,
        Box,
      ];
      return (
        <path
          class="secret-passage"
          d={`M${a.x} ${a.y}Q${(a.x + b.x) / 2 - 14} ${(a.y + b.y) / 2 - 20} ${b.x} ${b.y}`}
        />
      );
    }
    const isLocked = [from, to].some((room) => rooms[room]!.locked && statuses[room] === 'shut');
    // Off centre, which leaves the middle of the room to its name and furniture.
    const offset = [-35, -16, 0, 16][side];
    return (
      <g transform={`${onWall(boxes[to]!, side)} translate(${offset! - DOOR / 2})`}>
        <path class={isLocked ? 'locked-door' : 'doorway'} d={`M0 0h${DOOR}`} />
        {!isLocked && <path class="door" d={`M0 0v${DOOR - 2}A${DOOR} ${DOOR - 2} 0 0 0 ${DOOR} 0`} />}
      </g>
    );
  }

  const window = setting === 'liner' ? 'M-16 0h.1M0 0h.1M16 0h.1' : 'M-21 0h15M6 0h15';
  return (
    <svg class="floor-plan" viewBox={`0 0 ${survey.width} ${survey.height}`} aria-hidden="true">
      <pattern
        id="unsearched"
        width="6"
        height="6"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <path d="M3 0v6" />
      </pattern>
      <Grounds setting={setting} {...survey} />
      {boxes.map((box) => (
        <rect class="outer-wall" {...box} />
      ))}
      {boxes.map((box, room) => (
        <g>
          <rect class="floor" data-status={room === here ? 'here' : statuses[room]} {...box} />
          {statuses[room] === 'searched' ? (
            <path
              class={room ? 'furniture' : 'furniture body'}
              transform={`translate(${box.x + box.width / 2} ${box.y + 26})`}
              d={room ? furnitureFor(rooms[room]!.name) : BODY}
            />
          ) : (
            <rect {...box} fill="url(#unsearched)" />
          )}
        </g>
      ))}
      {boxes.map((box) => (
        <rect class="wall" {...box} />
      ))}
      {boxes.map((box, room) =>
        SIDES.map(
          (_, side) =>
            beyond(room, side) < 0 && (
              <path class="window" transform={`${onWall(box, side)} translate(0 -1)`} d={window} />
            ),
        ),
      )}
      {passages.map(passage)}
    </svg>
  );
}
