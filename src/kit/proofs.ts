// Every word that a player can read.
import { textsOf } from '../check/texts';
import type { Path } from '../compile/json';
import type { CompiledChapter } from '../compile/types';
import { type Case, capitalised, plainText } from '../mystery/play';
import type { StoryNode } from '../story/types';
import { type Section, describeCheck, readingOrder, sections } from './answers';
import { type Contents, byMonth, inPlayOrder, writeDate } from './contents';
import { type Content, type Markup, markup } from './markup';
import type { Page } from './page';

const row = (id: string, body: Content): Markup =>
  markup`<div class="node"><div class="id">${id}</div><div>${body}</div></div>\n`;

function plainRow(id: string, texts: (string | undefined)[]): Content {
  const paragraphs = texts.filter(Boolean).map((text) => markup`<p dir="auto">${text}</p>`);
  return paragraphs.length > 0 && row(id, paragraphs);
}

function labelOf(node: StoryNode, [field, at]: Path): Content {
  if (field === 'hints') return markup`<span class="label">Hint ${Number(at) + 1}</span>`;
  if (field === 'fallthroughResponse') return markup`<span class="label">Reply to anything else</span>`;
  if (field === 'responses' && 'responses' in node) {
    return markup`<p class="aside">Reply to ${describeCheck(node.responses[Number(at)]!.check)}</p>`;
  }
  if (field !== 'clickActions' || !('actions' in node)) return undefined;
  return markup`<span class="label">Reply at pin ${node.actions.findIndex(({ colour }) => colour === at) + 1}</span>`;
}

function nodeProof({ pictures }: Contents, chapter: CompiledChapter, node: StoryNode): Content {
  const texts = textsOf(node);
  const show = (wanted: (field: Path[number]) => boolean): Content[] =>
    texts
      .filter(({ path }) => wanted(path[0]!))
      .map(({ html, path }) => [labelOf(node, path), pictures.passage(html, chapter)]);
  const leadsTo = (index: number): Markup =>
    markup`<span class="aside">→ ${chapter.content.nodes[index]!.id}</span>`;
  let ways: Content;
  if (node.type === 'option-input' && node.options.length) {
    ways = markup`<ol class="options">${node.options.map(({ label, goto }) => markup`<li>${pictures.passage(label, chapter)} ${leadsTo(goto)}</li>`)}</ol>`;
  } else if (node.type === 'text-input') {
    ways = node.responses.map(
      ({ check, action }) =>
        action.type === 'goto' &&
        markup`<p class="aside">Takes ${describeCheck(check)} ${leadsTo(action.goto)}</p>`,
    );
  } else if (node.type === 'click-image-input') {
    const pins = node.actions.map(
      ({ label, action }, at) =>
        (label || action.type === 'goto') &&
        markup`<p><span class="aside">Pin ${at + 1}</span> <bdi>${label}</bdi> ${action.type === 'goto' && leadsTo(action.goto)}</p>`,
    );
    ways = [pictures.pinned(node, [...node.actions.keys()], chapter), pins];
  }
  const isOpening = (field: Path[number]): boolean => field === 'content' || field === 'prompt';
  return (
    (texts.length > 0 || ways) &&
    row(node.id, [show(isOpening), ways, show((field) => !isOpening(field) && field !== 'options')])
  );
}

function caseProof(mystery: Case): Content {
  const { suspects, victim, ending } = mystery;
  return [
    plainRow('opening', [
      mystery.place,
      ...mystery.opening,
      `${victim.name}, ${victim.role}`,
      mystery.seating,
    ]),
    suspects.map((each) =>
      plainRow(each.short, [
        `${each.name}, ${each.role}`,
        each.greeting,
        each.brushOff,
        each.confrontation,
        each.evasion,
        each.admission,
        each.confession,
      ]),
    ),
    plainRow('traits', [
      ...mystery.traits.map(({ label, has }) => `${label}: ${has}`),
      ...mystery.categories.map(({ label, about }) => `${label}: ${about}`),
    ]),
    plainRow(
      'ledger',
      mystery.secrets.map(({ epithet, ledger }) => `${capitalised(epithet)}: ${ledger}`),
    ),
    mystery.rooms.map(({ name, description }) => plainRow(name, [description])),
    mystery.finds.map(({ kind, name, text, sentence, explanation }) =>
      plainRow(kind, [
        [name && `${capitalised(name)}:`, text, sentence && plainText(sentence)].filter(Boolean).join(' '),
        explanation,
      ]),
    ),
    mystery.notes.map(({ order, needs, object, purpose, mark }, at) =>
      plainRow(suspects[at] ? `note to ${suspects[at].short}` : 'the murder', [
        order,
        ...needs.map(({ text }) => text),
        [object, purpose, mark].filter(Boolean).join(' · '),
      ]),
    ),
    plainRow('ending', [
      ...ending.errands,
      ending.unmasked,
      ...ending.epilogue,
      ending.closing,
      ending.escape,
      mystery.closingText,
    ]),
  ];
}

function codeScreen({ project: { settings, look }, pictures }: Contents): Markup {
  const cover =
    look.cover &&
    row(
      'cover',
      markup`<div class="pinned"><img src="${pictures.addressOf(look.cover)}" alt="${settings.coverAlt}"></div>`,
    );
  return markup`<h2>What anyone can read</h2>${cover}${[
    ...(['title', 'introduction', 'description', 'coverAlt'] as const).map((field) =>
      plainRow(field, [settings[field]].flat()),
    ),
    ...Object.entries(settings.strings).map(([name, text]) => plainRow(name, [text])),
  ]}`;
}

/** The main copy, and then one for each month of a series, since a year of cases is the length of several novels. */
export function proofPages(contents: Contents): [Page, ...Page[]] {
  const months = contents.series.flatMap(({ title, days }, at) =>
    byMonth(days).map(({ month, name, days: inMonth }): Page => ({
      file: `proofs-${month}${at ? `-${at + 1}` : ''}.html`,
      title: `${title}, ${name}`,
      about: 'The proofreading copy of one month’s cases.',
      body: inMonth.map((day) => {
        const mystery = day.read();
        return markup`<section><h2>${writeDate(day.date, { day: 'numeric', month: 'long' })}: ${mystery.title}</h2>${caseProof(mystery)}</section>`;
      }),
    })),
  );
  const listed: Section[] = [
    ...contents.game.chapters.map((chapter) => ({
      ...chapter,
      body: readingOrder(chapter).map((at) => nodeProof(contents, chapter, chapter.content.nodes[at]!)),
    })),
    ...contents.cases.map(({ title, entry }) => ({ code: entry.code, title, body: caseProof(entry.read()) })),
  ];
  const monthLinks = months.map(({ file, title }) => markup`<li><a href="${file}">${title}</a></li>`);
  const main: Page = {
    file: 'proofs.html',
    title: 'Proofreading copy',
    about: 'All the text and pictures, in reading order, each beside the id of its node.',
    body: [
      sections(inPlayOrder(contents, listed)),
      codeScreen(contents),
      months.length > 0 && markup`<h2>Daily cases</h2><ul class="contents">${monthLinks}</ul>`,
    ],
  };
  return [main, ...months];
}
