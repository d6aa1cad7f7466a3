// What the exploration of a chapter has to tell its author.
import { plainText } from '../compile/html';
import type { Path } from '../compile/json';
import { describeLoop, linkedFrom } from '../compile/links';
import type { Problem } from '../compile/problems';
import type { CompiledChapter } from '../compile/types';
import { linksOf } from '../story/interpreter';
import type { OptionNode, TextNode } from '../story/types';
import type { Explored } from './explore';
import { flagName } from './flags';
import type { Site, Visit } from './machine';
import { describePlay, listed, quote } from './plays';
import { STALL_MS } from './stalls';

/** Telling a play takes as long as the play is, so a chapter with very many faults gets one with the first few. */
const MOST_PLAYS = 30;

export function problemAt(
  { code, content, locate }: CompiledChapter,
  node: number,
  path: Path,
  rule: string,
  message: string,
  severity: Problem['severity'] = 'warning',
): Problem {
  const { id } = content.nodes[node]!;
  return { severity, rule, ...locate(['nodes', id, ...path]), chapter: code, node: id, message };
}

export const mayBeReached = ({ plays, undecided }: Explored, site: Site): boolean =>
  plays.has(site) || undecided.has(site);

function whatItNeeds({ read }: Visit): string {
  return listed(read.map(({ flag, value }) => `the ${flagName(flag)} is ${value ? 'set' : 'not set'}`));
}

export function unreachable(explored: Explored): Problem[] {
  const { chapter, machine, plays, shortest } = explored;
  const { nodes } = machine;
  const problems: Problem[] = [];
  const playTo = (node: number): string =>
    plays.has(node) && problems.length < MOST_PLAYS
      ? ` ${describePlay(machine, plays.get(node)!, shortest.has(node))}`
      : '';

  // For each node out of reach, the nearest node within reach that links towards it, and the first node beyond that.
  const barriers = new Map<number, { gate: number; first: number }>();
  const bar = (from: number, gate: number, first?: number): void => {
    for (const target of linksOf(nodes[from]!)) {
      if (!mayBeReached(explored, target) && !barriers.has(target))
        barriers.set(target, { gate, first: first ?? target });
    }
  };
  for (const node of nodes.keys()) if (mayBeReached(explored, node)) bar(node, node);
  for (const [node, { gate, first }] of barriers) bar(node, gate, first);

  function reason(node: number): string {
    const barrier = barriers.get(node);
    if (!barrier) return 'no link from the start leads to it.';
    if (barrier.first !== node) return `it lies beyond "${nodes[barrier.first]!.id}", which none can reach.`;
    const gate = nodes[barrier.gate]!;
    const exit = machine.exits[barrier.gate]!.find((each) => each.node === node);
    if (gate.type === 'check-flag' && exit) {
      return `"${gate.id}" leads to it when ${whatItNeeds(exit)}, which is never so there.${playTo(barrier.gate)}`;
    }
    if (gate.type === 'text-input') return `the response of "${gate.id}" that leads to it is shadowed.`;
    return (gate as OptionNode).fallthroughGoto === node
      ? `"${gate.id}" falls through to it when no option is on offer, and one always is.${playTo(barrier.gate)}`
      : `the option of "${gate.id}" that leads to it is never on offer.`;
  }

  nodes.forEach((node, at) => {
    if (!mayBeReached(explored, at)) {
      const isEnding =
        barriers.has(at) && linksOf(node).length === 0 && node.type !== 'penalty-kick-to-start';
      const message = `No play can reach ${isEnding ? 'the ending ' : ''}"${node.id}": ${reason(at)}`;
      problems.push(
        problemAt(chapter, at, [], isEnding ? 'unreachable-ending' : 'unreachable-node', message),
      );
    } else if (node.type === 'option-input') {
      const exits = new Map(machine.exits[at]!.map((exit) => [exit.way, exit]));
      for (const way of machine.ways[at]!.filter((each) => !mayBeReached(explored, each))) {
        const label = plainText(node.options[way.index]!.label);
        const exit = exits.get(way);
        const why = exit
          ? `It shows when ${whatItNeeds(exit)}, which is never so at "${node.id}".${playTo(at)}`
          : 'The flag that shows it is also the flag that uses it up.';
        const message = `The option ${label ? quote(label) : way.index + 1} is never on offer. ${why}`;
        problems.push(problemAt(chapter, at, ['options', way.index], 'unreachable-option', message));
      }
    }
  });
  return problems;
}

