// Describes an answer so that it can be found again after the author has edited the chapter.
import { append } from '../lists';
import type { Answer } from './interpreter';
import type { Action, Chapter, InputNode, StoryNode } from './types';

/** Five separate clues to one way of answering one input. An edit seldom disturbs more than two. */
interface Marks {
  /** The input's id. */
  node: string;
  /** A fingerprint of the option's label, the region's colour or the text input's prompt. */
  label: number;
  /** A fingerprint of everything else at the input, in whatever order. */
  rest: number;
  /** The id of the node that it leads to. */
  to?: string;
  /** A fingerprint of the text that it leads to. */
  next: number;
}

export interface Step extends Marks {
  /** The position of the option or region, which only settles ties. */
  index: number;
  text?: string;
}

/** FNV-1a. It tells texts apart, and hides nothing. */
export function fingerprint(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

const LOOK_AHEAD = 8;

function textAfter(nodes: StoryNode[], action: Action | undefined): string {
  if (action?.type !== 'goto') return action?.message ?? '';
  let node = nodes[action.goto]!;
  for (let hop = 0; hop < LOOK_AHEAD; hop++) {
    if ('content' in node && node.content) return node.content;
    if (!('goto' in node) || node.goto === undefined) break;
    node = nodes[node.goto]!;
  }
  if (node.type === 'option-input') return String(node.options.map(({ label }) => label).sort());
  return ('prompt' in node && node.prompt) || node.type;
}

/** The ways to answer an input, and the text they share. Region -1, outside all others, comes last. */
function waysOf(input: InputNode): { shared: string; ways: { label: string; action?: Action }[] } {
  switch (input.type) {
    case 'option-input':
      return {
        shared: '',
        ways: input.options.map(({ label, goto }) => ({ label, action: { type: 'goto', goto } })),
      };
    case 'click-image-input':
      return {
        shared: input.prompt ?? '',
        ways: [...input.actions.map(({ colour, action }) => ({ label: colour, action })), { label: '' }],
      };
    case 'text-input': {
      const action = input.responses.find((response) => response.action.type === 'goto')?.action;
      const checks = input.responses.map(({ check }) =>
        check.type === 'regex' ? check.regex : check.string,
      );
      return { shared: String(checks.sort()), ways: [{ label: input.prompt ?? '', action }] };
    }
  }
}

function marksOf(nodes: StoryNode[], input: InputNode): Marks[] {
  const { shared, ways } = waysOf(input);
  const labels = ways.map(({ label }) => fingerprint(label));
  const all = labels.reduce((sum, label) => sum + label, fingerprint(input.type + shared));
  return ways.map(({ action }, index) => ({
    node: input.id,
    label: labels[index]!,
    rest: all - labels[index]!,
    to: action?.type === 'goto' ? nodes[action.goto]!.id : undefined,
    next: fingerprint(textAfter(nodes, action)),
  }));
}

/** Added when the input is plainly the same one, so that a look-alike elsewhere can never outscore it. */
const IN_PLACE = 20;

/** How well a step fits a way of answering; 0 for not at all. Wording outweighs numbering. */
function likeness(step: Step, marks: Marks): number {
  // What is left at the input is exactly what stood beside the chosen option: that option was removed.
  if (marks.label + marks.rest === step.rest) return 0;
  const same = (clue: keyof Marks): number => Number(step[clue] !== undefined && step[clue] === marks[clue]);
  const wording = same('label') + same('rest') + same('next');
  if (same('node') ? !(same('label') || same('next') || same('to')) : wording < 2) return 0;
  const inPlace = same('node') && same('next') && wording > 1 ? IN_PLACE : 0;
  return inPlace + 6 * same('label') + 5 * same('rest') + 4 * same('next') + 2 * same('node') + same('to');
}

const keysOf = ({ node, label, rest, next }: Marks): string[] => [`#${node}`, `${label}/${rest}`, `>${next}`];

/** Writes and recognises the steps of one chapter. Fingerprints are taken on demand, so a long one opens at once. */
export class StepIndex {
  private readonly marks = new Map<InputNode, Marks[]>();
  private byKey?: Map<string, Marks[]>;

  constructor(private readonly chapter: Chapter) {}

  private marksAt(input: InputNode): Marks[] {
    if (!this.marks.has(input)) this.marks.set(input, marksOf(this.chapter.nodes, input));
    return this.marks.get(input)!;
  }

  /** The ways of answering, anywhere in the chapter, that have one of a step's keys. */
  private sharing(key: string): Marks[] {
    if (!this.byKey) {
      this.byKey = new Map();
      for (const node of this.chapter.nodes) {
        if (!('options' in node || 'responses' in node || 'actions' in node)) continue;
        for (const marks of this.marksAt(node))
          for (const each of keysOf(marks)) append(this.byKey, each, marks);
      }
    }
    return this.byKey.get(key) ?? [];
  }

  describe(input: InputNode, answer: Answer): Step {
    const ways = this.marksAt(input);
    if ('text' in answer) return { ...ways[0]!, index: 0, text: answer.text };
    const index = 'option' in answer ? answer.option : answer.region;
    return { ...ways.at(index)!, index };
  }

  /** The answer that a saved step means at this input, unless it belongs somewhere else. */
  recognise(step: Step, input: InputNode): Answer | undefined {
    if ((input.type === 'text-input') !== (step.text !== undefined)) return undefined;
    const scores = this.marksAt(input).map((marks) => likeness(step, marks));
    const best = scores.reduce((most, score) => Math.max(most, score), 0);
    const fitsBetter = (key: string): boolean =>
      this.sharing(key).some((marks) => likeness(step, marks) > best);
    if (!best || (best < IN_PLACE && keysOf(step).some(fitsBetter))) return undefined;
    if (step.text !== undefined) return { text: step.text };
    const index = scores[step.index] === best ? step.index : scores.indexOf(best);
    if (input.type === 'option-input') return { option: index };
    return { region: index === scores.length - 1 ? -1 : index };
  }
}
