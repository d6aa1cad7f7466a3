// Real builds of `.mystery.ts` files.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { checkFairness } from '../../src/mystery';
import { daySecret } from '../../src/mystery/play/series';
import { unpack } from '../../src/seal';
import {
  ROOT,
  buildGame,
  chapter,
  makeGame,
  readTree,
  say,
  sealwax,
  tempFolder,
  writeFiles,
} from '../support/game';
import { readBuilt } from '../support/sealed';
import { days, listCases, mystery } from './support';

/** An environment in which Node runs some code before Sealwax. */
function preloading(code: string) {
  const folder = writeFiles(tempFolder(), { 'first.js': code });
  return { NODE_OPTIONS: `--require ${JSON.stringify(join(folder, 'first.js'))}` };
}

/** Stands for a later release, whose generator makes something else of the same key. */
const upgraded = () =>
  preloading(`
    const generator = require(${JSON.stringify(join(ROOT, 'lib/src/mystery/generate'))});
    const { generateCase } = generator;
    generator.generateCase = (options, key, turn) => generateCase(options, key.toReversed(), turn);`);

const opened = async (built: any, secret: string): Promise<any> =>
  unpack(JSON.parse(String(await built.bytes(secret))), (book) => opened(built, book));

test('a definition with imports becomes a sealed, fair case, wherever its folder is', async () => {
  const { html, dir, stderr } = await buildGame({
    'act #1!/case.mystery.ts': mystery(
      `{ code: 'cobalt', aliases: ['INDIGO'], title: title(), cast, victim: host.name, closingText: basename('/a/Fin') }`,
      `import { basename } from 'node:path';
       import type { Absent } from './types-only';
       import { cast } from '../guests.js';
       import host from './host.json';
       const title = (): string => 'A <b>Title</b>';\n`,
    ),
    'guests.ts': `\ufeffenum Name { Ada = 'Ada' }\r\nexport const cast: string[] = [Name.Ada, 'Zoë'];\r\n`,
    'act #1!/host.json': { name: 'Sam' },
    'package.json': { type: 'module' },
    'tsconfig.json': '{ not for us',
  });
  expect(stderr).not.toContain('warning');
  const built = readBuilt(html);
  const sealed = await built.unlock('COBALT');
  expect(sealed).toMatchObject({
    kind: 'case',
    title: 'A <b>Title</b>',
    victim: { name: 'Sam' },
    closingText: 'Fin',
  });
  expect(sealed.suspects.map(({ name }) => name)).toEqual(expect.arrayContaining(['Ada', 'Zoë']));
  expect(checkFairness(sealed)).toEqual([]);
  expect(await opened(built, (await built.unlock('INDIGO')).secret)).toEqual(sealed);
  expect(existsSync(join(dir, 'act #1!/case.mystery.lock'))).toBe(true);
});

test.each([
  [
    'an import',
    'endless.ts:1:1',
    mystery('{ cast }', `import './fine';\nimport { cast } from './endless';\n`),
  ],
  [
    'a rule',
    'case.mystery.ts:4:3',
    mystery(
      `{ code: 'COBALT',\n  rules: [mysteryRule({ name: 'mine', nodes: { a: 'scene' }, apply() { for (;;); } })] }`,
      `import { mysteryRule } from 'sealwax';\n`,
    ),
  ],
])('an endless loop in %s is stopped, and told', async (_, place, source) => {
  const dir = makeGame({
    'case.mystery.ts': source,
    'fine.ts': 'export {};',
    'endless.ts': `import './fine';\nexport const cast = [];\nfor (;;);`,
  });
  const { status, stderr } = await sealwax(['build', '.'], dir);
  expect([status, stderr.split('\n')[0]]).toEqual([
    1,
    `${place}  error  This was stopped after running for 10 seconds. Look for a loop that never ends. [limit]`,
  ]);
});

