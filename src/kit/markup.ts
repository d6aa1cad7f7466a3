import { escapeHtml } from '../page/escape';

/** HTML that may go into a page as it is. Anything else is escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(render).join('');
  return content === undefined || content === false ? '' : escapeHtml(String(content));
}

/** A template whose values stay text, unless they are markup from another. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, at) => part + render(values[at])).join(''));
}

export function table(headings: string[], rows: Content[][], kind = ''): Markup {
  return markup`<table class="${kind}"><thead><tr>${headings.map((heading) => markup`<th scope="col">${heading}</th>`)}</tr></thead>
<tbody>${rows.map((row) => markup`<tr>${row.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`)}</tbody></table>`;
}

export const code = (letters: string): Markup => markup`<code>${letters}</code>`;
