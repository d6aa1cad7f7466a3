import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Entry } from '../../dev/protocol';
import { pinsOf, regionAt, runsOf } from '../../story/regions';
import type { Chapter, ClickNode, Regions } from '../../story/types';
import { addressOf } from '../data';
import { Icon } from '../icon';
import type { Player } from '../player';
import { plainText, textOf } from '../words';

interface Props {
  entry: Entry;
  chapter: Chapter;
  player: Player;
  show(node: string): void;
}

/** Authors pick map colours to be exact and not to be seen, so regions are drawn in hues of our own. */
const hueOf = (region: number, alpha = 1): string => `hsl(${(region * 137.5 + 45) % 360} 95% 68% / ${alpha})`;

const inset = (fraction: number): string => `clamp(12px, ${fraction * 100}%, 100% - 12px)`;

function tint(canvas: HTMLCanvasElement, regions: Regions, lit: number): void {
  const context = Object.assign(canvas, { width: regions.width, height: regions.rows.length }).getContext(
    '2d',
  )!;
  for (const { region, x, y, length } of runsOf(regions)) {
    context.fillStyle = hueOf(region, lit < 0 ? 0.45 : lit === region ? 0.75 : 0.15);
    context.fillRect(x, y, length, 1);
  }
}

function Picture({ node, entry, chapter, player, show }: Props & { node: ClickNode }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [lit, setLit] = useState(-1);
  const pins = useMemo(() => pinsOf(node.regions), [node]);
  useLayoutEffect(() => tint(canvas.current!, node.regions, lit), [node, lit]);
  const source = { code: entry.code, asset: String(node.image), version: chapter.assets[node.image]!.secret };
  return (
    <article class="card regions">
      <header>
        <h2>
          <code>{node.id}</code> <span class="muted">{textOf(node)}</span>
        </h2>
        <button class="plain" onClick={() => player.play(entry.secret, node.id)}>
          <Icon name="play" /> Play from here
        </button>
      </header>
      <div class="overlaid">
        <img
          src={addressOf('picture', source)}
          alt={`The picture of ${node.id}, with its regions numbered`}
        />
        <canvas
          ref={canvas}
          aria-hidden="true"
          onPointerMove={({ offsetX, offsetY, currentTarget: { clientWidth, clientHeight } }) =>
            setLit(regionAt(node.regions, offsetX / clientWidth, offsetY / clientHeight))
          }
          onPointerLeave={() => setLit(-1)}
        />
        {[...pins].map(([region, { x, y }]) => (
          <span class="pin" style={{ left: inset(x), top: inset(y), background: hueOf(region) }}>
            {region + 1}
          </span>
        ))}
      </div>
      <ol>
        {node.actions.map(({ colour, label, action }, region) => (
          <li
            class={region === lit ? 'lit' : ''}
            onPointerEnter={() => setLit(region)}
            onPointerLeave={() => setLit(-1)}
          >
            <span class="pin" style={{ background: hueOf(region) }}>
              {region + 1}
            </span>
            <code>{colour}</code>
            <span>
              {label && <b>{label} </b>}
              {!pins.has(region) && <b class="error">Not in the map. </b>}
              {action.type === 'message' ? (
                <span class="muted">{plainText(action.message)}</span>
              ) : (
                <button class="link" onClick={() => show(chapter.nodes[action.goto]!.id)}>
                  → {chapter.nodes[action.goto]!.id}
                </button>
              )}
            </span>
          </li>
        ))}
      </ol>
    </article>
  );
}

export function PicturesPanel(props: Props): VNode {
  const nodes = props.chapter.nodes.filter((node) => node.type === 'click-image-input');
  if (!nodes.length) return <p class="empty">{props.entry.code} has no picture to click.</p>;
  return (
    <div class="sheet">
      {nodes.map((node) => (
        <Picture key={node.id} node={node} {...props} />
      ))}
    </div>
  );
}
