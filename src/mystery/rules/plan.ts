// The plan is grown backwards from the murder. Each step is one note, and their recorded order is the plan.
import { derive, type Edit, type GraphNode, orderOf, type Random, rulesFor } from '../../grammar';
import type { Plan } from '../play/evidence';

interface Conspiracy {
  nodes: {
    murder: void;
    /** An unmet need. The data is the id of the errand, or the murder, that has it. */
    need: number;
    weapon: number;
    met: void;
    errand: void;
    note: void;
    lock: void;
  };
  edges: { has: void; serves: void; orders: void; guards: void };
}

type Need = GraphNode<Conspiracy, 'need' | 'weapon'>;

const rule = rulesFor<Conspiracy>();

/** Needs that are still unmet when the suspects run out were within the runner's own means, and are forgotten. */
function addNeeds(edit: Edit<Conspiracy>, owner: GraphNode<Conspiracy>): void {
  for (let count = 0; count < 2; count++) edit.addEdge(owner, 'has', edit.addNode('need', owner.id));
}

function blackmail(edit: Edit<Conspiracy>, ...needs: Need[]): void {
  const [errand, note] = [edit.addNode('errand'), edit.addNode('note')];
  edit.addEdge(note, 'orders', errand);
  edit.addEdge(edit.addNode('lock'), 'guards', note);
  for (const need of needs) edit.addEdge(errand, 'serves', edit.relabel(need, 'met'));
  addNeeds(edit, errand);
}

const serveOne = (name: string, label: Need['label']) =>
  rule({ name, nodes: { need: label }, weight: 5, apply: ({ need }, edit) => blackmail(edit, need) });

const meetNeed = serveOne('meet a need', 'need');
const fetchWeapon = serveOne('fetch the weapon', 'weapon');

const meetTwoNeeds = rule({
  name: 'meet two needs at once',
  nodes: { first: 'need', second: 'need' },
  where: ({ first, second }) => first.data !== second.data,
  limit: 2,
  apply: ({ first, second }, edit) => blackmail(edit, first, second),
});

export interface GrownPlan {
  /** Errands are numbered as they were made, so each comes after all that it serves. The murder is last. */
  plan: Plan;
  /** The errand that supplied the weapon. */
  weapon: number;
  width: number;
  height: number;
}

export function growPlan(errands: number, random: Random): GrownPlan {
  const derivation = derive<Conspiracy>(
    {
      start(edit) {
        const murder = edit.addNode('murder');
        edit.addEdge(murder, 'has', edit.addNode('weapon', murder.id));
        addNeeds(edit, murder);
      },
      stages: [
        { name: 'opportunity', rules: [meetNeed], steps: 1 },
        { name: 'weapon', rules: [fetchWeapon], steps: 1 },
        { name: 'errands', rules: [meetNeed, meetTwoNeeds], steps: errands - 2, draw: 'rule' },
      ],
    },
    random,
  );
  const { steps, graph } = derivation;
  const murder = graph.nodes('murder')[0]!.id;
  const plan = [
    ...steps.map(({ index }) => steps.filter(({ causes }) => causes.includes(index))),
    steps.filter(({ match }) => Object.values(match).some((need) => need.data === murder)),
  ].map((suppliers) => suppliers.map(({ index }) => index));
  const order = orderOf(derivation, { by: 'causes' });
  const weapon = steps.findIndex((step) => step.rule === fetchWeapon);
  return { plan, weapon, width: order.width(), height: order.height() };
}
