// Checks a chapter's HTML and takes its assets out of it.
import { type DefaultTreeAdapterTypes as Tree, defaultTreeAdapter, parseFragment, serialize } from 'parse5';
import type { Html } from '../story/types';
import { isSelfContained, replaceCssFiles } from './css';
import { LIMITS } from './limits';
import { InputError, attempt } from './problems';

export interface HtmlContext {
  /** The index of a named file among the chapter's assets; nothing when it has been reported as a problem. */
  useAsset(name: string): number | undefined;
  /** `near` is a piece of the HTML at which to point. */
  report(rule: string, message: string, near: string): void;
}

/** Most passages are prose in tags without attributes, and those need no parser. */
const NEEDS_PARSING = /<(?!\/?(?:p|i|b|em|strong|hr|br|h[1-6])>)/;

const EMBEDDING_TAGS = new Set(['iframe', 'frame', 'object', 'embed', 'link', 'meta', 'base']);
const FILE_ATTRIBUTES = new Set(['src', 'poster', 'background', 'href']);
const SRCSET_CANDIDATE = /(?<=^|,)(\s*)(data:\S+|[^,\s][^,]*?)(?=(?:\s+[\d.]+[wx])?\s*(?:,|$))/g;

// Browsers skip spaces and control characters in a scheme.
const isScriptAddress = (address: string): boolean =>
  /^javascript:/i.test(address.replace(/[\s\p{Cc}]/gu, ''));

export function parse(html: string): Tree.DocumentFragment {
  let depth = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPop: () => void depth--,
    onItemPush() {
      if (depth++ <= LIMITS.htmlNesting) return;
      throw new InputError(
        'limit',
        `This HTML is nested more than ${LIMITS.htmlNesting} levels deep. Close its tags.`,
      );
    },
  };
  return parseFragment(
    defaultTreeAdapter.createElement('div', 'http://www.w3.org/1999/xhtml' as never, []),
    html,
    {
      treeAdapter,
    },
  );
}

function reportScripts({ tagName, attrs }: Tree.Element, { report }: HtmlContext): void {
  const advice = 'Use flags and inputs instead.';
  if (tagName === 'script') report('script', `A chapter can't hold a <script>. ${advice}`, '<script');
  if (EMBEDDING_TAGS.has(tagName)) {
    report('script', `A chapter can't hold <${tagName}>, which loads or runs something else.`, `<${tagName}`);
  }
  for (const { name, value } of attrs) {
    if (/^on[a-z]+$/.test(name))
      report('script', `"${name}" is a script, which a chapter can't hold. ${advice}`, name);
    const isAddress = /^(href|src|action|formaction|to|values)$/.test(name);
    if (isAddress && isScriptAddress(value)) {
      report('script', `A javascript: address is a script, which a chapter can't hold. ${advice}`, name);
    }
  }
}

function sealElement(element: Tree.Element, context: HtmlContext): void {
  const address = (name: string): string =>
    isSelfContained(name) ? name : `sealed-asset:${context.useAsset(name)}`;
  const css = (text: string): string =>
    attempt(
      () => replaceCssFiles(text, address),
      (rule, message) => context.report(rule, message, '@import'),
    ) ?? text;
  const sealed: Record<string, string> = {};
  const added: Record<string, string> = {};
  const isLink = element.tagName === 'a' || element.tagName === 'area';

  element.attrs = element.attrs.filter(({ name, value }) => {
    let replaced = value;
    if (isLink && name === 'href' && /^\s*([a-z][a-z\d+.-]+:|\/\/)/i.test(value)) {
      Object.assign(added, { target: '_blank', rel: 'noopener noreferrer' }); // The game stays open behind it.
    } else if (FILE_ATTRIBUTES.has(name) && !isScriptAddress(value)) replaced = address(value);
    else if (name === 'srcset')
      replaced = value.replace(SRCSET_CANDIDATE, (_, gap, file) => gap + address(file));
    else if (name === 'style') replaced = css(value);
    if (replaced === value) return name !== 'data-sealed' && name !== 'ping';
    sealed[name] = replaced;
    if (isLink && name === 'href') added.download = value.split(/[/\\]/).at(-1)!;
    return false;
  });
  const rules = element.tagName === 'style' && element.childNodes[0];
  if (rules && defaultTreeAdapter.isTextNode(rules)) {
    const replaced = css(rules.value);
    if (replaced !== rules.value) [sealed['#text'], rules.value] = [replaced, ''];
  }
  if (Object.keys(sealed).length) added['data-sealed'] = JSON.stringify(sealed);
  for (const [name, value] of Object.entries(added)) {
    if (!element.attrs.some((written) => written.name === name)) element.attrs.push({ name, value });
  }
}

export function* elementsOf(parent: Tree.ParentNode): Generator<Tree.Element> {
  for (const node of parent.childNodes) {
    if (!defaultTreeAdapter.isElementNode(node)) continue;
    yield node;
    yield* elementsOf('content' in node ? node.content : node);
  }
}

export function compileHtml(html: string, context: HtmlContext): Html {
  if (!NEEDS_PARSING.test(html)) return html;
  const fragment = attempt(
    () => parse(html),
    (rule, message) => context.report(rule, message, '<'),
  );
  if (!fragment) return '';
  for (const element of elementsOf(fragment)) {
    reportScripts(element, context);
    if (element.tagName !== 'script' && !EMBEDDING_TAGS.has(element.tagName)) sealElement(element, context);
  }
  return serialize(fragment);
}

function textIn(node: Tree.Node): string {
  if (defaultTreeAdapter.isTextNode(node)) return node.value;
  if (!('childNodes' in node) || node.nodeName === 'style') return '';
  const text = node.childNodes.map(textIn).join('');
  return /^(p|div|br|li|h[1-6]|t[dh]|blockquote|figcaption)$/.test(node.nodeName) ? ` ${text} ` : text;
}

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** The words of checked HTML, as a player reads them. */
export function plainText(html: Html): string {
  return tidy(/[<&]/.test(html) ? textIn(parse(html)) : html);
}

/** The text of the first heading in checked HTML. */
export function firstHeading(html: Html): string | undefined {
  if (!/<h[12]/.test(html)) return undefined;
  const heading = [...elementsOf(parse(html))].find(({ tagName }) => /^h[12]$/.test(tagName));
  return (heading && tidy(textIn(heading))) || undefined;
}
