import { type Errand, type Walkthrough, type WalkthroughStep, walkthrough } from '../check';
import { quote } from '../check/plays';
import { plainText } from '../compile/html';
import type { CompiledChapter } from '../compile/types';
import type { InputNode, StoryNode } from '../story/types';
import { describeCheck, readingOrder, sections, typed } from './answers';
import { caseSolution, seriesSolutions } from './case-solutions';
import type { Contents } from './contents';
import { type Content, type Markup, code, markup } from './markup';
import type { Page } from './page';

/** How much of a passage is quoted to say where a player is. */
const QUOTED_LENGTH = 150;

const excerpt = (html: string): Markup =>
  markup`<bdi>“${quote(plainText(html), QUOTED_LENGTH).slice(1, -1)}”</bdi>`;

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

function outcome({ goal, last }: Walkthrough): Markup {
  if (goal === 'completion') return markup`The game is solved.`;
  const text = ('content' in last && last.content) || ('prompt' in last && last.prompt) || '';
  const place = plainText(text) ? excerpt(text) : markup`the node <i>${last.id}</i>`;
  return markup`${goal === 'ending' ? 'It ends at' : 'It has no ending, and goes as far as'} ${place}`;
}

/** Every input that has an answer to give away, or hints, whether or not the walkthrough passes it. */
function puzzles({ pictures }: Contents, chapter: CompiledChapter): Markup[] {
  const isPuzzle = (node: StoryNode): node is InputNode =>
    node.type === 'text-input' ||
    node.type === 'click-image-input' ||
    (node.type === 'option-input' && !!node.hints?.length);
  const inputs = readingOrder(chapter)
    .map((at) => chapter.content.nodes[at]!)
    .filter(isPuzzle);
  return inputs.map((node) => {
    const facts: Content[] = [];
    if (node.type === 'text-input') {
      const answers = node.responses
        .filter(({ action }) => action.type === 'goto')
        .map(({ check }) => describeCheck(check));
      facts.push(
        answers.length
          ? markup`<p>Takes ${answers.map((answer, at) => [at > 0 && ' or ', answer])}</p>`
          : markup`<p>No answer leads on from here.</p>`,
      );
    } else if (node.type === 'click-image-input') {
      const leading = node.actions.flatMap(({ action }, index) => (action.type === 'goto' ? index : []));
      facts.push(
        leading.length
          ? pictures.pinned(node, leading, chapter)
          : markup`<p>No click leads on from here.</p>`,
      );
    }
    const hints = node.hints?.map((hint) => markup`<li>${pictures.passage(hint, chapter)}</li>`) ?? [];
    const prompt =
      'prompt' in node && node.prompt && plainText(node.prompt) && markup` ${excerpt(node.prompt)}`;
    return markup`<div class="puzzle"><p><span class="aside">${node.id}</span>${prompt}</p>${facts}${hints.length > 0 && markup`<p class="label">Hints</p><ol>${hints}</ol>`}</div>`;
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
<p class="aside">${!steps.length && 'It needs no answer. '}${outcome(play)}</p>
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
    body: [sections([...chapters, ...cases]), contents.series.map(seriesSolutions)],
  };
}
