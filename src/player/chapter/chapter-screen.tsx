import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Stretch } from '../../story/stretch';
import { type Transcript, inputOf, outdatedStretches } from '../../story/transcript';
import type { InputNode } from '../../story/types';
import { say } from '../config';
import { entry } from '../history';
import type { Save } from '../save/types';
import { Confirm } from '../screens/controls';
import { AssetTrouble, useMedia } from './media';
import type { Reading } from './reading';
import { StretchView } from './stretch-view';

/** Stretches are drawn in leaves of this many. The browser lays out the older leaves only when they are near. */
const LEAF = 25;
const OPEN_LEAVES = 3;

/** The page needs one main heading, and the reader needs to see the title only once. */
function Heading({
  transcript: { chapter, stretches },
  title,
}: {
  transcript: Transcript;
  title: string;
}): VNode | null {
  const opening = stretches[0]!.path
    .map((at) => chapter.nodes[at]!)
    .map((node) => ('content' in node ? node.content : ''));
  if (opening.some((html) => /<h1/.test(html))) return null;
  const isShown = chapter.title && !(/<h2/.test(opening[0]!) && opening[0]!.includes(title));
  return <h1 class={isShown ? 'chapter-title' : 'sr-only'}>{title}</h1>;
}

const offersByGlobals = (input?: InputNode): boolean =>
  input?.type === 'option-input' &&
  input.options.some(
    ({ showFlag, oneUseFlag }) => showFlag?.type === 'global' || oneUseFlag?.type === 'global',
  );

function goToStretch(index: number, behavior: ScrollBehavior): void {
  const stretch = document.getElementById(`sealwax-stretch-${index}`)!;
  stretch.focus({ preventScroll: true });
  if (index) stretch.scrollIntoView({ behavior });
  else scrollTo({ top: 0, behavior });
}

interface Props {
  reading: Reading;
  title: string;
  save: Save;
  onLeave(): void;
}

export function ChapterScreen({ reading, title, save, onLeave }: Props): VNode {
  const { transcript, arrival } = reading;
  const { chapter, stretches } = transcript;
  const media = useMedia(chapter.assets);
  const outdated = useMemo(() => outdatedStretches(transcript, reading.globals), [transcript, save.flags]);
  const leaves = Math.ceil(stretches.length / LEAF);
  const isOpening = useRef(true);

  useLayoutEffect(() => {
    if (isOpening.current) {
      goToStretch(stretches.length - 1, 'instant');
      const { scroll } = entry();
      // The height of a folded leaf is a guess, so a distance from the top would miss.
      if (scroll !== undefined && leaves <= OPEN_LEAVES) scrollTo({ top: scroll, behavior: 'instant' });
    } else if (arrival) {
      goToStretch(arrival.index, 'auto');
    }
    isOpening.current = false;
  }, [arrival]);

  const draw = (stretch: Stretch, index: number): VNode => {
    const input = inputOf(chapter, stretch);
    return (
      <StretchView
        key={`${index} ${chapter.nodes[stretch.path[0]!]!.id}`}
        {...{ reading, index, stretch, media }}
        isOutdated={outdated.has(index)}
        flags={offersByGlobals(input) && save.flags}
        hints={input?.hints && save.hints}
      />
    );
  };
  const hasEnded = stretches.at(-1)!.stop !== 'input';
  return (
    <main class="chapter">
      <Heading transcript={transcript} title={title} />
      <div role="log" aria-label={title}>
        {Array.from({ length: leaves }, (_, leaf) => (
          <div key={leaf} class={leaf < leaves - OPEN_LEAVES ? 'leaf folded' : 'leaf'}>
            {stretches
              .slice(leaf * LEAF, (leaf + 1) * LEAF)
              .map((stretch, at) => draw(stretch, leaf * LEAF + at))}
          </div>
        ))}
      </div>
      <div class={hasEnded ? 'ending ended' : 'ending'}>
        {hasEnded && (
          <button class="button" onClick={onLeave}>
            {say('enterAnother')}
          </button>
        )}
        {reading.hasOtherPath && (
          <button class="quiet" onClick={() => reading.switchPath()}>
            {say('otherPath')}
          </button>
        )}
        <Confirm action="restart" onConfirm={() => reading.restart()} />
      </div>
      <AssetTrouble loader={media.loader} />
    </main>
  );
}
