import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Case, held } from '../../../mystery/play';
import { Icon } from '../art/icons';
import { confrontStep } from '../next-step';
import { InHand } from '../parts/in-hand';
import { SentenceView } from '../parts/sentence';
import { Tip } from '../parts/tip';
import { type Pencil, isSpent, matchesOf, toggled } from '../pencil';
import { say } from '../say';
import { useSession } from '../session';
import { Grid } from './grid';

function Matches(): VNode {
  const session = useSession();
  const { mystery, state, pencil } = session;
  return (
    <ul class="matches">
      {matchesOf(mystery, state, pencil).map((match) => {
        const { label, take } = confrontStep(session, match);
        const person = mystery.suspects[match.suspect]!.short;
        return (
          <li key={label} class="remark">
            {match.hasProof ? (
              <button class="button" onClick={take}>
                {label}
              </button>
            ) : (
              say('grid.waiting', { person, secret: mystery.secrets[match.secret]!.epithet })
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** The clue in hand, and how many were held when it was taken up. It outlasts a look at another screen. */
const lastChosen = new WeakMap<Case, { at: number; of: number }>();

export function NotebookScreen(): VNode {
  const { mystery, state, pencil, write } = useSession();
  const clues = held(mystery, state, 'clue');
  const spent = clues.map(({ claim }) => isSpent(mystery, state, claim));
  const isUsed = (at: number): boolean => spent[at]! || pencil.used.includes(clues[at]!.index);
  const nextUnused = (after: number): number | undefined =>
    clues.map((_, step) => (after + 1 + step) % clues.length).find((at) => !isUsed(at));
  const [chosen, setChosen] = useState(
    lastChosen.get(mystery) ?? { at: nextUnused(-1) ?? 0, of: clues.length },
  );
  lastChosen.set(mystery, chosen);
  // The first of any new clues comes to hand.
  const at = clues.length > chosen.of ? chosen.of : chosen.at;
  const takeUp = (clue: number): void => setChosen({ at: clue, of: clues.length });
  const toggleUsed = (clue: number): void => write({ used: toggled(pencil.used, clues[clue]!.index) });

  const [earlier, setEarlier] = useState<Pick<Pencil, 'grid' | 'used'>[]>([]);
  const change = (marks: Partial<Pencil>): void => {
    setEarlier([...earlier, { grid: pencil.grid, used: pencil.used }]);
    write(marks);
  };
  const undo = (): void => {
    if (earlier.length) write(earlier.at(-1)!);
    setEarlier(earlier.slice(0, -1));
  };

  const desk = useRef<HTMLDivElement>(null);
  return (
    <>
      <Tip />
      <div class="columns notebook">
        <div ref={desk} class="workings">
          {clues.length > 0 && (
            <InHand kind="clue" finds={clues} at={at} onMove={takeUp}>
              <button
                class="tick"
                aria-pressed={isUsed(at)}
                onClick={() => {
                  toggleUsed(at);
                  takeUp(isUsed(at) && !spent[at] ? at : (nextUnused(at) ?? at));
                }}
              >
                <Icon name="yes" />
                {say('clue.done')}
              </button>
            </InHand>
          )}
          <Grid
            clue={clues[at]?.sentence}
            onMark={(squares, mark) =>
              change({
                grid: { ...pencil.grid, ...Object.fromEntries(squares.map((square) => [square, mark])) },
              })
            }
          />
          <div class="grid-tools">
            <span class="remark">
              <Icon name="proof" /> {say('grid.key')}
            </span>
            <button class="quiet" aria-disabled={!earlier.length} onClick={undo}>
              {say('grid.undo')}
            </button>
            <button class="quiet" onClick={() => change({ grid: {}, used: [] })}>
              {say('grid.clear')}
            </button>
          </div>
        </div>
        <section>
          <Matches />
          <h2>{say('clues')}</h2>
          {!clues.length && <p class="remark">{say('clues.none')}</p>}
          <ol class="clues">
            {clues.map(({ index, sentence }, clue) => (
              <li key={index} data-used={isUsed(clue)}>
                <button
                  class="number"
                  aria-label={say('clue.show', { number: clue + 1 })}
                  aria-current={clue === at}
                  onClick={() => {
                    takeUp(clue);
                    desk.current!.firstElementChild!.scrollIntoView({ block: 'nearest' });
                  }}
                >
                  {clue + 1}
                </button>
                <SentenceView sentence={sentence} />
                <button
                  class="tick"
                  aria-label={say('clue.used', { number: clue + 1 })}
                  aria-pressed={isUsed(clue)}
                  disabled={spent[clue]}
                  onClick={() => toggleUsed(clue)}
                >
                  <Icon name="yes" />
                </button>
              </li>
            ))}
          </ol>
        </section>
      </div>
    </>
  );
}
