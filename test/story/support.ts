// Chapters as the interpreter takes them, written with ids for links.
import type { Answer } from '../../src/story/interpreter';
import { type Run, type Turn, answerAt, inputOf, replay, runOf } from '../../src/story/transcript';
import type { Chapter, Flag } from '../../src/story/types';

export type Nodes = Record<string, any>;

export function link(nodes: Nodes, start = Object.keys(nodes)[0]!): Chapter {
  const ids = Object.keys(nodes);
  const list = ids.map((id) => ({ id, ...nodes[id] }));
  const linked = JSON.parse(JSON.stringify(list), (key, value) =>
    /goto/i.test(key) ? ids.indexOf(value) : value,
  );
  return { kind: 'chapter', start: ids.indexOf(start), nodes: linked, assets: [] };
}

export const local = (key: string): Flag => ({ type: 'local', key });
export const global = (key: string): Flag => ({ type: 'global', key });
export const text = (content: string, goto?: string) => ({ type: 'html', content, goto });
export const set = (flag: Flag, goto: string, value = true) => ({ type: 'set-flag', flag, value, goto });
export const check = (flag: Flag, gotoIfTrue: string, gotoIfFalse: string) => ({
  type: 'check-flag',
  flag,
  gotoIfTrue,
  gotoIfFalse,
});
export const options = (labels: Record<string, string | object>) => ({
  type: 'option-input',
  options: Object.entries(labels).map(([label, to]) => ({
    label,
    ...(typeof to === 'string' ? { goto: to } : to),
  })),
});
export const riddle = (prompt: string, string: string, goto: string) => ({
  type: 'text-input',
  prompt,
  responses: [{ check: { type: 'string', string, isCaseSensitive: false }, action: { type: 'goto', goto } }],
  fallthroughResponse: 'No.',
});

/** Someone playing one chapter, who keeps the global flags as the page does. */
export class Player {
  flags = new Map<string, boolean>();
  globals = (key: string) => this.flags.get(key) ?? false;
  transcript!: Turn['transcript'];

  constructor(chapter: Chapter, run?: Run) {
    this.take(replay(chapter, run, this.globals));
  }

  take(turn: Turn | undefined) {
    for (const [key, value] of turn?.wrote ?? []) this.flags.set(key, value);
    if (turn) this.transcript = turn.transcript;
    return this;
  }

  get run(): Run {
    return JSON.parse(JSON.stringify(runOf(this.transcript)));
  }

  /** Reloads the page, perhaps into a new version of the chapter. */
  reload(chapter = this.transcript.chapter) {
    return this.take(replay(chapter, this.run, this.globals));
  }

  answer(answer: Answer, at = this.transcript.stretches.length - 1) {
    return this.take(answerAt(this.transcript, at, answer, this.globals));
  }

  /** Chooses the option with these words, or types them. */
  say(words: string, at = this.transcript.stretches.length - 1) {
    const input = inputOf(this.transcript.chapter, this.transcript.stretches[at]!)!;
    if (input.type !== 'option-input') return this.answer({ text: words }, at);
    return this.answer({ option: input.options.findIndex(({ label }) => label === words) }, at);
  }

  /** The passages and replies on show, with each choice in brackets. */
  get shown() {
    const { chapter, stretches } = this.transcript;
    const lines = stretches.flatMap(({ path, answered }) => {
      const nodes = path.map((at) => chapter.nodes[at] as any);
      const given: any = answered?.answer;
      const choice = given && `[${given.text ?? given.region ?? nodes.at(-1).options[given.option].label}]`;
      return [...nodes.map((node) => node.content), choice, answered?.reply];
    });
    return lines.filter(Boolean).join(' ');
  }
}
