// Writes the editor's JSON Schemas into lib/schema, from the definitions that the loader checks against.
import { mkdirSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { chapterSchemaWith, nodeSchema } from '../src/compile/chapter-schema';
import { settingsSchema } from '../src/compile/settings-schema';

const puzzleFile = z
  .object({ $schema: z.string().optional() })
  .catchall(
    chapterSchemaWith(z.record(z.string(), nodeSchema)).describe('A chapter, under the code that opens it.'),
  );

/** A field that is `null` is absent, whatever its name. */
function allowNulls({ jsonSchema: object }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (object.additionalProperties !== false) return;
  object.additionalProperties = { type: 'null' };
  for (const [name, field] of Object.entries(object.properties ?? {})) {
    if (object.required?.includes(name) || typeof field === 'boolean') continue;
    object.properties![name] = { description: field.description, anyOf: [field, { type: 'null' }] };
  }
}

mkdirSync('lib/schema', { recursive: true });
for (const [name, schema] of Object.entries({ puzzle: puzzleFile, game: settingsSchema })) {
  const json = z.toJSONSchema(schema, {
    io: 'input',
    target: 'draft-7',
    unrepresentable: 'any',
    override: allowNulls,
  });
  const forEditors = { ...json, allowComments: true, allowTrailingCommas: true };
  writeFileSync(`lib/schema/${name}.schema.json`, `${JSON.stringify(forEditors, null, 2)}\n`);
}
