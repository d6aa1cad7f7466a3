import type { VNode } from 'preact';
import { Icon } from './icon';
import type { Player } from './player';

/** The game, in a frame so that it meets its true width. */
export function Stage({ player: { controller } }: { player: Player }): VNode {
  return (
    <main class="stage" aria-label="Preview">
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
