// The curator's report: one HTML file with no script, which fetches nothing.
import { plural } from '../../compile/problems';
import { DIFFICULTIES } from '../../mystery/budget';
import { weekdayOf } from '../../mystery/play/series';
import { escapeHtml } from '../../page/escape';
import type { CaseEntry } from '../entry';
import { drawMap, drawPlan } from './drawings';
import { type Row, WEEKDAYS } from './rows';
import { STYLE } from './style';
import { type Variety, describeVariety } from './variety';

export interface Report {
  title: string;
  /** The definition's path, as the curator would type it. */
  file: string;
  entries: CaseEntry[];
  rows: Row[];
  variety: Variety;
}

/** From 0 for the gentlest case in the report to 1 for the hardest. */
type Heat = (entry: CaseEntry) => number;

const colourOf = (heat: number): string =>
  `hsl(${Math.round(46 - 50 * heat)} ${Math.round(80 - 16 * heat)}% ${Math.round(86 - 58 * heat)}%)`;

/** Where white text starts to read better than black. */
const DARK = 0.66;

const dateFormat = (options: Intl.DateTimeFormatOptions) => {
  const format = new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' });
  return (date: string): string => format.format(Date.parse(date));
};
const monthOf = dateFormat({ month: 'long', year: 'numeric' });
const longDate = dateFormat({ dateStyle: 'long' });

const anchorOf = ({ date }: CaseEntry, at: number): string => date ?? `case-${at + 1}`;
const labelOf = ({ date, seed }: CaseEntry): string =>
  date ? `${WEEKDAYS[weekdayOf(date)]} ${longDate(date)}` : `Seed “${escapeHtml(seed)}”`;

function cell(entry: CaseEntry, at: number, heat: number): string {
  const { date, measures } = entry;
  const place = date ? `;grid-column:${weekdayOf(date) + 1}` : '';
  const about = `${labelOf(entry)}: ${DIFFICULTIES[measures.tier - 1]}, D ${measures.difficulty.toFixed(1)}`;
  return (
    `<a class="day${heat > DARK ? ' dark' : ''}" href="#${anchorOf(entry, at)}" title="${about}" style="background:${colourOf(heat)}${place}">` +
    `${date ? Number(date.slice(8)) : at + 1}<small aria-hidden="true">${'•'.repeat(measures.tier)}</small></a>`
  );
}

function calendar(entries: CaseEntry[], heatOf: Heat): string {
  const cells = entries.map((entry, at) => cell(entry, at, heatOf(entry)));
  if (!entries[0]!.date) return `<div class="variations">${cells.join('')}</div>`;
  const months = new Map<string, string>();
  entries.forEach(({ date }, at) =>
    months.set(date!.slice(0, 7), (months.get(date!.slice(0, 7)) ?? '') + cells[at]),
  );
  const heads = WEEKDAYS.map((name) => `<abbr title="${name}">${name[0]}</abbr>`).join('');
  const drawn = [...months].map(
    ([month, days]) => `<div class="month"><h3>${monthOf(month)}</h3>${heads}${days}</div>`,
  );
  return `<div class="months">${drawn.join('\n')}</div>`;
}

const STATUSES = { new: 'not recorded yet', recorded: 'recorded', frozen: 'frozen' };

function card(entry: CaseEntry, row: Row, at: number, heat: number): string {
  const mystery = entry.read();
  const { measures: m, status } = entry;
  const figures = {
    D: m.difficulty.toFixed(1),
    Suspects: m.suspects,
    Rooms: m.rooms,
    Depth: m.depth,
    Clues: m.clues,
    Steps: m.steps,
    Herrings: m.herrings,
    Plan: `${m.planWidth} × ${m.planHeight}`,
  };
  const tags = [
    `${DIFFICULTIES[m.tier - 1]}, tier ${m.tier}`,
    STATUSES[status],
    ...(row.fair ? [] : ['fails a fairness check']),
  ];
  const { name, role, secret } = mystery.suspects[mystery.ending.culprit]!;
  const spoilers = [
    `<b>${escapeHtml(name)}</b>${escapeHtml(`, ${role}: ${mystery.secrets[secret]!.epithet}.`)}`,
    escapeHtml(mystery.ending.epilogue[0] ?? ''),
    ...(row.code ? [`Code: <code>${row.code}</code>`] : []),
  ];
  return `<article id="${anchorOf(entry, at)}" style="--heat:${colourOf(heat)}"><div>
<p class="over">${labelOf(entry)}</p><h3>${escapeHtml(mystery.title)}</h3><p class="aside">${escapeHtml(mystery.place)}</p>
${tags.map((tag) => `<span class="tag">${tag}</span>`).join('')}
<dl>${Object.entries(figures)
    .map(([label, value]) => `<div><dt>${label}</dt><dd>${value}</dd></div>`)
    .join('')}</dl>
<details><summary>Show the culprit</summary>${spoilers.map((line) => `<p>${line}</p>`).join('')}</details></div>
<figure><figcaption>Map</figcaption>${drawMap(mystery)}</figure>
<figure><figcaption>Plan</figcaption>${drawPlan(mystery)}</figure></article>`;
}

export function renderReport({ title, file, entries, rows, variety }: Report): string {
  const { least, most } = variety.difficulty;
  const heatOf: Heat = ({ measures }) =>
    most > least ? (measures.difficulty - least) / (most - least) : 0.5;
  const [from, to] = [entries[0]!.date, entries.at(-1)!.date];
  const span = from
    ? `${plural(entries.length, 'day')}, from ${longDate(from)} to ${longDate(to!)}`
    : plural(entries.length, 'case');
  const advice = from
    ? `To turn a day down, add its date to <code>daily.veto</code>. To resize it, give it a budget in <code>daily.budgets</code>. No other day changes, and a frozen day stays as it is.`
    : `To use another of these, copy its seed into the definition. <code>--seeds 20</code> shows twenty.`;
  const overview = `<div class="figures">${describeVariety(variety, Boolean(from))
    .map(([figure, caption]) => `<p><b>${figure}</b> ${caption}</p>`)
    .join('')}</div>
<h2>Difficulty</h2>
<p class="aside">Darker is a higher D, and the dots count the solver’s tier. Neither has been calibrated on people.</p>
<p class="scale">${least.toFixed(1)}<i style="background:linear-gradient(90deg,${[0, 0.25, 0.5, 0.75, 1].map(colourOf)})"></i>${most.toFixed(1)}</p>
${calendar(entries, heatOf)}`;
  return `<!doctype html>
<html lang="en-GB"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none';style-src 'unsafe-inline'"><meta name="robots" content="noindex">
<title>${escapeHtml(title)}: cases</title><style>${STYLE}</style></head><body><main>
<p class="over">The curator’s report · not for players</p>
<h1>${escapeHtml(title)}</h1>
<p class="aside">${span}, as made by <code>${escapeHtml(file)}</code>.</p>
${entries.length > 1 ? overview : ''}
<h2>${entries.length > 1 ? 'The cases' : 'The case'}</h2>
<p class="aside">${advice} On a map, the body lies in the red room and a heavy outline marks a locked one. In a plan, each errand’s object passes down to the next.</p>
${entries.map((entry, at) => card(entry, rows[at]!, at, heatOf(entry))).join('\n')}
</main></body></html>
`;
}
