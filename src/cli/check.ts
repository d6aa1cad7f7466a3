import { summarise } from '../check/summary';
import { isError } from '../compile/problems';
import { printProblems } from './print';
import { readGame } from './read-game';

export async function check(dir: string, flags: { assets?: string; json?: boolean }): Promise<void> {
  const { game, problems } = await readGame(dir, flags.assets);
  if (!flags.json) {
    if (printProblems(problems))
      console.log(`${problems.length ? '' : 'No problems found.\n'}\n${summarise(game)}`);
    return;
  }
  const listed = problems.map(
    ({ severity, rule, file, line, column, chapter = null, node = null, message }) => ({
      severity,
      rule,
      file,
      line,
      column,
      chapter,
      node,
      message,
    }),
  );
  console.log(JSON.stringify({ problems: listed }, null, 2));
  if (problems.some(isError)) process.exitCode = 1;
}
