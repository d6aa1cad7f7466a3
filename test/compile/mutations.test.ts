import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { readGame } from '../../src/cli/read-game';
import { linksOf } from '../../src/story/interpreter';
import { ROOT, makeGame, readTree, writeFiles } from '../support/game';

const PIECES = [
  '',
  '"',
  '\\',
  '{',
  '}',
  '[',
  ']',
  ',',
  ':',
  'null',
  '0',
  '-1',
  '1e999',
  'true',
  '[]',
  '{}',
  '""',
  '"__proto__"',
  '"constructor"',
  '"choose"',
  '"goto"',
  '"<script>"',
  '/*',
  '\n',
  '\0',
  '\ud800',
];

const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...PIECES)), { minLength: 1, maxLength: 3 });

/** Swaps whole tokens, so that most results get past the parser and into the compiler. */
function mutate(text: string, changes: [number, string][]) {
  const tokens = text.replace(/^\s*\/\/.*$/gm, '').match(/"(?:\\.|[^"\\])*"|[\w.]+|\S/g)!;
  const values = tokens.flatMap((token, at) => (token.length > 1 ? [at] : []));
  for (const [at, piece] of changes) tokens[at % 5 ? values[at % values.length] : at % tokens.length] = piece;
  return tokens.join(' ');
}

test.each(['story.puzzle.json', 'game.json'])(
  'a damaged %s gives a sound game or a located error',
  async (name) => {
    const original = readFileSync(join(ROOT, 'starter', name), 'utf8');
    const dir = writeFiles(makeGame({}), readTree(join(ROOT, 'starter')));
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(edits, async (changes) => {
        const { problems, game } = await readGame(writeFiles(dir, { [name]: mutate(original, changes) }));
        for (const problem of problems) {
          expect(problem).toMatchObject({
            line: expect.any(Number),
            message: expect.stringMatching(/[.?]$/),
          });
          expect(problem.message).not.toMatch(/undefined|Invalid input|\[object/);
        }
        for (const { content } of game.chapters) {
          for (const index of [content.start, ...content.nodes.flatMap(linksOf)])
            expect(content.nodes[index]).toBeDefined();
          expect(JSON.stringify(content.nodes)).not.toMatch(/<script|sealed-asset:undefined/);
        }
        outcomes.add(game.whole);
      }),
      { seed: 7, numRuns: 600 },
    );
    expect(outcomes).toEqual(new Set([true, false]));
  },
);
