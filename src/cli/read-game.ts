import { type Review, review } from '../build/review';
import { MYSTERY_FILE, gameFolders, sourceFiles } from '../compile/discover';
import { Project } from '../compile/project';
import { compilePuzzleFile } from '../compile/puzzle-file';

/** Reads and checks a game, sealing and writing nothing. Only a `.mystery.ts` needs webpack for that. */
export async function readGame(game: string, assets?: string): Promise<Review> {
  const folders = gameFolders(game, assets);
  const paths = sourceFiles(folders);
  if (paths.some((path) => MYSTERY_FILE.test(path))) {
    return (require('./run-webpack') as typeof import('./run-webpack')).runWebpack({
      game,
      assets,
      emit: 'nothing',
    });
  }
  const project = new Project(folders, 'pretend');
  return review(
    project,
    paths.map((path) => compilePuzzleFile(path, project.assets, project.settings.codeLength)),
  );
}
