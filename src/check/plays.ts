// Puts plays into words.
import { plainText } from '../compile/html';
import type { InputNode } from '../story/types';
import { flagName } from './flags';
import { type Machine, type Visit, type Way, trailOf } from './machine';
import { needsOf } from './rehearsal';

/** A long play is shown as this many answers from each end. */
const ANSWERS_SHOWN = 5;

export function quote(text: string, most = 40): string {
  const characters = [...text];
  return `"${
    characters.length > most
      ? `${characters
          .slice(0, most - 1)
          .join('')
          .trimEnd()}…`
      : text
  }"`;
}

/** A list in a sentence, cut short when it is long. */
export function listed(items: string[], most = 4): string {
  const shown =
    items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}

/** What the player does, as an instruction. */
function describeWay({ nodes }: Machine, { node: at, index, answer }: Way): string {
  const node = nodes[at] as InputNode;
  if (node.type === 'option-input') {
    const label = plainText(node.options[index]!.label);
    return `choose ${label ? quote(label) : `option ${index + 1}`}`;
  }
  if (node.type === 'click-image-input') {
    const { label, colour } = node.actions[index]!;
    return `click ${label ? quote(label) : colour}`;
  }
  return answer && 'text' in answer
    ? `type ${quote(answer.text)}`
    : `give response ${index + 1} of "${node.id}"`;
}

/** A sentence that tells how to get to a visit. */
export function describePlay(machine: Machine, play: Visit, isShortest: boolean): string {
  const trail = trailOf(play);
  const ways = trail.flatMap(({ way }) => way ?? []);
  const say = (some: Way[]): string[] => some.map((way) => describeWay(machine, way));
  const skipped = ways.length - 2 * ANSWERS_SHOWN;
  const steps =
    skipped > 1
      ? [...say(ways.slice(0, ANSWERS_SHOWN)), `${skipped} more answers`, ...say(ways.slice(-ANSWERS_SHOWN))]
      : say(ways);
  const needs = needsOf(trail).flatMap(({ flag, value }) => (value ? `the ${flagName(flag)}` : []));
  const opening = `open the chapter${needs.length ? ` with ${listed(needs)} set` : ''}`;
  if (needs.length > 0 || steps.length === 0) steps.unshift(opening);
  return `${isShortest ? 'Shortest play' : 'One play'} that gets there: ${steps.join(', ')}.`;
}
