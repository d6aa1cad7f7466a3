import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Problem, plural } from '../../compile/problems';
import { Icon } from '../icon';
import { ProblemCount, worstOf } from '../panels/problems';
import { kindOf, textOf } from '../words';
import { BOX, LABEL_HEIGHT, type Point, curveThrough } from './geometry';
import type { Link } from './graph';
import type { Drawing } from './use-drawing';

const EXCERPT_LENGTH = 110;

interface Props {
  drawing: Drawing;
  /** Node ids, as are the next three. */
  path: string[];
  matches: string[];
  selected: string;
  problems: Map<string | undefined, Problem[]>;
  onSelect(node: string): void;
  onPlay(node: string): void;
}

/** Where an arrow key leads: along a line if there is one, and otherwise to the nearest passage that way. */
function neighbour({ layout: { centres }, lines }: Drawing, from: number, key: string): number | undefined {
  const here = centres.get(from)!;
  const sign = key === 'ArrowDown' || key === 'ArrowRight' ? 1 : -1;
  const isUpright = key === 'ArrowDown' || key === 'ArrowUp';
  const linked = new Set(
    lines.flatMap(({ link }) => (link.from === from ? link.to : link.to === from ? link.from : [])),
  );
  const cost = ([index, { x, y }]: [number, Point]): number =>
    (isUpright && linked.has(index) ? 0 : 1e9) + Math.abs(y - here.y) * 1e3 + Math.abs(x - here.x);
  return [...centres]
    .filter(([, { x, y }]) => (isUpright ? (y - here.y) * sign > 0 : y === here.y && (x - here.x) * sign > 0))
    .sort((a, b) => cost(a) - cost(b))[0]?.[0];
}

export function Diagram({ drawing, path, matches, selected, problems, onSelect, onPlay }: Props): VNode {
  const { graph, layout, lines } = drawing;
  const { passages, passageOf } = graph;
  const root = useRef<HTMLDivElement>(null);
  const movesFocus = useRef(false);
  const chosen = passageOf.get(selected);
  const tabStop = layout.centres.has(chosen!) ? chosen : [...layout.centres.keys()][0];
  const route = path.map((id) => passageOf.get(id));
  const visited = new Set(route);
  const taken = new Set(path.slice(1).map((id, at) => `${path[at]}\n${id}`));
  const found = new Set(matches.map((id) => passageOf.get(id)));
  const drawn = useMemo(() => new Set(lines.map(({ link }) => link)), [lines]);
  const firstId = (index: number): string => passages[index]!.nodes[0]!.id;
  const jumpsFrom = (index: number): Link[] => passages[index]!.out.filter((link) => !drawn.has(link));
  const wasTaken = ({ from, to }: Link): boolean =>
    taken.has(`${passages[from]!.nodes.at(-1)!.id}\n${firstId(to)}`);
  const tone = (link: Link): string =>
    wasTaken(link) ? 'taken' : link.from === chosen || link.to === chosen ? 'near' : '';

  useLayoutEffect(() => {
    if (movesFocus.current)
      root.current!.querySelector<HTMLElement>('[tabindex="0"]')!.focus({ preventScroll: true });
    movesFocus.current = false;
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') onPlay(firstId(tabStop!));
    else if (event.key.startsWith('Arrow')) {
      movesFocus.current = true;
      onSelect(firstId(neighbour(drawing, tabStop!, event.key) ?? tabStop!));
    } else return;
    event.preventDefault();
  };

  const line = (link: Link, bends: Point[], kind = ''): VNode => {
    const [from, to] = [layout.centres.get(link.from)!, layout.centres.get(link.to)!];
    const tip = { x: to.x, y: to.y - BOX.height / 2 - 1 };
    const points = [{ x: from.x, y: from.y + BOX.height / 2 }, ...bends, { x: tip.x, y: tip.y - 6 }];
    return (
      <g class={`line ${kind} ${tone(link)}`}>
        <path d={curveThrough(points)} />
        <path class="head" d={`M${tip.x} ${tip.y}l-4.5-8h9z`} />
      </g>
    );
  };
  const box = ([index, { x, y }]: [number, Point]): VNode => {
    const { nodes } = passages[index]!;
    const kind = nodes.some((node) => kindOf(node) === 'solved') ? 'solved' : kindOf(nodes.at(-1)!);
    const own = nodes.flatMap(({ id }) => problems.get(id) ?? []);
    const jumps = jumpsFrom(index);
    const isHere = index === route.at(-1);
    const states = [
      kind,
      visited.has(index) && 'visited',
      found.has(index) && 'found',
      own.length && `has-${worstOf(own)}`,
    ];
    return (
      <button
        key={firstId(index)}
        class={['passage', ...states.filter(Boolean)].join(' ')}
        style={{
          left: `${x - BOX.width / 2}px`,
          top: `${y - BOX.height / 2}px`,
          width: `${BOX.width}px`,
          height: `${BOX.height}px`,
        }}
        data-passage={firstId(index)}
        tabIndex={index === tabStop ? 0 : -1}
        aria-pressed={index === chosen}
        aria-current={isHere && 'step'}
        onClick={() => onSelect(firstId(index))}
        onDblClick={() => onPlay(firstId(index))}
      >
        <span class="name">
          <Icon name={kind} /> <code>{firstId(index)}</code> <ProblemCount problems={own} />
        </span>
        <span class="excerpt">{nodes.slice(0, 3).map(textOf).join(' ').slice(0, EXCERPT_LENGTH)}</span>
        <span class="foot">
          <span>
            {[kind !== 'prose' && kind, nodes.length > 1 && plural(nodes.length, 'node')]
              .filter(Boolean)
              .join(' · ')}
          </span>
          {jumps.length > 0 && (
            <span class={jumps.some(wasTaken) ? 'jump taken' : 'jump'}>
              <Icon name="jump" />
              <span class="sr-only">Jumps to</span>{' '}
              {jumps
                .slice(0, 8)
                .map(({ to }) => firstId(to))
                .join(', ')}
            </span>
          )}
        </span>
        {(isHere || index === 0) && <span class="badge">{isHere ? 'Playing' : 'Start'}</span>}
      </button>
    );
  };
  const chosenJumps = layout.centres.has(chosen!)
    ? jumpsFrom(chosen!).filter(({ to }) => layout.centres.has(to))
    : [];
  return (
    <div
      ref={root}
      role="group"
      aria-label="Story map"
      aria-description="Arrow keys move, and Enter plays from a passage."
      onKeyDown={onKeyDown}
    >
      <svg width={layout.width} height={layout.height} aria-hidden="true">
        {lines.map(({ link }, at) => !wasTaken(link) && line(link, layout.routes[at]!.bends))}
        {lines.map(({ link }, at) => wasTaken(link) && line(link, layout.routes[at]!.bends))}
        {chosenJumps.map((link) => line(link, [], 'dashed'))}
      </svg>
      {lines.map(({ link, label, labelWidth }, at) => {
        const centre = layout.routes[at]!.label;
        return (
          centre && (
            <span
              class={`label ${tone(link)}`}
              style={{
                left: `${centre.x}px`,
                top: `${centre.y - LABEL_HEIGHT / 2}px`,
                maxWidth: `${labelWidth}px`,
              }}
              title={label}
              aria-hidden="true"
            >
              {label}
            </span>
          )
        );
      })}
      {[...layout.centres].map(box)}
    </div>
  );
}
