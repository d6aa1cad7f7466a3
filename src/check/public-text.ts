// Finds codes in what anyone can read.
import { plainText } from '../compile/html';
import type { Locate, Path } from '../compile/json';
import { type Problem, warningAt } from '../compile/problems';
import type { CompiledChapter, CompiledGame } from '../compile/types';
import { linksOf } from '../story/interpreter';
import { isPublic, looksEnglish, secretCodes } from './guessing';
import { textsOf } from './texts';

interface PublicText {
  text: string;
  /** A title is so short that a guesser tries every word of it. */
  isTitle?: boolean;
  locate: Locate;
  path: Path;
  where?: Pick<Problem, 'chapter' | 'node'>;
}

const ANNOUNCED = /\b(code|codeword|password|enter|type)(\s+(is|in|word))?\W{1,4}$|["“‘'«]$/i;

function settingsTexts({ settings }: CompiledGame): PublicText[] {
  const { title, introduction, description, coverAlt, url, strings, locate } = settings;
  const entry = (text: string | undefined, ...path: Path): PublicText[] =>
    text ? [{ text, path, locate, isTitle: path[0] === 'title' }] : [];
  return [
    ...entry(title, 'title'),
    ...entry(description, 'description'),
    ...entry(coverAlt, 'coverAlt'),
    ...entry(url, 'url'),
    ...introduction.flatMap((paragraph, at) => entry(paragraph, 'introduction', at)),
    ...Object.entries(strings).flatMap(([name, text]) => entry(text, 'strings', name)),
  ];
}

/** A prologue may well give the first code as a reward, so what lies behind a puzzle or a hint is left out. */
function chapterTexts({ code, title, content: { start, nodes }, locate }: CompiledChapter): PublicText[] {
  const open = new Set([start]);
  for (const at of open) {
    if (!('responses' in nodes[at]! || 'actions' in nodes[at]!))
      for (const next of linksOf(nodes[at]!)) open.add(next);
  }
  const shown = [...open].flatMap((at) => {
    const { id } = nodes[at]!;
    return textsOf(nodes[at]!)
      .filter(({ path }) => path[0] !== 'hints' && path.at(-1) !== 'message')
      .map(({ html, path }) => ({
        text: plainText(html),
        locate,
        path: ['nodes', id, ...path],
        where: { chapter: code, node: id },
      }));
  });
  return [{ text: title ?? '', isTitle: true, locate, path: ['title'], where: { chapter: code } }, ...shown];
}

export function codesInPublic(game: CompiledGame): Problem[] {
  const codes = new Set(secretCodes(game));
  const open = game.chapters.filter((chapter) => isPublic(game, chapter));
  return [...settingsTexts(game), ...open.flatMap(chapterTexts)].flatMap(
    ({ text, isTitle, locate, path, where }) => {
      const found = new Map<string, string>();
      for (const { 0: word, index } of text.matchAll(/[\p{Script=Latin}\p{M}]+/gu)) {
        const code = word.toUpperCase();
        if (!codes.has(code)) continue;
        // "A letter has come" gives away nothing, though LETTER is a code. Capitals, or a word like "code", do.
        const standsOut =
          isTitle ||
          word === code ||
          !looksEnglish(code) ||
          ANNOUNCED.test(text.slice(Math.max(0, index - 20), index));
        if (standsOut) found.set(code, word);
      }
      return [...found].map(([code, word]) => {
        const message = `The code ${code} can be read here by anyone. Change the code or the text, or list it under "public" if its chapter is meant to be open.`;
        return { ...warningAt(locate(path, { text: word }), 'public-code', message), ...where };
      });
    },
  );
}
