// The organiser's papers.
import { describeStrength } from '../check/guessing';
import type { Project } from '../compile/project';
import type { CompiledGame } from '../compile/types';
import { cardPages } from './cards';
import { contentsOf } from './contents';
import { markup } from './markup';
import { type Page, renderPage, styleFor } from './page';
import { proofPages } from './proofs';
import { schedulePage } from './schedule';
import { walkthroughPage } from './walkthrough';

export { checkKitFolder, writeKit } from './folder';

export interface Kit {
  /** HTML by file name, the index first. */
  pages: Map<string, string>;
  /** From a path in the kit to the file to copy there. */
  pictures: Map<string, string>;
}

/** Holds everything, whether or not it has been released. `url` replaces the one in `game.json`. */
export function makeKit(project: Project, game: CompiledGame, url?: string): Kit {
  const contents = contentsOf(project, game, url);
  const [proofs, ...monthlyProofs] = proofPages(contents);
  const papers = [...cardPages(contents), schedulePage(contents), walkthroughPage(contents), proofs];
  const index: Page = {
    file: 'index.html',
    title: 'The organiser’s kit',
    about: 'These papers give everything away. Only the cards are for players.',
    body: markup`<ul class="papers-list">${papers.map(({ file, title, about }) => markup`<li><a href="${file}">${title}</a>${about}</li>`)}</ul>
<p class="aside">To print a paper, open it and print from the browser at 100%, with its headers and footers off. Make the kit again whenever the game changes.</p>
<p class="aside">${describeStrength(game)}</p>`,
  };
  const style = styleFor(contents);
  const pages = [index, ...papers, ...monthlyProofs].map(
    (page) => [page.file, renderPage(contents, style, page)] as const,
  );
  return { pages: new Map(pages), pictures: contents.pictures.files };
}
