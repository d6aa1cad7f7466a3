import { InputError } from '../compile/problems';
import { headStart } from './head-start';
import { printProblems } from './print';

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
  const { momentSchema } = require('../compile/chapter-schema') as typeof import('../compile/chapter-schema');
  const { data, error } = momentSchema.safeParse(text);
  if (error) throw new InputError('usage', `--at ${error.issues[0]!.message}.`);
  return new Date(data);
}

export async function build(game: string, { at, all, ...flags }: BuildFlags): Promise<void> {
  const said: string[] = [];
  const moment = at === undefined ? undefined : readMoment(at);
  const over = new AbortController();
  const keys = await headStart(game, flags.cache, over.signal);
  const { runWebpack } = require('./run-webpack') as typeof import('./run-webpack');
  const { problems } = await runWebpack({
    ...flags,
    game,
    keys,
    at: all ? 'all' : moment,
    log: (text) => said.push(text),
  }).finally(() => over.abort());
  if (!printProblems(problems)) said.push('The build failed, and the last output is as it was.');
  console.log(said.join('\n'));
}
