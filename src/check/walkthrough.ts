// The best play that the checker found through each chapter.
import type { CompiledChapter, CompiledGame } from '../compile/types';
import { groupBy } from '../lists';
import type { HtmlNode, InputNode, StoryNode } from '../story/types';
import { type Explored, explore } from './explore';
import { isGlobal } from './flags';
import { type Machine, type Visit, trailOf } from './machine';
import { type Recipes, valueName } from './rehearsal';

export interface WalkthroughStep {
  node: InputNode;
  /** The position of the option, response or click action to take. */
  index: number;
  /** What to type. For a regex it is the example, or else a text made to fit, or else missing. */
  text?: string;
}

/** A global flag that must be changed elsewhere, before the step at index `before`. */
export interface Errand {
  flag: string;
  value: boolean;
  before: number;
  /** The chapter or case that does it. */
  code?: string;
  /** The play that does it, unless that is solving a case. */
  steps?: WalkthroughStep[];
}

export interface Walkthrough {
  chapter: CompiledChapter;
  /** Where the play stops: at the game's completion, at an ending, or as far in as a chapter without one goes. */
  goal: 'completion' | 'ending' | 'furthest';
  last: StoryNode;
  steps: WalkthroughStep[];
  errands: Errand[];
  /** The other endings that can be reached, each with the last answer on the way to it. */
  otherEndings: { last: StoryNode; step?: WalkthroughStep }[];
}

function stepsOf({ nodes }: Machine, trail: Visit[]): WalkthroughStep[] {
  return trail.flatMap(({ way }) => {
    if (!way) return [];
    const text = way.answer && 'text' in way.answer ? way.answer.text : undefined;
    return { node: nodes[way.node] as InputNode, index: way.index, text };
  });
}

function errandsOf(trail: Visit[], recipes: Recipes): Errand[] {
  const errands: Errand[] = [];
  const values = new Map<string, boolean>();
  let answers = 0;
  for (const { way, read, wrote } of trail) {
    if (way) answers++;
    for (const { flag, value } of read.filter(isGlobal)) {
      if ((values.get(flag.key) ?? false) !== value) {
        const { code, by } = recipes.get(valueName(flag.key, value)) ?? {};
        const before = values.has(flag.key) ? Math.max(0, answers - 1) : 0;
        errands.push({
          flag: flag.key,
          value,
          before,
          code,
          steps: by && stepsOf(by.machine, trailOf(by.play)),
        });
      }
      values.set(flag.key, value);
    }
    if (wrote && isGlobal(wrote)) values.set(wrote.flag.key, wrote.value);
  }
  return errands;
}

/** The play with the most answers. Among those, one that is not `shunned`, and then the one with the most nodes. */
function furthest(plays: Visit[], shunned = new Set<Visit>()): Visit | undefined {
  const ANSWER = 1e9;
  const lengths = new Map<Visit | undefined, number>([[undefined, 0]]);
  for (const play of plays) {
    const unmeasured: Visit[] = [];
    for (let visit: Visit | undefined = play; visit && !lengths.has(visit); visit = visit.from)
      unmeasured.push(visit);
    for (const visit of unmeasured.reverse())
      lengths.set(visit, lengths.get(visit.from)! + (visit.way ? ANSWER : 1));
  }
  const score = (play: Visit): number => lengths.get(play)! - (shunned.has(play) ? ANSWER / 2 : 0);
  return plays.reduce((best, play) => (score(play) > score(best) ? play : best), plays[0]!);
}

/** Words that end a chapter in several places are a stock refusal, such as "Try again". */
function stockEndings({ nodes }: Machine, endings: Visit[]): Set<Visit> {
  const byText = groupBy(endings, ({ node }) => (nodes[node] as Partial<HtmlNode>).content || node);
  return new Set([...byText.values()].filter((alike) => alike.length > 1).flat());
}

function lastAnswer(play: Visit): Visit {
  let visit = play;
  while (!visit.way && visit.from) visit = visit.from;
  return visit;
}

function bestPlay({ machine, plays }: Explored): {
  goal: Walkthrough['goal'];
  play: Visit;
  endings: Visit[];
} {
  const reached = [...plays].flatMap(([site, play]) => (typeof site === 'number' ? [play] : []));
  const typeOf = ({ node }: Visit): StoryNode['type'] => machine.nodes[node]!.type;
  const completion = reached.find((play) => typeOf(play) === 'set-completed-flag');
  const unpunished = reached.filter((play) => typeOf(play) !== 'penalty-kick-to-start');
  const endings = unpunished.filter(({ node }) => machine.exits[node]!.length === 0);
  if (completion) return { goal: 'completion', play: completion, endings };
  if (endings.length > 0)
    return { goal: 'ending', play: furthest(endings, stockEndings(machine, endings))!, endings };
  return { goal: 'furthest', play: furthest(unpunished) ?? reached[0]!, endings };
}

export function walkthrough(game: CompiledGame): Walkthrough[] {
  const { chapters, recipes } = explore(game);
  return chapters.map((explored) => {
    const { chapter, machine } = explored;
    const { goal, play, endings } = bestPlay(explored);
    const trail = trailOf(play);
    const final = lastAnswer(play);
    return {
      chapter,
      goal,
      last: machine.nodes[play.node]!,
      steps: stepsOf(machine, trail),
      errands: errandsOf(trail, recipes),
      otherEndings: endings
        .map((ending) => ({ ending, answered: lastAnswer(ending) }))
        .filter(({ answered }) => answered !== final)
        .map(({ ending, answered }) => ({
          last: machine.nodes[ending.node]!,
          step: stepsOf(machine, [answered])[0],
        })),
    };
  });
}
