import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ChapterScreen } from '../chapter/chapter-screen';
import { say } from '../config';
import type { Game } from '../game';
import { activePenalty, endPenalty } from '../save/types';
import { CaseScreen } from './case-screen';
import { CodeScreen } from './code-screen';
import { useSignal } from './controls';
import { PenaltyScreen } from './penalty-screen';
import { ProgressDialog } from './progress-dialog';

function Screen({ game, onProgress }: { game: Game; onProgress(): void }): VNode {
  const { store, view } = game;
  const [key, penalty] = activePenalty(store.save) ?? [];
  if (penalty) {
    const onServed = (): void => store.update((save) => endPenalty(save, key!));
    return <PenaltyScreen key={key} penalty={penalty.value} onServed={onServed} />;
  }
  if (!view) return <CodeScreen key={store.save.era} game={game} onProgress={onProgress} />;
  const { name, reading, title, value } = view;
  if (!reading) return <CaseScreen key={name} game={game} opened={value} />;
  return <ChapterScreen key={name} reading={reading} title={title} save={store.save} onLeave={game.leave} />;
}

export function App({ game }: { game: Game }): VNode {
  useSignal(game);
  const { store, view } = game;
  const [showsProgress, setShowsProgress] = useState(false);
  const onProgress = (): void => setShowsProgress(true);
  return (
    <>
      {(view || store.trouble) && (
        <header class="masthead">
          {view && (
            <div class="bar">
              <button class="quiet back" onClick={game.leave}>
                {say('back')}
              </button>
              <bdi>{view.title}</bdi>
              <button
                class="quiet menu"
                aria-label={say('progress')}
                title={say('progress')}
                onClick={onProgress}
              />
            </div>
          )}
          {store.trouble && (
            <p class="notice" role="alert">
              {say(store.trouble)}{' '}
              <button class="quiet" onClick={onProgress}>
                {say(store.trouble === 'storedDamaged' ? 'progress' : 'exportProgress')}
              </button>
            </p>
          )}
        </header>
      )}
      <Screen game={game} onProgress={onProgress} />
      {showsProgress && <ProgressDialog store={store} onClose={() => setShowsProgress(false)} />}
    </>
  );
}
