import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Sentence, capitalised, confessedOwner, held, personOf } from '../../../mystery/play';
import { Icon } from '../art/icons';
import { Face } from '../parts/person';
import { termsOf } from '../parts/sentence';
import { type Mark, squareName, squaresOf } from '../pencil';
import { say } from '../say';
import { useSession } from '../session';
import { useSweep } from './sweep';

/** How many squares of a thumb's width fit across a phone: beside a row's heading, and with the heading above. */
const MOST_BESIDE = 7;
const MOST_ACROSS = 9;
const AFTER: Record<Mark, Mark> = { blank: 'no', no: 'yes', yes: 'blank' };
const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Props {
  /** The clue in hand. The rows and columns that it names are lit. */
  clue?: Sentence;
  onMark(squares: string[], mark: Mark): void;
}

/** Scrolls the grid alone, and not the page, to the first row and column that are lit. */
function revealLit(grid: HTMLElement): void {
  const frame = grid.getBoundingClientRect();
  const [head, row, column] = ['thead', 'tbody tr[data-lit=true]', 'thead [data-lit=true]'].map((part) =>
    grid.querySelector(part)?.getBoundingClientRect(),
  );
  if (row) grid.scrollTop += row.top - head!.bottom;
  if (column) grid.scrollLeft += column.left + column.width / 2 - (frame.left + frame.width / 2);
}

export function Grid({ clue, onMark }: Props): VNode {
  const { mystery, state, pencil, show, showTerm } = useSession();
  const [cursor, setCursor] = useState(squareName(0, 0));
  const squares = squaresOf(mystery, state, pencil);
  const people = mystery.secrets.map((_, person) => personOf(mystery, person));
  const proofs = held(mystery, state, 'proof').map(({ secret }) => secret);
  const [litTrait = -1] = termsOf(clue, 'trait');
  const litPeople = termsOf(clue, 'person');
  const isLit = (secret: number): boolean =>
    termsOf(clue, 'secret').includes(secret) ||
    termsOf(clue, 'category').includes(mystery.secrets[secret]!.category);

  const isSettled = (secret: number): boolean => confessedOwner(mystery, state, secret) !== undefined;
  const openAmong = (cells: [number, number][]): string[] =>
    cells.flatMap(([secret, person]) =>
      squares[secret]![person]!.mark === 'blank' ? squareName(secret, person) : [],
    );
  const [sweeping, sweepHandlers] = useSweep((cells) => onMark(openAmong(cells), 'no'));
  const swept = openAmong(sweeping);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => revealLit(frame.current!), [clue]);

  function moveCursor(event: KeyboardEvent, secret: number, person: number): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const body = (event.target as HTMLElement).closest('tbody')!;
    const across = getComputedStyle(body).direction === 'rtl' ? -step[1] : step[1];
    body.rows[secret + step[0]]?.querySelectorAll<HTMLElement>('td button')[person + across]?.focus();
  }

  function square(secret: number, person: number): VNode {
    const name = squareName(secret, person);
    const { by, mark: written } = squares[secret]![person]!;
    const mark = swept.includes(name) ? 'no' : written;
    const slots = { person: people[person]!.short, secret: mystery.secrets[secret]!.epithet };
    const showsTrait = isLit(secret) && people[person]!.traits.includes(litTrait);
    return (
      <td key={person} data-lit={litPeople.includes(person)}>
        <button
          aria-label={say(`grid.${mark}`, slots)}
          aria-disabled={by === 'ink'}
          data-mark={mark}
          data-by={by}
          tabIndex={name === cursor ? 0 : -1}
          onFocus={() => setCursor(name)}
          onKeyDown={(event) => moveCursor(event, secret, person)}
          onClick={() => by !== 'ink' && onMark([name], AFTER[pencil.grid[name] ?? 'blank'])}
        >
          {mark !== 'blank' ? (
            <Icon name={mark} />
          ) : (
            showsTrait && <Icon name={mystery.traits[litTrait]!.picture} />
          )}
        </button>
      </td>
    );
  }

  return (
    <div
      ref={frame}
      class="grid paper"
      data-large={people.length > MOST_BESIDE}
      data-wide={people.length > MOST_ACROSS}
    >
      <table aria-label={say('grid')} style={{ '--people': people.length }}>
        <thead>
          <tr>
            <th scope="col">
              <span class="sr-only">{say('grid.secret')}</span>
              <button class="grid-seating" onClick={() => showTerm(['seating', 0])}>
                {say('grid.seating')}
              </button>
            </th>
            {people.map(({ short }, person) => (
              <th key={person} scope="col" data-lit={litPeople.includes(person)}>
                <button onClick={() => show({ kind: 'person', person })}>
                  <span class="grid-name">{short}</span>
                  <Face person={person} />
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody {...sweepHandlers}>
          {mystery.secrets.map(({ epithet, category }, secret) => (
            <tr key={secret} data-lit={isLit(secret)} data-settled={isSettled(secret)}>
              <th scope="row">
                <button onClick={() => showTerm(['secret', secret])}>
                  <b>{capitalised(epithet.replace(/^the /, ''))}</b>{' '}
                  <small>
                    {mystery.categories[category]!.label}
                    {proofs.includes(secret) && !isSettled(secret) && (
                      <Icon name="proof" label={say('grid.key')} />
                    )}
                  </small>
                </button>
              </th>
              {people.map((_, person) => square(secret, person))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          {mystery.traits.map(({ label, picture }, trait) => (
            <tr key={trait} data-lit={trait === litTrait}>
              <th scope="row">
                <span>{label}</span>
              </th>
              {people.map(({ traits }) => (
                <td>
                  {traits.includes(trait) ? (
                    <Icon name={picture} label={say('grid.has')} />
                  ) : (
                    <span class="sr-only">{say('grid.lacks')}</span>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tfoot>
      </table>
    </div>
  );
}
