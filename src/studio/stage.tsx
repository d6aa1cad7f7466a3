import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Icon } from './icon';
import type { Player } from './player';

/** The game, in a frame so that it meets its true width. */
export function Stage({ player: { controller }, isPhone }: { player: Player; isPhone: boolean }): VNode {
  // A phone's scrollbar takes none of its width.
  useEffect(() => {
    if (controller) frames[0]!.document.documentElement.style.scrollbarWidth = isPhone ? 'none' : '';
  }, [controller, isPhone]);
  return (
    <main class="stage" aria-label="Preview">
      <button
        class="primary bypass"
        onClick={() => document.querySelector<HTMLElement>('[aria-selected=true]')?.focus()}
      >
        Go to the tools
      </button>
      <iframe src="game/" title="The game" />
      {controller?.hasPenalty() && (
        <button
          class="primary skip"
          onClick={() => {
            controller.skipPenalty();
            frames[0]!.focus();
          }}
        >
          <Icon name="penalty" /> Skip the penalty
        </button>
      )}
    </main>
  );
}
