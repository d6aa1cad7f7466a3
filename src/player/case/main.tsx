// The case script. It is bundled apart from the player, and only games with a case carry it.
import { render } from 'preact';
import type { SealedCase, SeriesDoor } from '../../mystery/play/series';
import { CaseView } from './case-view';
import { replaceStrings } from './say';
import { Series } from './series/series';
import accuse from './styles/accuse.css';
import base from './styles/base.css';
import board from './styles/board.css';
import cast from './styles/cast.css';
import dock from './styles/dock.css';
import ending from './styles/ending.css';
import grid from './styles/grid.css';
import house from './styles/house.css';
import lock from './styles/lock.css';
import looks from './styles/looks.css';
import notebook from './styles/notebook.css';
import series from './styles/series.css';
import sheets from './styles/sheets.css';

const STYLES = [base, dock, sheets, lock, cast, house, notebook, grid, board, accuse, ending, series, looks];

const style = document.createElement('style');
style.textContent = STYLES.join('');
// First, so that the organiser's stylesheet has the last word.
document.head.prepend(style);

window.sealwaxCase = (element, opened, host) => {
  replaceStrings(host.strings);
  const mystery = opened as SealedCase;
  render(
    opened.kind === 'series' ? (
      <Series door={opened as SeriesDoor} host={host} />
    ) : (
      <CaseView mystery={mystery} logId={mystery.id} host={host} />
    ),
    element,
  );
  return () => render(null, element);
};
