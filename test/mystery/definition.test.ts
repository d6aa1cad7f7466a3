import { execFileSync } from 'node:child_process';
import { readShape } from '../../src/compile/shape';
import { definitionSchema } from '../../src/mystery';
import { validateSetting } from '../../src/mystery/validate-setting';
import { plainSetting } from './helpers';

function problems(definition) {
  const found = [];
  readShape(definitionSchema, definition, 'The definition', (path, _, message) =>
    found.push(`${path.join('.')}: ${message}`),
  );
  return found;
}

test('a full definition is accepted', () => {
  const definition = {
    code: 'COBALT',
    aliases: ['COBOLT'],
    seed: 'x',
    releaseAt: '2027-03-14T19:00+01:00',
    budget: { suspects: 12, rooms: 16, depth: 11 },
    setting: plainSetting(),
    prose: { place: 'Home' },
    cast: ['Ann', { name: 'Bo', voice: 'v1', look: { hair: 'bun' } }],
    closingText: 'Well done.',
    globalFlag: 'constructor',
    completesGame: true,
  };
  expect(problems(definition)).toEqual([]);
});

test.each([
  [{ budget: { suspects: 1e9 } }, 'budget.suspects: "suspects" should be a whole number from 5 to 12.'],
  [{ budget: { rooms: 6.5 } }, 'budget.rooms: "rooms" should be a whole number from 5 to 16.'],
  [{ budget: { depth: 6 } }, 'budget.depth: "depth" should be at most 5 with 6 suspects.'],
  [{ budget: { rooms: 5, doors: 2 } }, 'budget.doors: "doors" should be at most 1 with 5 rooms.'],
  [{ budget: { herings: 1 } }, 'Did you mean "herrings"?'],
  [{ setting: 'manner' }, 'Did you mean "manor"?'],
  [{ setting: { ...plainSetting(), papers: [] } }, 'setting.papers: "papers" should have at least 8 items.'],
  [
    { prose: { openings: ['Hello, {who}.'] } },
    'prose.openings.0: Item 1 of "openings" has {who}, which is not one',
  ],
  [{ prose: { openings: ['Exactly so.'] } }, 'prose.openings.0: Item 1 of "openings" uses "exactly"'],
  [{ cast: ['Ann', { name: 'Bo', pronouns: 'it' }] }, 'cast.1.pronouns: "pronouns" should be "he"'],
  [{ cast: [{ name: 'Bo', voice: 'loud' }] }, 'cast.0.voice: "voice" should be one of'],
  [{ cast: ['Priya Ramachandran', 'Priya Balasubramanian'] }, 'cast.1: Item 2 of "cast" would be "Priya"'],
  [{ cast: 'ABCDEFGHIJKLM'.split('') }, 'cast: "cast" should have at most 12'],
  [{ cast: ['Ann'], victim: 'Ann' }, 'victim: "victim" would be "Ann"'],
  [{ rooms: ['Hall', 'Hall'] }, 'rooms.1: Item 2 of "rooms" repeats "Hall"'],
  [{ rules: [{ name: 'bare' }] }, 'rules.0: Item 1 of "rules" should be made with mysteryRule'],
])('%j is refused at its field', (definition, message) => {
  expect(problems(definition)).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['errands.0.makes', /not one of the means/, (s) => (s.errands[0].makes = 'nothing')],
  ['errands.1.mark', /repeats/, (s) => (s.errands[1].mark = s.errands[0].mark)],
  [
    'errands.0.needs.m1',
    /shares the word/,
    (s) => (s.errands[0].needs.m1 = `Use ${s.errands[1].object.the}.`),
  ],
  ['errands.0.order', /kept for clues/, (s) => (s.errands[0].order = `Mind the ${s.errands[1].mark}.`)],
  ['papers.0', /kept for clues/, (s) => (s.papers[0] = 'Under a hat:')],
  ['tells.mark.0', /kept for clues/, (s) => (s.tells.mark[0] = 'Next to the lamp:')],
  ['secrets.0.proof', /not a key/, (s) => (s.secrets[0].proof.a = 'a locker key')],
  ['secrets.0.motive', /\{who.thier\}/, (s) => (s.secrets[0].motive = 'For {who.thier} sake.')],
  ['secrets.0.evasion', /at most 50/, (s) => (s.secrets[0].evasion = 'No. '.repeat(20))],
])('a setting with a mistake at %s is told so', (where, message, spoil) => {
  const setting = plainSetting();
  spoil(setting);
  const issue = validateSetting(setting).find(({ path }) => path.join('.') === where);
  expect(issue?.message).toMatch(message);
});

test('the package’s entry loads no library, generator or setting', () => {
  const script = `const before = new Set(Object.keys(require.cache)); require('./src');
    console.log(Object.keys(require.cache).filter((file) => !before.has(file) && /zod|pure-rand|settings|generate/.test(file)))`;
  expect(execFileSync(process.execPath, ['--import', 'tsx', '-e', script], { encoding: 'utf8' }).trim()).toBe(
    '[]',
  );
});