export function endlessLoops({ chapter, machine, loops }: Explored): Problem[] {
  return [...loops].map(([lowest, { last, nodes }]) => {
    const route = describeLoop(nodes.map((node) => machine.nodes[node]!.id));
    const message = `With the flags as they are here, these nodes go round for ever with no input: ${route}. ${describePlay(machine, last, false)}`;
    return problemAt(chapter, lowest, [], 'endless-loop', message, 'error');
  });
}

export function undecidedIn({ chapter, machine, undecided, loopsDecided }: Explored): Problem[] {
  const { nodes } = machine;
  const open = [...new Set([...undecided].map((site) => (typeof site === 'number' ? site : site.node)))];
  const names = open.map((node) => `${undecided.has(node) ? '' : 'an option of '}"${nodes[node]!.id}"`);
  const questions = [
    ...(names.length ? [`whether ${listed(names)} can be reached`] : []),
    ...(loopsDecided ? [] : ['whether play can go round for ever with no input']),
  ];
  if (!questions.length) return [];
  const message = `The flags that ${chapter.code} reads can change in too many ways to decide ${questions.join(', or ')}. Nothing is proved either way, so play it to be sure.`;
  return [problemAt(chapter, open[0] ?? machine.chapter.start, [], 'undecided', message)];
}

export function faultyResponses({ chapter, machine }: Explored): Problem[] {
  const linked = linkedFrom(machine.chapter.start, machine.nodes);
  return [...machine.responses].flatMap(([node, studies]) => {
    const { responses } = machine.nodes[node] as TextNode;
    // An offcut never fails a build.
    const breaksPlay = linked.has(node) ? 'error' : 'warning';
    const name = (index: number): string => {
      const { check } = responses[index]!;
      return `response ${index + 1} (${check.type === 'regex' ? `/${check.regex}/${check.regexFlags}` : quote(check.string)})`;
    };
    return studies.flatMap(({ shadowedBy, exampleTakenBy, failsExample, stallsOn }, index) => {
      const problems: Problem[] = [];
      const report = (field: string[], rule: string, message: string, severity?: Problem['severity']): void =>
        void problems.push(
          problemAt(chapter, node, ['responses', index, 'check', ...field], rule, message, severity),
        );
      if (shadowedBy !== undefined) {
        report(
          [],
          'shadowed-response',
          `No answer gets ${name(index)}, because ${name(shadowedBy)} is tried first. Move it above that one, or remove it.`,
        );
      } else if (exampleTakenBy !== undefined) {
        report(
          ['example'],
          'shadowed-response',
          `This example never gets as far as its regex, because ${name(exampleTakenBy)} is tried first.`,
        );
      }
      if (failsExample)
        report(
          ['example'],
          'regex-example',
          `The regex of ${name(index)} does not match its own example.`,
          breaksPlay,
        );
      if (stallsOn !== undefined) {
        const answer = `${quote(stallsOn, 24)} (${stallsOn.length} characters, ending in ${quote([...stallsOn].at(-1) ?? '')})`;
        report(
          ['regex'],
          'regex-stall',
          `This regex can hang the page: it was stopped after ${STALL_MS} ms on the answer ${answer}. Look for repeats that can match the same text, as in (a+)+.`,
          breaksPlay,
        );
      }
      return problems;
    });
  });
}
