import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import Ajv from 'ajv';
import { parse } from 'jsonc-parser';
import { chapter, say, sealwax, tempFolder } from '../support/game';

const readJson = (path: string) => parse(readFileSync(path, 'utf8'));

test('init wires each file to a schema that accepts it, describes its fields and refuses mistakes', async () => {
  const dir = join(tempFolder(), 'game');
  await sealwax(['init', dir]);
  const [story, settings] = ['story.puzzle.json', 'game.json'].map((name) => {
    const file = readJson(join(dir, name));
    const schema = readJson(resolve(dir, file.$schema));
    const accepts = new Ajv({ strict: false, validateFormats: false }).compile(schema);
    expect(accepts(file)).toBe(true);
    return { accepts, text: JSON.stringify(schema) };
  });
  expect(story.text).toContain('Without it the path ends here.');
  expect(
    story.accepts({ LISTEN: chapter({ 1: { ...say('x'), goto: null, other: null } }, { startNode: 1 }) }),
  ).toBe(true);
  expect(story.accepts({ LISTEN: chapter({ a: { ...say('x'), gotoo: 'a' } }) })).toBe(false);
  expect(story.accepts({ LISTEN: chapter({ a: { type: 'goto' } }) })).toBe(false);
  expect(settings.accepts({ theme: 'neon' })).toBe(false);
  expect(settings.accepts({ colours: { wax: '#8A1C24' }, id: 'ABCDEF0123456789ABCDEF0123456789' })).toBe(
    true,
  );
});
