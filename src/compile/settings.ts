import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { applyEdits, modify } from 'jsonc-parser';
import { isInside } from './assets';
import { filesBelow, sourceFiles } from './discover';
import { type JsonObject, type Locate, isObject, readJson } from './json';
import { type Problem, errorAt, isError, warningAt } from './problems';
import { ENGLISH, type WrittenSettings, settingsSchema } from './settings-schema';
import { readShape } from './shape';
import { displayPath, startOf } from './source';
import type { GameFolders } from './types';
import { writeWhole } from './write';

export interface Settings extends Omit<WrittenSettings, 'id'> {
  /** 16 bytes from which every secret derives. It never ships. */
  id: Uint8Array;
  path: string;
  locate: Locate;
}

/** What to do about a game with no id: write one, fail, or read on with one that is thrown away. */
export type MissingId = 'write' | 'refuse' | 'pretend';

export const settingsPath = (folders: GameFolders): string => join(folders.game, 'game.json');

export const freshId = (): string => randomBytes(16).toString('hex');

/** Adds the field and leaves the rest of the file as its author laid it out. */
function withId(text: string, id: string): string {
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  return applyEdits(text, modify(text, ['id'], id, { formattingOptions, getInsertionIndex: () => 0 }));
}

const slotsIn = (text: string): string[] => text.match(/\{[\p{L}\p{N}_]+\}/gu) ?? [];

/** A translator may well translate a slot's name too. */
function unknownSlots(strings: WrittenSettings['strings'], locate: Locate): Problem[] {
  return Object.entries(strings).flatMap(([name, text = '']) => {
    const known = slotsIn(ENGLISH[name]!);
    return slotsIn(text)
      .filter((slot) => !known.includes(slot))
      .map((slot) => {
        const message = `${slot} is not a slot of "${name}", which has ${known.join(', ') || 'none'}.`;
        return warningAt(locate(['strings', name], { text: slot }), 'unknown-slot', message);
      });
  });
}

/** A folder above a game holds its chapters too, but would give them another id, under which no save opens. */
function gameFurtherDown(folders: GameFolders): Problem[] {
  const { game } = folders;
  const path = filesBelow(game).find((each) => basename(each) === 'game.json');
  if (!path || !sourceFiles(folders).every((source) => isInside(dirname(path), source))) return [];
  const message = `The game's folder seems to be "${displayPath(dirname(path))}", and "${displayPath(game)}" was named. Name that folder, or move this file up.`;
  return [errorAt(startOf(path), 'game-folder', message)];
}

/**
 * Reads `game.json`. A field with an error gets its default, so that the chapters can still be checked.
 * `knownId` is the id of an earlier reading, which stands while an editor has the file half written.
 */
export function readSettings(
  folders: GameFolders,
  missingId: MissingId,
  knownId?: Uint8Array,
): { settings: Settings; problems: Problem[]; wroteId: boolean; hasId: boolean } {
  const path = settingsPath(folders);
  const exists = existsSync(path);
  const problems = exists ? [] : gameFurtherDown(folders);
  const document = exists ? readJson(path, problems) : undefined;
  const locate: Locate = document?.locate ?? (() => startOf(path));
  const value = document ? document.value : {};
  const usable: JsonObject = isObject(value) ? { ...value } : {};
  const written =
    readShape(settingsSchema, value, 'game.json', (at, rule, message, { focus, severity = 'error' } = {}) => {
      problems.push({ severity, rule, ...locate(at, focus), message });
      if (severity === 'error' || at.length === 1) delete usable[at[0]!];
    }) ?? settingsSchema.parse(usable);
  problems.push(...unknownSlots(written.strings, locate));

  const found = written.id ?? (knownId && Buffer.from(knownId).toString('hex'));
  const id = found ?? freshId();
  let wroteId = false;
  if (!found && !problems.some(isError) && missingId !== 'pretend' && sourceFiles(folders).length) {
    const refuse = (why: string): void =>
      void problems.push(
        errorAt(
          locate([]),
          'no-id',
          `The game has no id, and ${why}. Add "id": "${id}" to this file, and keep it.`,
        ),
      );
    if (missingId === 'refuse') refuse('--frozen forbids writing one');
    else {
      try {
        writeWhole(path, withId(document?.source.text ?? '{}\n', id));
        wroteId = true;
      } catch (error) {
        refuse(`writing one failed (${(error as NodeJS.ErrnoException).code})`);
      }
    }
  }
  return {
    settings: { ...written, id: Buffer.from(id, 'hex'), path, locate },
    problems,
    wroteId,
    hasId: !!found || wroteId,
  };
}
