// Surveys every chapter, and settles what they do to each other through global flags.
import type { CompiledChapter, CompiledGame } from '../compile/types';
import { append } from '../lists';
import type { Chapter } from '../story/types';
import type { Doubts } from './doubts';
import { isGlobal } from './flags';
import { Machine, type Site, type Visit } from './machine';
import { type Recipes, Rehearsal, valueName } from './rehearsal';
import { type Survey, addLoop, surveyChapter } from './survey';

export interface Explored extends Survey {
  chapter: CompiledChapter;
  machine: Machine;
}

export interface Exploration {
  chapters: Explored[];
  recipes: Recipes;
}

/** A watch hands back the same chapter until its file changes. Surveys are kept by their drift. */
const studied = new WeakMap<Chapter, { machine: Machine; surveys: Map<string, Survey> }>();

function studyOf({ content }: CompiledChapter): NonNullable<ReturnType<typeof studied.get>> {
  if (!studied.has(content)) studied.set(content, { machine: new Machine(content), surveys: new Map() });
  return studied.get(content)!;
}

/**
 * Grows the set of values that global flags can be given until no chapter adds to it. Going back and starting
 * again undo no global flag, so each chapter is surveyed as if any of those values could arrive at any input.
 */
function settle(game: CompiledGame, ruledOut: Map<Machine, Set<Site>>): Exploration {
  const recipes: Recipes = new Map();
  for (const { setsFlag, codes } of game.cases) {
    if (setsFlag !== undefined) recipes.set(valueName(setsFlag, true), { code: codes[0].code });
  }
  // A finale that reads every chapter's flag is left until the others have settled.
  const keysRead = (chapter: CompiledChapter): Set<string> => studyOf(chapter).machine.table.globalsRead;
  const queue = game.chapters.toSorted((a, b) => keysRead(a).size - keysRead(b).size);
  const readers = new Map<string, number[]>();
  queue.forEach((chapter, place) => keysRead(chapter).forEach((key) => append(readers, key, place)));

  const explored = new Map<CompiledChapter, Explored>();
  const waiting = new Uint8Array(queue.length).fill(1);
  for (let place; (place = waiting.indexOf(1)) >= 0;) {
    waiting[place] = 0;
    const chapter = queue[place]!;
    const { machine, surveys } = studyOf(chapter);
    // A chapter that failed to compile might set anything.
    const drift = machine.table.globals
      .flat()
      .filter(({ flag }) => machine.table.globalsRead.has(flag.key))
      .filter(({ flag, value }) => !game.whole || recipes.has(valueName(flag.key, value)))
      .reduce((bits, { bit }) => bits | bit, 0n);
    const key = drift.toString(32);
    if (!surveys.has(key)) surveys.set(key, surveyChapter(machine, drift));
    const survey = surveys.get(key)!;
    const stands = (site: Site): boolean => !ruledOut.get(machine)?.has(site);
    const plays = new Map([...survey.plays].filter(([site]) => stands(site)));
    const undecided = new Set([...survey.undecided].filter(stands));
    const [loops, shortest] = [new Map(survey.loops), new Set(survey.shortest)];
    explored.set(chapter, { ...survey, plays, undecided, loops, shortest, chapter, machine });

    for (const exit of machine.table.globals.length > 0 ? machine.exits.flat() : []) {
      const { wrote, way, from } = exit;
      const site = way ?? from!.node;
      if (!wrote || !isGlobal(wrote) || !(plays.has(site) || undecided.has(site))) continue;
      const name = valueName(wrote.flag.key, wrote.value);
      if (!recipes.has(name)) for (const reader of readers.get(wrote.flag.key) ?? []) waiting[reader] = 1;
      const play = plays.get(site);
      if (!recipes.get(name)) recipes.set(name, play && { code: chapter.code, by: { machine, play } });
    }
  }
  return { chapters: game.chapters.map((chapter) => explored.get(chapter)!), recipes };
}

/** Checks that the global flags which each play relies on can hold together. Returns whether it ruled out a site. */
function confirm(
  { chapters, recipes }: Exploration,
  game: CompiledGame,
  ruledOut: Map<Machine, Set<Site>>,
): boolean {
  const rehearsal = new Rehearsal(recipes);
  let loaded: Doubts | undefined;
  // In most games every rehearsal works, and the searches that follow one need not be loaded.
  const doubts = (): Doubts =>
    (loaded ??= new (require('./doubts') as typeof import('./doubts')).Doubts(chapters, game.cases));
  let ruledOutMore = false;
  for (const explored of chapters) {
    const { machine, plays, undecided, loops, shortest } = explored;
    if (machine.table.globalsRead.size === 0) continue;
    const doubt = (play: Visit): string | undefined => rehearsal.snagIn(machine, play);
    const works = (play: Visit): boolean => doubt(play) === undefined;
    for (const [site, play] of plays) {
      const snag = doubt(play);
      if (snag === undefined) continue;
      const verdict = doubts().decide(machine, snag, (found) => found.plays.get(site), works);
      shortest.delete(site);
      if (typeof verdict === 'object') plays.set(site, verdict);
      else plays.delete(site);
      if (verdict === 'unknown') undecided.add(site);
      if (verdict !== 'none') continue;
      ruledOut.set(machine, (ruledOut.get(machine) ?? new Set()).add(site));
      ruledOutMore = true;
    }
    for (const [lowest, loop] of new Map(loops)) {
      const snag = doubt(loop.last);
      if (snag === undefined) continue;
      const verdict = doubts().decide(
        machine,
        snag,
        (found) => found.loops.get(lowest) ?? [...found.loops.values()][0],
        ({ last }) => works(last),
      );
      loops.delete(lowest);
      if (typeof verdict === 'object') addLoop(loops, verdict);
      if (verdict === 'unknown') explored.loopsDecided = false;
    }
  }
  return ruledOutMore;
}

const explorations = new WeakMap<CompiledGame, Exploration>();

export function explore(game: CompiledGame): Exploration {
  const ruledOut = new Map<Machine, Set<Site>>();
  while (!explorations.has(game)) {
    const exploration = settle(game, ruledOut);
    // What is ruled out may have been the only way to set a flag, so the game is settled again without it.
    if (!game.whole || !confirm(exploration, game, ruledOut)) explorations.set(game, exploration);
  }
  return explorations.get(game)!;
}
