import { join } from 'node:path';
import { InputError } from '../compile/problems';
import { settingsSchema } from '../compile/settings-schema';
import { displayPath } from '../compile/source';
import { checkKitFolder, makeKit, writeKit } from '../kit';
import { printProblems } from './print';
import { readGame } from './read-game';

/** Beyond this, the squares of a QR code on a card are too small for a phone to read. */
const LONGEST_URL = 250;

export async function kit(dir: string, flags: { assets?: string; out: string; url?: string }): Promise<void> {
  const { error } = settingsSchema.shape.url.safeParse(flags.url);
  if (error) throw new InputError('usage', `--url ${error.issues[0]!.message}.`);
  checkKitFolder(flags.out);
  const { project, game, problems } = await readGame(dir, flags.assets);
  if (!printProblems(problems)) return console.log('The game has errors, so no kit was written.');
  if (game.cases.length > 0 && !project.hasId) {
    throw new InputError(
      'no-id',
      "Cases and daily codes come from the game's id, and it has none yet. Build the game once, then make the kit.",
    );
  }
  const url = flags.url ?? game.settings.url;
  if (url && new URL(url).href.length > LONGEST_URL) {
    throw new InputError(
      'limit',
      `An address of more than ${LONGEST_URL} characters makes a QR code too fine to scan from a card. Give a shorter one with --url.`,
    );
  }
  const { pages, pictures } = makeKit(project, game, url);
  writeKit(flags.out, pages, pictures);
  console.log(
    `Wrote the kit. Open ${displayPath(join(flags.out, 'index.html'))}, and keep it from the players.`,
  );
  if (!url)
    console.log(
      'The cards have no QR codes. For those, give the game\'s address with --url, or as "url" in game.json.',
    );
}
