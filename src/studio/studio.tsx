import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { plural } from '../compile/problems';
import type { Entry, Status } from '../dev/protocol';
import { ChapterList } from './chapter-list';
import { useStatus } from './data';
import { Icon, type IconName } from './icon';
import { type Player, usePlayer } from './player';
import { Stage } from './stage';
import { Tools } from './tools';

/** How wide the game is drawn. */
const WIDTHS = { phone: 'Phone', split: 'Split', full: 'Full' } as const;

/** A narrow window shows one of these at a time. */
const PANES = [
  ['chapters', 'Chapters', 'prose'],
  ['game', 'Game', 'play'],
  ['tools', 'Tools', 'map'],
] as const satisfies [string, string, IconName][];

function standing(status: Status | undefined, isLost: boolean): [tone: string, text: string] {
  if (isLost) return ['error', 'Waiting for the server'];
  if (!status) return ['warning', 'Building…'];
  const errors = status.problems.filter(({ severity }) => severity === 'error').length;
  if (errors) return ['error', plural(errors, 'error')];
  return status.problems.length
    ? ['warning', plural(status.problems.length, 'warning')]
    : ['good', 'Up to date'];
}

/** The entry on show. On the code screen it is the one last on show, so that the tools stay put. */
function useEntry(entries: Entry[], { place }: Player): Entry | undefined {
  const last = useRef<string>(undefined);
  const find = (secret?: string): Entry | undefined => entries.find((entry) => entry.secret === secret);
  const entry = find(place?.secret) ?? find(last.current) ?? entries[0];
  last.current = entry?.secret;
  return entry;
}

export function Studio(): VNode {
  const { status, isLost } = useStatus();
  const player = usePlayer();
  const [width, setWidth] = useState(() => sessionStorage.getItem('sealwax-studio:width') ?? 'split');
  const [pane, setPane] = useState<(typeof PANES)[number][0]>('game');
  const game = status?.game;
  const entry = useEntry(game?.entries ?? [], player);
  const [tone, text] = standing(status, isLost);
  useEffect(() => sessionStorage.setItem('sealwax-studio:width', width), [width]);
  useEffect(() => {
    if (game) document.title = `${game.title} · Sealwax studio`;
  }, [game?.title]);

  const playing: Player = {
    ...player,
    play(secret, node) {
      setPane('game');
      return player.play(secret, node);
    },
  };
  return (
    <div class="studio" data-width={width} data-pane={pane}>
      <header class="top" aria-label="Studio">
        <h1>
          <span class="sr-only">Studio:</span>
          <span class="brand">Sealwax</span> <bdi>{game?.title}</bdi>
        </h1>
        <p class={`standing ${tone}`} role="status">
          {text}
        </p>
        <div class="segments" role="group" aria-label="Width of the game">
          {Object.entries(WIDTHS).map(([name, label]) => (
            <button aria-pressed={name === width} onClick={() => setWidth(name)}>
              <Icon name={name as IconName} /> {label}
            </button>
          ))}
        </div>
        <a
          class="tool"
          href="game/"
          target="_blank"
          aria-label="Open the game alone"
          title="Open the game alone"
        >
          <Icon name="away" />
        </a>
      </header>
      <ChapterList status={status} current={entry} player={playing} />
      <Stage player={player} isPhone={width === 'phone'} />
      <aside class="tools" aria-label="Tools">
        {status && <Tools status={status} entry={entry} player={playing} open={player.play} />}
      </aside>
      <nav class="panes" aria-label="Panes">
        {PANES.map(([name, label, icon]) => (
          <button aria-pressed={name === pane} onClick={() => setPane(name)}>
            <Icon name={icon} /> {label}
          </button>
        ))}
      </nav>
    </div>
  );
}
