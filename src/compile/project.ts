import { normaliseCode } from '../seal/format';
import { Assets, assetBytes } from './assets';
import { clashes } from './codes';
import { LIMITS, describeBytes } from './limits';
import { type Look, readLook } from './look';
import { type Problem, errorAt, isError, suggest } from './problems';
import { tooManyChapters } from './puzzle-file';
import { type MissingId, type Settings, readSettings } from './settings';
import { startOf } from './source';
import type { CompiledFile, CompiledGame, GameFolders } from './types';

/** One reading of a game's `game.json`, against which its files are compiled and then joined. */
export class Project {
  readonly settings: Settings;
  readonly assets: Assets;
  readonly look: Look;
  readonly wroteId: boolean;
  /** False when the id in `settings` is a stand-in, under which nothing is worth sealing. */
  readonly hasId: boolean;
  private readonly problems: Problem[];

  /** `previous` is the reading before a change; what it knows about assets is kept. */
  constructor(
    readonly folders: GameFolders,
    missingId: MissingId,
    previous?: Project,
  ) {
    ({
      settings: this.settings,
      problems: this.problems,
      wroteId: this.wroteId,
      hasId: this.hasId,
    } = readSettings(folders, missingId, previous?.hasId ? previous.settings.id : undefined));
    const sameGame = previous && Buffer.compare(previous.settings.id, this.settings.id) === 0;
    this.assets = sameGame ? previous.assets : new Assets(folders, this.settings.id);
    this.assets.refresh();
    this.look = readLook(this.settings, this.assets, this.problems);
  }

  /** Puts the files together, and finds what is wrong between them. */
  join(files: CompiledFile[]): { game: CompiledGame; problems: Problem[] } {
    const { folders, settings } = this;
    const chapters = files.flatMap((file) => file.chapters);
    const cases = files.flatMap((file) => file.cases);
    const claims = files.flatMap((file) => [
      ...[...file.chapters, ...file.cases].flatMap(({ codes }) => codes),
      ...file.brokenCodes,
    ]);
    const problems = [...this.problems, ...files.flatMap((file) => file.problems), ...clashes(claims)];
    const refuse = (rule: string, message: string): void =>
      void problems.push(errorAt(startOf(settings.path), rule, message));

    const codes = new Set(claims.map(({ code }) => code));
    if (!problems.some(isError)) {
      if (!codes.size)
        refuse(
          'empty-game',
          'This game has no chapters. Add a .puzzle.json or .mystery.ts file to its folder.',
        );
      settings.public.forEach((written, at) => {
        if (codes.has(normaliseCode(written))) return;
        const message = `"${written}" is not the code of a chapter.${suggest(written, codes)}`;
        problems.push(errorAt(settings.locate(['public', at]), 'unknown-chapter', message));
      });
    }
    if (chapters.length > LIMITS.chapters) refuse('limit', tooManyChapters(chapters.length));
    const shippedBytes = assetBytes([...chapters, ...cases]);
    if (shippedBytes > LIMITS.allAssetBytes) {
      refuse(
        'limit',
        `The assets come to ${describeBytes(shippedBytes)}, and the limit for a game is ${describeBytes(LIMITS.allAssetBytes)}.`,
      );
    }
    const usedFiles = new Set([...this.look.usedFiles, ...files.flatMap((file) => [...file.usedFiles])]);
    return {
      game: { folders, settings, chapters, cases, usedFiles, whole: !problems.some(isError) },
      problems,
    };
  }
}
