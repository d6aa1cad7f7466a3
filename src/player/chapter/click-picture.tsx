import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { regionAt } from '../../story/regions';
import type { ClickNode } from '../../story/types';
import { say } from '../config';
import { placeholder } from './assets';
import type { InputProps } from './inputs';
import { Prose } from './prose';

const MOST_ZOOM = 4;
const KEY_STEP = 0.03;
const ARROWS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

/** A place in the picture, in fractions of its width and height. */
interface Point {
  x: number;
  y: number;
  byKey?: boolean;
}

const clamp = (fraction: number): number => Math.max(0, Math.min(1, fraction));

/** The regions by name, for those who ask. Sorted, since an author tends to put the right one first or last. */
function RegionList({ node, onAnswer }: InputProps<ClickNode>): VNode {
  const [isOpen, setOpen] = useState(false);
  const sortKey = ({ label, colour }: ClickNode['actions'][number]): string => label ?? colour;
  const sorted = node.actions.toSorted((a, b) => sortKey(a).localeCompare(sortKey(b)));
  return (
    <div class="regions">
      <button
        class={isOpen ? 'quiet' : 'quiet on-focus'}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {say('clickList')}
      </button>
      {isOpen &&
        sorted.map((action, index) => (
          <button class="button" onClick={() => onAnswer({ region: node.actions.indexOf(action) })}>
            {action.label ?? say('clickDetail', { number: index + 1 })}
          </button>
        ))}
    </div>
  );
}

/** Nothing here looks, sounds or behaves differently over a region until the player tries it. */
export function ClickPicture(props: InputProps<ClickNode>): VNode {
  const { node, id, media, onAnswer } = props;
  const asset = media.assets[node.image]!;
  const [url, setUrl] = useState<string>();
  const [zoom, setZoom] = useState(1);
  const [point, setPoint] = useState<Point>();
  const frame = useRef<HTMLDivElement>(null);
  const marker = useRef<HTMLElement>(null);
  const centre = useRef<Point>({ x: 0.5, y: 0.5 });
  const at = point ?? { x: 0.5, y: 0.5 };

  useLayoutEffect(
    () => media.loader.want(frame.current!, [asset], ([address]) => setUrl(address)),
    [asset.secret],
  );
  useLayoutEffect(() => {
    if (point?.byKey) marker.current!.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [point]);
  useLayoutEffect(() => {
    if (zoom === 1) return;
    const box = frame.current!;
    const { x, y } = centre.current;
    box.scrollTo(x * box.scrollWidth - box.clientWidth / 2, y * box.scrollHeight - box.clientHeight / 2);
  }, [zoom]);

  const zoomBy = (change: number): void => {
    const box = frame.current!;
    centre.current = {
      x: (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth,
      y: (box.scrollTop + box.clientHeight / 2) / box.scrollHeight,
    };
    // The frame keeps its size, so that the buttons stay under the thumb.
    if (zoom === 1) box.style.aspectRatio = `${box.offsetWidth} / ${box.offsetHeight}`;
    setZoom(Math.max(1, Math.min(MOST_ZOOM, zoom + change)));
  };
  const look = (place: Point): void => {
    setPoint(place);
    onAnswer({ region: regionAt(node.regions, place.x, place.y) });
  };
  const onClick = (event: MouseEvent): void => {
    const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
    look({ x: (event.clientX - left) / width, y: (event.clientY - top) / height });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [across, down] = ARROWS.get(event.key) ?? [];
    if (across !== undefined) {
      // The small step is one pixel of the click map, so that no region is too small to reach.
      const x = at.x + across * (event.shiftKey ? 1 / node.regions.width : KEY_STEP);
      const y = at.y + down! * (event.shiftKey ? 1 / node.regions.rows.length : KEY_STEP);
      setPoint({ x: clamp(x), y: clamp(y), byKey: true });
    } else if (event.key === 'Enter' || event.key === ' ') look(at);
    else return;
    event.preventDefault();
  };

  return (
    <div class="explore">
      {node.prompt && <Prose html={node.prompt} media={media} />}
      <div
        ref={frame}
        class={zoom > 1 ? 'frame zoomed' : 'frame'}
        dir="ltr"
        role="application"
        tabIndex={0}
        aria-label={say('clickPicture')}
        aria-describedby={id}
        onKeyDown={onKeyDown}
      >
        <div style={{ width: `${zoom * 100}%` }}>
          <img
            src={url ?? placeholder(asset)}
            alt={say('clickPicture')}
            draggable={false}
            onClick={onClick}
          />
          <i
            ref={marker}
            class={point ? 'marker placed' : 'marker'}
            style={{ left: `${at.x * 100}%`, top: `${at.y * 100}%` }}
          />
        </div>
      </div>
      <div class="tools">
        <p id={id}>{say('clickKeys')}</p>
        <button
          class="button"
          aria-label={say('zoomOut')}
          aria-disabled={zoom === 1}
          onClick={() => zoomBy(-1)}
        >
          −
        </button>
        <button
          class="button"
          aria-label={say('zoomIn')}
          aria-disabled={zoom === MOST_ZOOM}
          onClick={() => zoomBy(1)}
        >
          +
        </button>
      </div>
      <p class="sr-only">
        {point?.byKey && say('clickPosition', { x: Math.round(at.x * 100), y: Math.round(at.y * 100) })}
      </p>
      <RegionList {...props} />
    </div>
  );
}
