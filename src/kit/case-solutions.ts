import { type Action, type Case, capitalised, explain, solvingWalk } from '../mystery/play';
import { typed } from './answers';
import { type Series, byMonth, writeDate } from './contents';
import { type Content, type Markup, markup, table } from './markup';

const nameOf = ({ suspects }: Case, suspect: number): string => suspects[suspect]!.name;
const secretOf = ({ suspects, secrets }: Case, suspect: number): string =>
  secrets[suspects[suspect]!.secret]!.epithet;

function board(mystery: Case): Markup {
  const rows = mystery.notes.flatMap(({ needs }, note) =>
    needs.map(({ text, from }) => [
      mystery.suspects[note]?.short ?? 'The murder',
      text,
      `${mystery.suspects[from]!.short}: ${mystery.notes[from]!.object}`,
    ]),
  );
  return table(['Note', 'Its line', 'Comes from'], rows, 'days');
}

/** The solver's own walk, with its reasoning at each confrontation. */
export function caseSolution(mystery: Case): Markup {
  const { secrets, culprit } = explain(mystery);
  const because = (lines: string[]): Markup =>
    markup`<div class="puzzle aside">${lines.map((line) => markup`<p>${line}</p>`)}</div>`;
  const describe = (action: Action): Content => {
    switch (action.kind) {
      case 'unlock':
        return markup`Open ${mystery.boxes[action.box]!.name} with ${typed(action.word)}.`;
      case 'confront': {
        const proof = mystery.finds.find((find) => find.kind === 'proof' && find.secret === action.secret)!;
        const { lines } = secrets.find(({ suspect }) => suspect === action.suspect)!;
        return markup`Confront ${nameOf(mystery, action.suspect)}, ${secretOf(mystery, action.suspect)}, with ${proof.name}.${because(lines)}`;
      }
      case 'board':
        return markup`Join the notes on the board.${board(mystery)}`;
      case 'accuse':
        return markup`Accuse ${nameOf(mystery, action.suspect)}.${because(culprit)}`;
      default:
        return undefined;
    }
  };
  const items: Content[] = [];
  let rooms: string[] = [];
  for (const { action } of solvingWalk(mystery).steps) {
    if (action.kind === 'visit') {
      rooms.push(mystery.rooms[action.room]!.the);
      continue;
    }
    if (rooms.length) items.push(`Search ${new Intl.ListFormat('en-GB').format(rooms)}.`);
    items.push(describe(action));
    rooms = [];
  }
  return markup`<p>The murderer is <b>${nameOf(mystery, mystery.ending.culprit)}</b>.</p>
<ol class="steps">${items.map((item) => markup`<li>${item}</li>`)}</ol>`;
}

/** A row a day. The game itself explains each case at its end. */
export function seriesSolutions({ title, days }: Series): Markup {
  const months = byMonth(days).map(({ name, days: inMonth }) => {
    const rows = inMonth.map((day) => {
      const mystery = day.read();
      const order = solvingWalk(mystery).steps.flatMap(({ action }) => {
        if (action.kind === 'unlock')
          return markup`${capitalised(mystery.boxes[action.box]!.name)} opens with ${typed(action.word)}. `;
        return (
          action.kind === 'confront' &&
          `${mystery.suspects[action.suspect]!.short} is ${secretOf(mystery, action.suspect)}. `
        );
      });
      return [
        writeDate(day.date, { weekday: 'short', day: 'numeric' }),
        nameOf(mystery, mystery.ending.culprit),
        order,
      ];
    });
    return markup`<h3>${name}</h3>${table(['Day', 'Murderer', 'Secrets, in the order they can be proved'], rows, 'days')}`;
  });
  return markup`<section><h2><bdi>${title}</bdi></h2>${months}</section>`;
}
