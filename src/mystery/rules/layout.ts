// Grows the house and its locks, and reads the graph off as the rooms and finds of a case.
import { derive, type Graph, type GraphNode, type Id, type Random } from '../../grammar';
import { type Budget, BUDGET_LIMITS } from '../budget';
import { RuleError } from '../errors';
import type { Place, Question, Room, Thing } from '../play/case';
import { houseStages, layOutPlots } from './house';
import { addSuspects, lockStages } from './locks';
import { ANY_ROOM, type MysteryRule, type World } from './world';

const MOST_ROOMS = BUDGET_LIMITS.rooms[1];

export type Placed = Thing & { at: Place };

export interface House {
  rooms: (Pick<Room, 'x' | 'y' | 'locked'> & { side: boolean })[];
  passages: [number, number][];
  finds: Placed[];
}

/** Who the graph's nameless suspects, proofs and tells turn out to be. */
export interface Casting {
  /** For each errand, the suspect who ran it. */
  runners: number[];
  /** For each person, their secret. */
  secrets: number[];
  questions: Question[];
}

/** `plots` is the number of rooms to leave space for, which the author's rules may build some of. */
export function growWorld(
  budget: Budget,
  plots: number,
  tells: number,
  ownRules: readonly MysteryRule[],
  random: Random,
): Graph<World> {
  let running: string | undefined;
  const own = ownRules.map((rule) => ({
    name: rule.name,
    rules: [rule],
    until(): boolean {
      running = rule.name;
      return false;
    },
  }));
  try {
    return derive<World>(
      {
        start(edit) {
          layOutPlots(edit, plots);
          addSuspects(edit, budget.suspects);
        },
        stages: [...houseStages(budget), ...lockStages(budget, tells), ...own],
      },
      random,
    ).graph;
  } catch (cause) {
    if (running === undefined) throw cause;
    throw new RuleError(`The rule "${running}" failed. ${cause instanceof Error ? cause.message : cause}`, {
      cause,
    });
  }
}

/** Reads the graph. What makes no sense as a house is the doing of an author's rule, and is refused. */
export function readHouse(graph: Graph<World>, { runners, secrets, questions }: Casting): House {
  const refuse = (what: string): never => {
    throw new RuleError(`After the rules have run, ${what}.`);
  };
  const rooms = ANY_ROOM.flatMap((label) => graph.nodes(label));
  const [boxes, tells, suspects] = [graph.nodes('box'), graph.nodes('tell'), graph.nodes('suspect')];
  if (graph.count('scene') !== 1) refuse('there should be exactly one "scene"');
  if (Math.max(rooms.length, boxes.length) > MOST_ROOMS * 1.5)
    refuse(`there are far more than ${MOST_ROOMS} rooms or boxes`);
  if (tells.length !== questions.length)
    refuse('a tell has been added or removed. Rules may only move tells');
  if (suspects.length !== runners.length || suspects.some(({ data }, errand) => data !== errand)) {
    refuse('a suspect has been added, changed or removed. Set "suspects" in the budget instead');
  }
  if (!rooms.every(({ data }) => Number.isInteger(data?.x) && Number.isInteger(data.y))) {
    refuse('a room has no place on the map. Make a room by relabelling a plot and keeping its data');
  }

  const places = new Map<Id, Place>([
    ...rooms.map(({ id }, index): [Id, Place] => [id, ['room', index]]),
    ...boxes.map(({ id }, index): [Id, Place] => [id, ['box', index]]),
    ...suspects.map(({ id, data }): [Id, Place] => [id, ['suspect', runners[data]!]]),
  ]);
  const indexOf = (id: Id | undefined, kind: Place[0], what: string): number => {
    const place = places.get(id!);
    return place?.[0] === kind ? place[1] : refuse(`${what} something other than a ${kind}`);
  };
  const target = (node: GraphNode<World>, edge: 'opens' | 'implicates', kind: Place[0]): number =>
    indexOf(graph.edgesFrom(node, edge)[0]?.to, kind, `a ${node.label} ${edge} nothing, or`);

  function thingOf(node: GraphNode<World>): Thing {
    switch (node.label) {
      case 'proof': {
        const isVictims = graph.edgesFrom(node, 'opens').length === 0;
        return {
          kind: 'proof',
          secret: secrets[isVictims ? runners.length : target(node, 'opens', 'suspect')]!,
        };
      }
      case 'key':
        return { kind: 'key', room: target(node, 'opens', 'room') };
      case 'wheel':
        return { kind: 'wheel', box: target(node, 'opens', 'box') };
      case 'box':
        return { kind: 'box', box: boxes.indexOf(node) };
      case 'herring':
        return { kind: 'herring', suspect: target(node, 'implicates', 'suspect') };
      case 'tell':
        return { kind: 'tell', question: questions[tells.indexOf(node)]!, answer: false };
      case 'witness':
        return { kind: 'witness' };
      default:
        return refuse(`something holds a "${node.label}", which is not a thing that can be found`);
    }
  }

  const [left, top] = (['x', 'y'] as const).map((axis) => Math.min(...rooms.map(({ data }) => data[axis])));
  return {
    rooms: rooms.map(({ label, data }) => ({
      x: data.x - left!,
      y: data.y - top!,
      side: label === 'sideRoom' || label === 'lockedRoom',
      ...(label === 'lockedRoom' && { locked: true }),
    })),
    passages: graph
      .edges('passage')
      .map(({ from, to }) => [
        indexOf(from, 'room', 'a passage leaves'),
        indexOf(to, 'room', 'a passage leads to'),
      ]),
    finds: graph.edges('holds').map(({ from, to }) => ({
      ...thingOf(graph.node(to)),
      at:
        places.get(from) ??
        refuse(`a "${graph.node(from).label}" holds something. Only rooms, boxes and suspects can`),
    })),
  };
}
