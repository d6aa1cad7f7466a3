// npm run bench [-- FOLDER] [--only SECTION,…]
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { benchBuild, build } from './build';
import { benchCases } from './cases';
import { benchCheck } from './check';
import { benchDev } from './dev';
import { USUAL, generateGame } from './generate-game';
import { benchGrammar } from './grammar';
import { type Row, bareRun, medianOf } from './measure';
import { benchFile, benchPage, benchTranscript } from './page';
import { benchDecade, benchSeries } from './series';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { only: { type: 'string' } } });

const ONE_CHAPTER = { chapters: 1, nodes: 30, pictures: 0, assetBytes: 0 };

function endlessConversation(): string {
  const dir = generateGame(ONE_CHAPTER);
  const options = ['The weather', 'The will', 'The wine'].map((label) => ({ label, goto: 'reply' }));
  const nodes = {
    reply: { type: 'html', content: '<p>She considers the question, and answers another.</p>', goto: 'ask' },
    ask: { type: 'option-input', options },
  };
  writeFileSync(join(dir, 'story.puzzle.json'), JSON.stringify({ LISTEN: { startNode: 'reply', nodes } }));
  return dir;
}

function print(title: string, rows: Row[]): void {
  console.log(`\n${title}`);
  for (const { name, value, unit, limit } of rows) {
    const verdict =
      limit === undefined ? '' : `${value > limit ? 'OVER' : 'within'} ${Number(limit.toFixed(2))}`;
    const figure = `${Number(value.toPrecision(4)).toLocaleString('en')} ${unit}`;
    console.log(`  ${name.padEnd(72)}${figure.padEnd(18)}${verdict}`.trimEnd());
  }
}

async function main(): Promise<void> {
  const game = positionals[0] ?? generateGame(USUAL);
  const B = await medianOf(7, bareRun);
  console.log(`${cpus().length} × ${cpus()[0]!.model}, Node ${process.version}. B is ${Math.round(B)} ms.`);
  console.log(
    `The game is ${positionals[0] ?? 'generated: 24 chapters, 828 nodes and 5.5 MB in 76 pictures'}.`,
  );

  const large = async (title: string, dir: string): Promise<void> => {
    const built = await build(dir);
    print(title, [
      ...(await benchBuild(dir, built, false)),
      ...(await benchDev(dir, false)),
      ...(await benchFile(built)),
    ]);
  };
  const sections: Record<string, () => Promise<void>> = {
    build: async () => print('Building', await benchBuild(game, await build(game))),
    page: async () => print('The page', await benchPage(await build(game))),
    transcript: async () =>
      print('A long transcript', await benchTranscript(await build(endlessConversation()), 2000)),
    dev: async () => print('Live reload', await benchDev(game)),
    mystery: async () => print('Generating', [...benchGrammar(), ...benchCases()]),
    series: async () => print('A year of daily cases', await benchSeries()),
    check: async () => print('The checker alone', benchCheck()),
    decade: async () => print('Ten years of daily cases', await benchDecade()),
    async scale() {
      await large('One small chapter', generateGame(ONE_CHAPTER));
      await large(
        'Ten times the usual size',
        generateGame({ chapters: 240, nodes: 8280, pictures: 760, assetBytes: 55e6 }),
      );
      await large('One chapter of 2,500 nodes', generateGame({ ...ONE_CHAPTER, nodes: 2500 }));
      await large('Twenty 5 MB photographs', generateGame({ ...USUAL, pictures: 20, assetBytes: 100e6 }));
    },
  };
  for (const name of values.only?.split(',') ?? Object.keys(sections)) {
    if (!Object.hasOwn(sections, name))
      throw new Error(`The sections are ${Object.keys(sections).join(', ')}.`);
    await sections[name]!();
  }
}

void main();