test('each mistake is told at its line, with an excerpt and no stack', async () => {
  const rule = (body: string) =>
    `import { mysteryRule } from 'sealwax';\nconst rule = mysteryRule({\n  name: 'mine', nodes: { a: 'scene' },\n  ${body},\n});\n`;
  const mistakes: Record<string, [source: string, place: string, message: RegExp]> = {
    syntax: [mystery(`{\n  code: 'AAAAAA'\n  seed: 'x',\n}`), '4:3', /',' expected/],
    thrown: [
      mystery('{}', `\ninterface Gone {\n}\n\nthrow new Error('No guests');\n`),
      '6:7',
      /an error: No guests$/,
    ],
    string: [mystery('{}', `\nthrow 'No guests';\n`), '3:8', /an error: No guests$/],
    waiting: [mystery(`{ code: await 'AAAAAH' }`), '2:38', /can't use "await"/],
    undeclared: [mystery(`{\n  code: COBALT }`), '3:9', /COBALT is not defined/],
    absent: [
      mystery('{ cast }', `import { cast } from './nobody';\n`),
      '2:22',
      /no file or package "\.\/nobody"/,
    ],
    misspelt: [
      mystery(`{ code: 'AAAAAB', cast: guest }`, `import { guest } from './list';\n`),
      '2:10',
      /export "guest". Did you mean "guests"/,
    ],
    ours: [
      `import { defineMistery } from 'sealwax';\nexport default defineMistery({});`,
      '1:10',
      /Did you mean "defineMystery"/,
    ],
    picture: [
      mystery('{ title }', `import title from './a.png';\n`),
      '2:19',
      /"\.\/a\.png" can't be imported/,
    ],
    field: [
      mystery(`{ code: 'AAAAAC', budget }`, `const budget = {\n  suspects: 40,\n};\n`),
      '3:13',
      /"suspects" should be a whole number from 5 to 12/,
    ],
    item: [
      mystery(`{ code: 'AAAAAD', cast: [\n  'Ada',\n  { name: 7 },\n] }`),
      '4:11',
      /"name" should be text/,
    ],
    code: [mystery(`{\n  code: 'RED' }`), '3:9', /"RED" is not a code/],
    codeless: [mystery(`{ seed: 'x' }`), '2:30', /needs a "code"/],
    exportless: [`const a = 1;`, '1:1', /export default defineMystery/],
    rule: [
      mystery(`{ code: 'AAAAAE', rules: [rule] }`, rule(`apply() { throw new Error('Oh dear'); }`)),
      '5:19',
      /Oh dear/,
    ],
    unfair: [
      mystery(
        `{ code: 'AAAAAF',\n  rules: [rule] }`,
        rule(`apply: ({ a }, edit) => void edit.addEdge(a, 'holds', edit.addNode('box'))`),
      ),
      '8:3',
      /No fair case was found in \d+ tries\. Most failed (F\d|Coherence|Budget) \(.*\)\. \w.*\.$/,
    ],
  };
  const dir = makeGame({
    ...Object.fromEntries(Object.entries(mistakes).map(([name, [source]]) => [`${name}.mystery.ts`, source])),
    'list.ts': `export const guests = ['Ada'];`,
    'a.png': 'picture',
    'deep.mystery.ts': mystery('{ cast }', `import { cast } from './broken';\n`),
    'broken.ts': `type Names = string[];\n\nexport const cast: Names = (undefined as any).names;`,
    'latin.mystery.ts': Buffer.from(mystery({ code: 'AAAAAG', victim: 'Zoë' }), 'latin1'),
  });
  const before = readTree(dir);
  const { status, stderr } = await sealwax(['build', '.'], dir);
  const told = [...stderr.matchAll(/^(\S+?):(\d+:\d+) {2}error {2}(.*) \[[\w-]+\]\n( +\d+ \| )?/gm)];
  expect(
    Object.fromEntries(
      told.map(([, file, place, message, excerpt]) => [file, [place, message, Boolean(excerpt)]]),
    ),
  ).toEqual({
    ...Object.fromEntries(
      Object.entries(mistakes).map(([name, [, place, message]]) => [
        `${name}.mystery.ts`,
        [place, expect.stringMatching(message), true],
      ]),
    ),
    'broken.ts': ['3:47', expect.stringMatching(/reading 'names'/), true],
    'latin.mystery.ts': ['1:1', expect.stringMatching(/not UTF-8/), false],
  });
  expect([status, told.length]).toEqual([1, Object.keys(mistakes).length + 2]);
  expect(stderr).not.toMatch(/^\s+at |webpack|node_modules/im);
  expect(readTree(dir)).toEqual(before);
});

test('the same definition gives the same bytes in any locale and time zone', async () => {
  const files = { 'daily.mystery.ts': mystery({ cast: ['Iris', 'ırmak', 'Åke'], daily: days(4, 5) }) };
  const outputs = [];
  for (const env of [
    { TZ: 'Pacific/Kiritimati', LC_ALL: 'tr_TR.UTF-8' },
    { TZ: 'America/Adak', LC_ALL: 'C' },
  ]) {
    const root = dirname(makeGame(files));
    expect((await sealwax(['build'], root, env)).status).toBe(0);
    outputs.push(Object.entries(readTree(root)).map(([name, bytes]) => [name, bytes.toString('base64')]));
  }
  expect(outputs[0]).toEqual(outputs[1]);
});

test("a day's code opens that day and those before, and check and cases write no lock file", async () => {
  const dir = makeGame({ 'daily.mystery.ts': mystery({ daily: days(4, 6, { codeLength: 8 }) }) });
  const listed = await listCases(join(dir, 'daily.mystery.ts'), '--spoilers');
  expect((await sealwax(['check', dir])).status).toBe(0);
  expect(existsSync(join(dir, 'daily.mystery.lock'))).toBe(false);

  const built = readBuilt((await buildGame(dir)).html);
  const door = await built.unlock(listed[1].code);
  expect([door, built.config.codeLengths]).toMatchObject([{ kind: 'series', date: '2100-01-05' }, [8]]);
  for (const { date, cast, culprit } of listed.slice(0, 2)) {
    const { suspects, ending } = await opened(built, daySecret(door, date));
    expect([suspects.map(({ name }) => name), suspects[ending.culprit].name]).toEqual([cast, culprit]);
  }
  const [, recorded] = readFileSync(join(dir, 'daily.mystery.lock'), 'utf8').split('\n');
  expect(await opened(built, daySecret(door, '2100-01-04'))).toEqual({
    ...JSON.parse(recorded).case,
    id: expect.any(String),
  });
  expect(() => daySecret(door, '2100-01-06')).toThrow(RangeError);

  writeFiles(dir, {
    'story.puzzle.json': { [listed[0].code]: chapter({ a: say('a') }) },
    'game.json': readFileSync(join(dir, 'game.json'), 'utf8').replace('{', '{"codeLength":8,'),
  });
  expect((await sealwax(['check', '.'], dir)).stderr).toMatch(
    /^story\.puzzle\.json:2:3 .* already used by the day 2100-01-04/m,
  );
});

test('with one code and holdBack, a build holds only the days that have begun', async () => {
  const files = { 'daily.mystery.ts': mystery({ code: 'COBALT', daily: days(4, 6, { holdBack: true }) }) };
  const { html, stdout } = await buildGame(files, '--at', '2100-01-04T10:00Z');
  const built = readBuilt(html);
  const door = await built.unlock('COBALT');
  expect(door).toMatchObject({ byDevice: true, date: '2100-01-06' });
  const held = await Promise.all(
    ['04', '05', '06'].map((day) => opened(built, daySecret(door, `2100-01-${day}`))),
  );
  expect(held.map((day) => day?.kind)).toEqual(['case', 'case', undefined]);
  expect(stdout).toMatch(/Build again at 2100-01-05T10:00Z/);
});

test('an upgrade changes no recorded case, until one is forgotten', async () => {
  const own = (layout: string, limit = 1) =>
    mystery(
      `{ code: 'COBALT', rules: [passage] }`,
      `import { mysteryRule } from 'sealwax';
       const limit = ${limit};${layout}
       const passage = mysteryRule({ name: 'passage', limit, nodes: { a: 'scene', b: 'room' },${layout}
         without: [['a', 'passage', 'b', 'either way']], apply: ({ a, b }, edit) => edit.addEdge(a, 'passage', b) });\n`,
    );
  const { dir, html } = await buildGame({
    'daily.mystery.ts': mystery({ daily: days(4, 5) }),
    'own.mystery.ts': own(''),
  });
  const [root, first] = [dirname(dir), readFileSync(html, 'utf8')];
  const lock = () => readFileSync(join(dir, 'daily.mystery.lock'), 'utf8').split('\n');
  const recorded = lock();
  writeFiles(dir, { 'own.mystery.ts': own(' // A comment.\r\n') });
  expect(await sealwax(['build', '--frozen'], root, upgraded())).toMatchObject({ status: 0 });
  expect(readFileSync(html, 'utf8') === first).toBe(true);

  writeFiles(dir, { 'own.mystery.ts': own('', 2) });
  const { stdout, stderr } = await sealwax(
    ['build', '--forget', '2100-01-05', '--forget', '2100-02-01'],
    root,
    upgraded(),
  );
  expect(stdout).toMatch(/Forgot 1 day \(2100-01-05\)[^]*Made the case again in puzzles.own\.mystery\.lock/);
  expect(stderr).toMatch(/No lock file has a record of 2100-02-01/);
  expect([1, 2].map((line) => lock()[line] === recorded[line])).toEqual([true, false]);
  expect((await sealwax(['build', '--forget', '2100-02-30'], root)).stderr).toMatch(/should be a real date/);
});

test('a build that fails in another file records nothing, and twins are warned of', async () => {
  const dir = makeGame({
    'a/case.mystery.ts': mystery({ code: 'COBALT' }),
    'b/case.mystery.ts': mystery({ code: 'INDIGO' }),
    'story.puzzle.json': { LISTEN: chapter({ a: say('a', 'nowhere') }) },
  });
  const before = readTree(dirname(dir));
  const { status, stderr } = await sealwax(['build'], dirname(dir));
  expect([status, readTree(dirname(dir))]).toEqual([1, before]);
  expect(stderr).toMatch(/b.case\.mystery\.ts:3:11 {2}warning {2}This has the same seed as puzzles.a.case/);
});

test('a game without a mystery loads neither TypeScript nor the generator', async () => {
  const env = preloading(`process.on('exit', () => console.log(Object.keys(require.cache).join('\\n')));`);
  const root = dirname(makeGame({ 'story.puzzle.json': { LISTEN: chapter({ a: say('a') }) } }));
  const { stdout } = await sealwax(['build'], root, env);
  expect(stdout).toMatch(/puzzle-loader/);
  const heavy = /node_modules.(typescript|ts-loader)|lib.src.(grammar|mystery.(?!play))/;
  expect(stdout.split('\n').filter((path) => heavy.test(path))).toEqual([]);
});

test('a case that is spoilt on its way from the generator is neither recorded nor shipped', async () => {
  const env = preloading(`
    const generator = require(${JSON.stringify(join(ROOT, 'lib/src/mystery/generate'))});
    const { generateCase } = generator;
    generator.generateCase = (...given) => {
      const made = generateCase(...given);
      made.case.ending.culprit = (made.case.ending.culprit + 1) % 6;
      return made;
    };`);
  const root = dirname(makeGame({ 'case.mystery.ts': mystery({ code: 'COBALT' }) }));
  const before = readTree(root);
  expect((await sealwax(['build'], root, env)).stderr).toMatch(/The case fails F3/);
  expect(readTree(root)).toEqual(before);
});
