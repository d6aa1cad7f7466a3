import type { Page } from 'playwright-core';
import { type Action, type Case, solvingWalk } from '../../src/mystery/play';
import { press } from '../player/support';

const openTab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'The case' }).getByRole('button', { name }).click();

async function closeSheet(page: Page) {
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
}

async function perform(page: Page, mystery: Case, action: Action) {
  const sheet = page.getByRole('dialog');
  const nameOf = (suspect: number) => mystery.suspects[suspect]!.short;
  switch (action.kind) {
    case 'visit':
      await openTab(page, 'Map');
      return press(page, `${mystery.rooms[action.room]!.name}, not searched`);
    case 'confront':
      await openTab(page, 'Suspects');
      await press(page, mystery.suspects[action.suspect]!.name);
      await sheet.getByRole('radio', { name: mystery.secrets[action.secret]!.epithet }).check();
      await press(sheet, `Confront ${nameOf(action.suspect)}`);
      return closeSheet(page);
    case 'board':
      await openTab(page, 'Plan');
      for (const [note, answers] of action.board.entries()) {
        for (const [line, from] of answers.entries()) {
          await press(page, mystery.notes[note]!.needs[line]!.text);
          await press(sheet, `from ${nameOf(from!)}`);
          // An answer brings up the next empty line, which need not be the next in this loop.
          await closeSheet(page);
        }
      }
      return press(page, 'Put the plan to the test');
    case 'accuse':
      await openTab(page, 'Accuse');
      await press(page, `Accuse ${nameOf(action.suspect)}`);
      return press(sheet, `Accuse ${nameOf(action.suspect)}`);
    default:
      throw new Error(`The showcase's case should need no move of the kind "${action.kind}".`);
  }
}

/** Makes the solver's moves through the screens of an open case. */
export async function solveCase(page: Page, mystery: Case) {
  for (const { action } of solvingWalk(mystery).steps) await perform(page, mystery, action);
}
