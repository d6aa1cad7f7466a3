import parseValue, { type Node } from 'postcss-value-parser';
import { InputError } from './problems';

/** Addresses that need no file: data, and references within the page. */
export const isSelfContained = (address: string): boolean => /^\s*(data:|#|$)/i.test(address);

/**
 * Replaces each file that CSS names, in `url()` or `image-set()`, with the address that `replace` gives.
 * @throws InputError on `@import`
 */
export function replaceCssFiles(css: string, replace: (name: string) => string): string {
  if (!/url\(|image-set\(|@import/i.test(css)) return css;
  const swap = (node: Node): void => {
    if (isSelfContained(node.value)) return;
    Object.assign(node, {
      type: 'string',
      quote: '"',
      value: replace(node.value.replace(/\\([ '"()])/g, '$1')),
    });
  };
  return parseValue(css)
    .walk((node) => {
      if (node.type === 'word' && /@import$/i.test(node.value)) {
        throw new InputError(
          'remote-asset',
          'A game is one file, so @import has nothing to load. Paste the rules in.',
        );
      }
      if (node.type !== 'function') return;
      if (/(^|[{};])url$/i.test(node.value)) node.nodes.slice(0, 1).forEach(swap);
      else if (/image-set$/i.test(node.value))
        node.nodes.filter(({ type }) => type === 'string').forEach(swap);
    })
    .toString();
}
