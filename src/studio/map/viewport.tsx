import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { IconButton } from '../icon';
import { BOX, type Layout, type Point } from './geometry';

/** The point of the map that is in the middle of the window. */
interface View extends Point {
  scale: number;
}

const SCALE = { least: 0.01, names: 0.55, readable: 0.8, most: 2 };
const ZOOM_STEP = 1.3;
const ZOOM_KEYS = new Map([
  ['+', ZOOM_STEP],
  ['=', ZOOM_STEP],
  ['-', 1 / ZOOM_STEP],
]);
/** A press that moves further than this is a drag. */
const SLOP = 4;

interface Props {
  layout: Layout;
  /** The passage to keep in view. A new object brings it back. */
  target: { passage?: number };
  children: ComponentChildren;
}

/** Pans and zooms by drag, wheel, pinch and key. */
export function Viewport({ layout, target, children }: Props): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<View>({ x: 0, y: 0, scale: 0 });
  const [size, setSize] = useState({ width: 0, height: 0 });
  const pointers = useRef(new Map<number, Point>()).current;
  const spot = layout.centres.get(target.passage ?? -1);
  const fitting = Math.min(1, size.width / layout.width, size.height / layout.height);
  const whole: View = { x: layout.width / 2, y: layout.height / 2, scale: fitting };

  /** Centres a point, as far as that brings more of the map into the window. */
  const around = ({ x, y }: Point, scale: number): View => {
    const within = (value: number, extent: number, room: number): number =>
      room >= extent ? extent / 2 : Math.max(room / 2, Math.min(extent - room / 2, value));
    return {
      x: within(x, layout.width, size.width / scale),
      y: within(y, layout.height, size.height / scale),
      scale,
    };
  };
  const pan = (across: number, down: number): void =>
    setView(({ x, y, scale }) => ({
      x: Math.max(0, Math.min(layout.width, x + across / scale)),
      y: Math.max(0, Math.min(layout.height, y + down / scale)),
      scale,
    }));
  const zoom = (factor: number, at?: Point): void => {
    const { left, top, width, height } = frame.current!.getBoundingClientRect();
    const [across, down] = at ? [at.x - left - width / 2, at.y - top - height / 2] : [0, 0];
    setView(({ x, y, scale: before }) => {
      const scale = Math.max(SCALE.least, Math.min(SCALE.most, before * factor));
      const shift = 1 / before - 1 / scale;
      return { x: x + across * shift, y: y + down * shift, scale };
    });
  };

  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([entry]) => entry!.contentRect.height && setSize(entry!.contentRect),
    );
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (!size.height) return;
    const scale = view.scale || Math.max(fitting, SCALE.readable);
    const isInView =
      view.scale &&
      spot &&
      (Math.abs(spot.x - view.x) + BOX.width / 2) * scale < size.width / 2 &&
      (Math.abs(spot.y - view.y) + BOX.height) * scale < size.height / 2;
    if (spot && !isInView) setView(around(spot, scale));
  }, [target, layout, size]);

  const onPointerMove = ({ pointerId, clientX: x, clientY: y, buttons }: PointerEvent): void => {
    if (!buttons) pointers.delete(pointerId);
    const last = pointers.get(pointerId);
    if (!last) return;
    // Capturing takes the click away from the passage that was pressed.
    if (!frame.current!.hasPointerCapture(pointerId) && Math.hypot(x - last.x, y - last.y) < SLOP) return;
    frame.current!.setPointerCapture(pointerId);
    pointers.set(pointerId, { x, y });
    const [, other] = [...pointers].find(([id]) => id !== pointerId) ?? [];
    if (!other) return pan(last.x - x, last.y - y);
    zoom(Math.hypot(x - other.x, y - other.y) / (Math.hypot(last.x - other.x, last.y - other.y) || 1), other);
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const { ctrlKey, metaKey, deltaX, deltaY, clientX: x, clientY: y } = event;
    if (ctrlKey || metaKey) zoom(Math.exp(-Math.max(-30, Math.min(30, deltaY)) / 120), { x, y });
    else pan(deltaX, deltaY);
  };
  const onKeyDown = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (ctrlKey || metaKey) return;
    if (ZOOM_KEYS.has(key)) zoom(ZOOM_KEYS.get(key)!);
    else if (key === '0') setView(whole);
  };

  const { x, y, scale } = view;
  const dots = useMemo(
    () => [...layout.centres.values()].map((centre) => `M${centre.x - 80} ${centre.y}h160`).join(''),
    [layout],
  );
  const [wide, high] = [size.width / scale, size.height / scale];
  return (
    <div class="viewport" onKeyDown={onKeyDown}>
      <div
        class="window"
        ref={frame}
        onPointerDown={({ pointerId, clientX, clientY }) =>
          pointers.set(pointerId, { x: clientX, y: clientY })
        }
        onPointerUp={({ pointerId }) => pointers.delete(pointerId)}
        onPointerCancel={({ pointerId }) => pointers.delete(pointerId)}
        {...{ onPointerMove, onWheel }}
      >
        <div
          class={scale < SCALE.names ? 'canvas far' : 'canvas'}
          style={{
            transform: `translate(${Math.round(size.width / 2 - x * scale)}px, ${Math.round(size.height / 2 - y * scale)}px) scale(${scale})`,
          }}
        >
          {children}
        </div>
      </div>
      {scale > fitting * 1.5 && (
        <svg
          class="minimap"
          viewBox={`0 0 ${layout.width} ${layout.height}`}
          preserveAspectRatio="none"
          aria-hidden="true"
          onClick={({ clientX, clientY, currentTarget }) => {
            const point = new DOMPoint(clientX, clientY).matrixTransform(
              currentTarget.getScreenCTM()!.inverse(),
            );
            setView(around(point, scale));
          }}
        >
          <path d={dots} />
          <rect x={x - wide / 2} y={y - high / 2} width={wide} height={high} />
        </svg>
      )}
      <div class="zoom">
        <IconButton name="plus" label="Zoom in" onClick={() => zoom(ZOOM_STEP)} />
        <IconButton name="minus" label="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)} />
        <IconButton name="fit" label="Fit the whole map" onClick={() => setView(whole)} />
        <IconButton
          name="here"
          label="Zoom to the selected passage"
          onClick={() => spot && setView(around(spot, 1))}
        />
      </div>
    </div>
  );
}
