import { momentSchema } from '../compile/chapter-schema';
import { InputError } from '../compile/problems';
import { printProblems } from './print';
import { runWebpack } from './run-webpack';

interface BuildFlags {
  assets?: string;
  out: string;
  at?: string;
  all?: boolean;
  forget?: string[];
  frozen?: boolean;
  cache: boolean;
}

function readMoment(text: string): Date {
  const { data, error } = momentSchema.safeParse(text);
  if (error) throw new InputError('usage', `--at ${error.issues[0]!.message}.`);
  return new Date(data);
}

export async function build(game: string, { at, all, ...flags }: BuildFlags): Promise<void> {
  const said: string[] = [];
  const moment = at === undefined ? undefined : readMoment(at);
  const { problems } = await runWebpack({
    ...flags,
    game,
    at: all ? 'all' : moment,
    log: (text) => said.push(text),
  });
  if (!printProblems(problems)) said.push('The build failed, and the last output is as it was.');
  console.log(said.join('\n'));
}
