import { drawSite } from './draw';
import type { Random } from './random';
import { rewrite } from './rewrite';
import { GrammarError, requireCount } from './rule';
import { Store } from './store';
import type { Derivation, Grammar, Graph, Id, Origin, Rule, Schema, Site, Stage, Step } from './types';

/** A stage that sets no `steps` and is still going after this many is taken to be endless. */
const RUNAWAY_STEPS = 2000;

const idsIn = <S extends Schema>(site: Site<S>): Id[] => Object.values(site).map(({ id }) => id);
const ascending = (steps: Iterable<number>): number[] => [...steps].sort((a, b) => a - b);

function begin<S extends Schema>(grammar: Grammar<S>, origin: Origin): Store {
  const store = new Store();
  rewrite<S>(store, 'The start of the grammar', [], origin, (edit) => grammar.start(edit));
  return store;
}

function applyRule<S extends Schema>(store: Store, rule: Rule<S>, site: Site<S>, origin: Origin) {
  return rewrite<S>(store, `The rule "${rule.name}"`, idsIn(site), origin, (edit) => rule.apply(site, edit));
}

/** Grows a graph, stage by stage, and records every step. The same grammar and seed give the same result. */
export function derive<S extends Schema>(grammar: Grammar<S>, random: Random): Derivation<S> {
  const origin = { firstId: 0, random: random.fork() };
  const store = begin(grammar, origin);
  const graph = store.asGraph<S>();
  const steps: Step<S>[] = [];
  const uses = new Map<Rule<S>, number>();
  // For each element, the step that last wrote it and the steps that have matched it since.
  const writer = new Map<Id, number>();
  const readers = new Map<Id, number[]>();

  function takeStep(stage: Stage<S>, rule: Rule<S>, match: Site<S>): void {
    const index = steps.length;
    const stepOrigin = { firstId: store.elements.length, random: random.fork() };
    const { created, relabelled, removed } = applyRule(store, rule, match, stepOrigin);

    const causes = new Set<number>();
    for (const id of idsIn(match)) {
      if (writer.has(id)) causes.add(writer.get(id)!);
      if (!readers.get(id)?.push(index)) readers.set(id, [index]);
    }
    const after = new Set(causes);
    for (const { id } of [...created, ...relabelled, ...removed]) {
      for (const reader of readers.get(id) ?? []) if (reader !== index) after.add(reader);
      readers.delete(id);
      writer.set(id, index);
    }

    uses.set(rule, (uses.get(rule) ?? 0) + 1);
    steps.push({
      index,
      stage: stage.name,
      rule,
      match,
      created,
      relabelled,
      removed,
      causes: ascending(causes),
      after: ascending(after),
      origin: stepOrigin,
    });
  }

  function runStage(stage: Stage<S>): Derivation<S>['stages'][number] {
    const { name, steps: budget = Infinity } = stage;
    requireCount(budget, `The number of steps of the stage "${name}"`);
    // A stage that only works through what is already there, such as a relabelling, is no runaway.
    const runaway = budget === Infinity ? RUNAWAY_STEPS + store.elements.length : Infinity;
    for (let taken = 0; ; taken++) {
      if (stage.until?.(graph, steps)) return { name, steps: taken, ended: 'until' };
      if (taken === budget) return { name, steps: taken, ended: 'steps' };
      const available = stage.rules.filter((rule) => (uses.get(rule) ?? 0) < rule.limit);
      const drawn = drawSite(store, available, stage.draw ?? 'site', random);
      if (!drawn) return { name, steps: taken, ended: 'no site' };
      if (taken === runaway) {
        throw new GrammarError(
          `The stage "${name}" has not ended after ${taken} steps, and the rule "${drawn.rule.name}" still fits. ` +
            'Give the rule a "limit", or the stage a number of "steps".',
        );
      }
      takeStep(stage, drawn.rule, drawn.site);
    }
  }

  return { grammar, graph, steps, stages: grammar.stages.map(runStage), origin };
}

/**
 * Applies the recorded rules again at their recorded sites, in the given order of step indices. Any order that
 * respects `Step.after` gives the same graph, ids included, and any other is refused. Leaving out the last
 * steps of such an order gives the graph part-grown. Conditions (`where`, `without`) chose the sites and are
 * not asked again.
 */
export function replay<S extends Schema>(derivation: Derivation<S>, order: readonly number[]): Graph<S> {
  const store = begin(derivation.grammar, derivation.origin);
  const done = new Set<number>();
  for (const index of order) {
    const step = derivation.steps[index];
    if (!step) throw new GrammarError(`The derivation has no step ${index}.`);
    if (done.has(index)) throw new GrammarError(`Step ${index} cannot be replayed twice.`);
    const missing = step.after.find((earlier) => !done.has(earlier));
    if (missing !== undefined) throw new GrammarError(`Step ${index} cannot come before step ${missing}.`);
    const site = Object.entries(step.match).map(([name, { id }]) => [name, store.elements[id]]);
    applyRule(store, step.rule, Object.fromEntries(site), step.origin);
    done.add(index);
  }
  return store.asGraph();
}
