import { quote } from '../check/plays';
import { type Errand, type Walkthrough, type WalkthroughStep, walkthrough } from '../check/walkthrough';
import { plainText } from '../compile/html';
import type { CompiledChapter } from '../compile/types';
import type { Action, InputNode, StoryNode } from '../story/types';
import { describeCheck, readingOrder, sections, typed } from './answers';
import { caseSolution, seriesSolutions } from './case-solutions';
import { type Contents, inPlayOrder } from './contents';
import { type Content, type Markup, code, markup } from './markup';
import type { Page } from './page';

/** How much of a passage is quoted to say where a player is. */
const QUOTED_LENGTH = 150;

function excerpt(html: string): Markup {
  const text = quote(plainText(html), QUOTED_LENGTH).slice(1, -1);
  return markup`<bdi>${/^["“]/.test(text) ? text : `“${text}”`}</bdi>`;
}

function instruction({ node, index, text }: WalkthroughStep): Markup {
  if (node.type === 'option-input') {
    const { label } = node.options[index]!;
    return markup`Choose ${plainText(label) ? excerpt(label) : `option ${index + 1}`}.`;
  }
  if (node.type === 'text-input') {
    return markup`Type ${text === undefined ? describeCheck(node.responses[index]!.check) : typed(text)}.`;
  }
  const { label } = node.actions[index]!;
  return markup`Click ${label && markup`<bdi>${label}</bdi> `}at pin ${index + 1}.`;
}

function errand({ flag, value, code: where, steps }: Errand): Markup {
  const how = steps?.length ? markup` There: ${steps.map((step) => markup`${instruction(step)} `)}` : '';
  const go = where ? markup`${steps ? 'Open' : 'Solve'} ${code(where)}` : 'Play elsewhere';
  return markup`<li>${go} to ${value ? 'set' : 'clear'} the global flag <i>${flag}</i>, and come back.${how}</li>`;
}

const textOf = (node: StoryNode): string =>
  ('content' in node ? node.content : 'prompt' in node && node.prompt) || '';

/** An ending often holds the next code, in its words or in a picture, so it is given whole. */
function outcome({ pictures }: Contents, { goal, last, steps, chapter }: Walkthrough): Markup {
  const lead = steps.length ? '' : 'It needs no answer. ';
  const says = {
    completion: 'That solves the game',
    ending: 'It ends',
    furthest: 'It has no ending, and goes furthest',
  }[goal];
  const passage =
    textOf(last) && markup`<div class="puzzle ending">${pictures.passage(textOf(last), chapter)}</div>`;
  return markup`<p class="aside outcome">${lead}${says} at node <i>${last.id}</i>${passage ? ':' : '.'}</p>${passage}`;
}

function otherEndings({ otherEndings: endings }: Walkthrough): Content {
  const items = endings.map(({ last, step }) => {
    const way =
      step && markup`<span class="aside">From node <i>${step.node.id}</i>:</span> ${instruction(step)} `;
    return markup`<li>${way}<span class="aside">It ends at node <i>${last.id}</i>${plainText(textOf(last)) ? markup`: ${excerpt(textOf(last))}` : '.'}</span></li>`;
  });
  return items.length > 0 && markup`<h3>Other endings</h3><ul>${items}</ul>`;
}

/** What an input takes, including what only draws a reply, since a reply can be the prize. */
function answersOf({ pictures }: Contents, chapter: CompiledChapter, node: InputNode): Content {
  const result = (action: Action): Content =>
    action.type === 'goto'
      ? markup`leads to node <i>${chapter.content.nodes[action.goto]!.id}</i>.`
      : markup`draws the reply ${excerpt(action.message)}`;
  if (node.type === 'option-input') return undefined;
  if (node.type === 'text-input') {
    const answers = node.responses.map(
      ({ check, action }) => markup`<p>Typing ${describeCheck(check)} ${result(action)}</p>`,
    );
    return answers.length ? answers : markup`<p>It is a decoy, and takes no answer.</p>`;
  }
  const all = [...node.actions.keys()];
  const leading = all.filter((index) => node.actions[index]!.action.type === 'goto');
  const shown = leading.length ? leading : all;
  return [
    pictures.pinned(node, shown, chapter),
    shown.map((index) => markup`<p>Pin ${index + 1} ${result(node.actions[index]!.action)}</p>`),
  ];
}

/** Every input that has an answer to give away, or hints, whether or not the walkthrough passes it. */
function puzzles(contents: Contents, chapter: CompiledChapter): Markup[] {
  const isPuzzle = (node: StoryNode): node is InputNode =>
    node.type === 'text-input' ||
    node.type === 'click-image-input' ||
    (node.type === 'option-input' && !!node.hints?.length);
  const inputs = readingOrder(chapter)
    .map((at) => chapter.content.nodes[at]!)
    .filter(isPuzzle);
  return inputs.map((node) => {
    const hints =
      node.hints?.map((hint) => markup`<li>${contents.pictures.passage(hint, chapter)}</li>`) ?? [];
    const prompt =
      'prompt' in node && node.prompt && plainText(node.prompt) && markup` ${excerpt(node.prompt)}`;
    return markup`<div class="puzzle"><p><span class="aside">Node <i>${node.id}</i></span>${prompt}</p>${answersOf(contents, chapter, node)}${hints.length > 0 && markup`<p class="label">Hints</p><ol>${hints}</ol>`}</div>`;
  });
}

function chapterBody(contents: Contents, play: Walkthrough): Markup {
  const { steps, errands, chapter } = play;
  const errandsBefore = (index: number): Markup[] =>
    errands.filter(({ before }) => before === index).map(errand);
  const items = steps.length
    ? steps.map((step, index) => [errandsBefore(index), markup`<li>${instruction(step)}</li>`])
    : errandsBefore(0);
  const asked = puzzles(contents, chapter);
  return markup`${items.length > 0 && markup`<ol class="steps">${items}</ol>`}
${outcome(contents, play)}${otherEndings(play)}
${asked.length > 0 && markup`<h3>Answers and hints</h3>${asked}`}`;
}

export function walkthroughPage(contents: Contents): Page {
  const chapters = walkthrough(contents.game).map((play) => ({
    ...play.chapter,
    body: chapterBody(contents, play),
  }));
  const cases = contents.cases.map(({ title, entry }) => ({
    code: entry.code,
    title,
    body: caseSolution(entry.read()),
  }));
  return {
    file: 'walkthrough.html',
    title: 'Walkthrough',
    about: 'A way through each chapter, found by the checker, with every answer and hint.',
    body: [sections(inPlayOrder(contents, [...chapters, ...cases])), contents.series.map(seriesSolutions)],
  };
}
