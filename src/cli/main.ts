import { Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../compile/problems';
import { CODE_LENGTH } from '../seal/format';

const { version, description } = require('sealwax/package.json') as { version: string; description: string };

const wholeNumber = (least: number, most: number) => (text: string) => {
  const value = Number(text);
  if (!/^\d+$/.test(text) || value < least || value > most) {
    throw new InvalidArgumentError(`It should be a whole number from ${least} to ${most}.`);
  }
  return value;
};

function forgotten(wish: string, earlier: string[] = []): string[] {
  const date = wish.split(':').at(-1)!;
  if (new Date(date).toJSON()?.slice(0, 10) === date) return [...earlier, wish];
  throw new InvalidArgumentError('It should be a real date, such as 2027-03-14.');
}

const program = new Command('sealwax')
  .description(description)
  .version(version)
  .showHelpAfterError('(See --help.)');

const gameCommand = (name: string, summary: string): Command =>
  program
    .command(name)
    .description(summary)
    .argument('[dir]', "the game's folder", 'puzzles')
    .option(
      '--assets <dir>',
      'where assets are, when not beside their chapter (default: "assets" in the game)',
    );

// Each command loads only its own code: webpack alone takes longer to load than `check` takes to run.
program
  .command('init')
  .description('write a small working game')
  .argument('[dir]', 'the folder to make', 'puzzles')
  .action((dir) => (require('./init') as typeof import('./init')).init(dir));

gameCommand('dev', 'play the game while you edit it, beside the studio')
  .option('--port <number>', 'the port on 127.0.0.1, or 0 for any free one', wholeNumber(0, 65_535), 8080)
  .action((dir, options) => (require('./dev') as typeof import('./dev')).dev(dir, options));

gameCommand('check', 'report every problem, without building')
  .option('--json', 'print the problems as JSON')
  .action((dir, options) => (require('./check') as typeof import('./check')).check(dir, options));

gameCommand('build', 'write game.html, game.zip and site/')
  .option('--out <dir>', 'the folder to write to', 'dist')
  .addOption(new Option('--at <time>', 'build for a moment, such as 2027-03-14T19:00+01:00').conflicts('all'))
  .option('--all', 'hold nothing back')
  .option('--frozen', 'fail rather than write to the sources')
  .option(
    '--forget <date>',
    "drop a day's record from its lock file, and make it again (repeatable)",
    forgotten,
  )
  .option('--no-cache', 'derive every key afresh, and keep none')
  .action((dir, options) => (require('./build') as typeof import('./build')).build(dir, options));

gameCommand('kit', "write the organiser's papers: code cards, schedule, walkthrough and proofs")
  .option('--out <dir>', "the folder to write to, which must not be inside a build's", 'kit')
  .option('--url <address>', 'where the game is hosted, for QR codes (default: "url" in game.json)')
  .action((dir, options) => (require('./kit') as typeof import('./kit')).kit(dir, options));

program
  .command('cases')
  .description("list a mystery's cases with their measures, and write the curator's report")
  .argument('<file>', 'a .mystery.ts file')
  .option('--seeds <count>', 'show this many variations of a single case', wholeNumber(1, 10_000))
  .option('--json', 'print the cases as JSON')
  .option('--spoilers', 'add codes, culprits and the order of the solve')
  .option('--report <file>', 'where the report goes (default: "NAME.cases.html")')
  .option('--no-report', 'write no report')
  .option('--game <dir>', "the game's folder (default: the nearest one with a game.json)")
  .action((file, options) => (require('./cases') as typeof import('./cases')).cases(file, options));

program
  .command('codes')
  .description('print fresh random codes')
  .argument('[count]', 'how many', wholeNumber(1, 100_000), 10)
  .option(
    '--length <letters>',
    'letters in a code',
    wholeNumber(CODE_LENGTH.usual, CODE_LENGTH.most),
    CODE_LENGTH.usual,
  )
  .action((count, options) => (require('./codes') as typeof import('./codes')).codes(count, options));

// `sealwax codes 1000 | head` closes the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof InputError ? `error  ${error.message}` : error);
  process.exitCode = 1;
});
