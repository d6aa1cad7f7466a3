import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Chapter } from '../../story/types';
import { useMedia } from '../chapter/media';
import { Passages } from '../chapter/stretch-view';
import { say } from '../config';
import { library } from '../parts/library';
import type { Penalty } from '../save/types';

const TICK_MS = 100;
const NO_ASSETS: never[] = [];

function clock(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function PenaltyScreen({ penalty, onServed }: { penalty: Penalty; onServed(): void }): VNode {
  // The words come from the sealed chapter: a save may be anyone's, and must never supply markup.
  const [chapter, setChapter] = useState<Partial<Chapter> | null>(null);
  const media = useMedia(chapter?.assets ?? NO_ASSETS);
  const nodes = useMemo(() => {
    const byId = new Map(chapter?.nodes?.map((node) => [node.id, node]));
    const found = penalty.nodes.flatMap((id) => byId.get(id) ?? []);
    // After a renumbering these ids could name passages that the player has not reached.
    return found.at(-1)?.type === 'penalty-kick-to-start' ? found : [];
  }, [chapter]);
  const last = nodes.at(-1);
  const delay = last && 'delay' in last ? Math.min(last.delay, penalty.delay) : penalty.delay;

  // Putting the clock back doesn't make the wait longer than its delay.
  const [shownAt] = useState(() => performance.now());
  const remaining = (): number =>
    Math.min(penalty.until - penalty.delay + delay - Date.now(), shownAt + delay - performance.now());
  const [left, setLeft] = useState(remaining);
  const main = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    scrollTo({ top: 0, behavior: 'instant' });
    main.current!.focus({ preventScroll: true });
    library.json(penalty.secret).then(
      (value) => setChapter(value as Chapter | null),
      () => {},
    );
  }, []);
  useLayoutEffect(() => {
    const timer = setInterval(() => (remaining() > 0 ? setLeft(remaining()) : onServed()), TICK_MS);
    return () => clearInterval(timer);
  }, [delay, penalty.until]);

  return (
    <main class="chapter penalty" ref={main} tabIndex={-1}>
      <h1 class="sr-only">{say('penalty')}</h1>
      <div role="log">
        <Passages nodes={nodes} media={media} />
      </div>
      <div class="candle" style={{ '--left': left / delay }} aria-hidden="true">
        <i />
      </div>
      <p role="timer">{say('penaltyWait', { time: clock(left) })}</p>
    </main>
  );
}
