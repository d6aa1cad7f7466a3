import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { placeholder } from '../chapter/assets';
import { useMedia } from '../chapter/media';
import { config, say } from '../config';
import type { Game } from '../game';
import { library } from '../parts/library';
import type { OpenedEntry, Save } from '../save/types';
import { CodeField } from './code-field';
import { Solved, breakSeal } from './seal';

type Listed = Omit<OpenedEntry, 'first'>;

/** The opened chapters in the order found, with one entry for each group, then the unread public ones. */
function listed(save: Save): Listed[] {
  const entries = new Map<string, Listed>();
  const opened = [...save.opened.values()].map(({ value }) => value).sort((a, b) => a.first - b.first);
  for (const entry of opened) {
    const key = entry.group ?? entry.secret;
    if (!entry.moved && (entry.rank ?? 0) >= (entries.get(key)?.rank ?? -Infinity)) entries.set(key, entry);
  }
  const unread = library.contents?.public.filter(({ secret }) => !entries.has(secret)) ?? [];
  return [...entries.values(), ...unread];
}

function Cover({ cover }: { cover: NonNullable<typeof config.cover> }): VNode {
  const { loader } = useMedia([]);
  const picture = useRef<HTMLImageElement>(null);
  const [url, setUrl] = useState(placeholder(cover));
  useLayoutEffect(() => loader.want(picture.current!, [cover], ([address]) => setUrl(address!)), []);
  return <img class="cover" ref={picture} src={url} alt={cover.alt} />;
}

export function CodeScreen({ game, onProgress }: { game: Game; onProgress(): void }): VNode {
  const { save } = game.store;
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const screen = main.current!;
    scrollTo({ top: 0, behavior: 'instant' });
    if (!screen.contains(document.activeElement)) screen.focus({ preventScroll: true });
    return () => {
      if (game.view?.brokeSeal) breakSeal(screen.querySelector('.seal')!);
    };
  }, []);
  const entries = listed(save);
  return (
    <main class="home" ref={main} tabIndex={-1}>
      <div class="frontispiece">
        {config.cover && <Cover cover={config.cover} />}
        <h1>{config.title}</h1>
        {config.introduction.map((paragraph) => (
          <p>{paragraph}</p>
        ))}
        {save.solved && <Solved />}
      </div>
      <div class="desk">
        <CodeField game={game} />
        {entries.length > 0 && (
          <nav class="contents" aria-labelledby="sealwax-chapters">
            <h2 id="sealwax-chapters">{say('chapters')}</h2>
            <ul>
              {entries.map(({ secret, title, code }, index) => (
                <li key={secret}>
                  <button onClick={() => game.open(secret)}>
                    <i class="blob" />
                    <bdi>{title ?? say('untitled', { number: index + 1 })}</bdi> <small>{code}</small>
                  </button>
                </li>
              ))}
            </ul>
          </nav>
        )}
        <button class="quiet" onClick={onProgress}>
          {say('progress')}
        </button>
      </div>
    </main>
  );
}
