// The shortest reasoning that the graded solver has for a confrontation, and that reasoning in words.
import { bit, firstBits, hasBit, isSingle, members, range, sizeOf } from './bits';
import type { Case } from './case';
import { answeringYes, evidenceIn } from './evidence';
import type { Opened } from './reach';
import { type Block, deduce, type Grid, pruned, type Step, type Tier } from './solver';
import type { Words } from './words';

export interface Proof {
  /** The grid that it starts from. */
  grid: Grid;
  /** Only those that matter. Their `clue` is the index of a find, or -1. */
  steps: Step[];
  /** The finds that it uses. */
  clues: number[];
}

/** Works back from the cells that must be struck to the first step that strikes each. */
function stepsNeeded(trace: Step[], start: Grid, goal: Block): Step[] {
  const needed = new Map<Step, Block>();
  const seen = start.map((people) => ~people);
  const require = (block: Block): void => {
    for (const secret of members(block.secrets)) {
      for (const person of members(block.people & ~seen[secret]!)) {
        seen[secret]! |= bit(person);
        const step = trace.find(
          ({ struck }) => hasBit(struck.secrets, secret) && hasBit(struck.people, person),
        )!;
        const { secrets = 0, people = 0 } = needed.get(step) ?? {};
        needed.set(step, { secrets: secrets | bit(secret), people: people | bit(person) });
        require(step.given);
      }
    }
  };
  require(goal);
  return trace.filter((step) => needed.has(step)).map((step) => ({ ...step, struck: needed.get(step)! }));
}

/** How the evidence in hand shows, at this tier, that a suspect's secret is theirs. It must show it. */
export function prove(mystery: Case, opened: Opened, suspect: number, tier: Tier): Proof {
  const { secret } = mystery.suspects[suspect]!;
  const { grid, constraints, clues } = evidenceIn(mystery, opened);
  const solve = (kept: number[], trace?: Step[]): boolean => {
    const chosen = kept.map((clue) => constraints[clue]!);
    return deduce(grid, chosen, tier, trace)[secret] === bit(suspect);
  };
  // Pruning finds a set with nothing to spare, which need not be the smallest, so try it from both ends.
  const all = range(clues.length);
  const [forwards, backwards] = [pruned(all, solve), pruned(all.toReversed(), solve)];
  const kept = backwards.length < forwards.length ? backwards : forwards;
  const trace: Step[] = [];
  solve(kept, trace);
  const goal = { secrets: bit(secret), people: firstBits(grid.length) & ~bit(suspect) };
  const steps = stepsNeeded(trace, grid, goal).map((step) => ({
    ...step,
    clue: clues[kept[step.clue]!] ?? -1,
  }));
  return { grid, steps, clues: kept.map((clue) => clues[clue]!) };
}

function grounds({ rule, given }: Step, grid: Grid, words: Words): string {
  const all = firstBits(grid.length);
  switch (rule) {
    case 'clue':
      return '';
    case 'onlyOwner':
      return words.say('reason.onlyOwner', {
        person: words.people(all & ~given.people),
        secret: words.secrets(given.secrets),
      });
    case 'onlySecret':
      return words.say('reason.onlySecret', {
        person: words.people(given.people),
        secret: words.secrets(all & ~given.secrets),
      });
    case 'partner':
      return words.say('reason.partner', {
        secret: words.secrets(given.secrets),
        people: words.people(grid[members(given.secrets)[0]!]!, 'or'),
      });
    case 'ownerPair':
      return words.say('reason.ownerPair', {
        secrets: words.secrets(given.secrets),
        people: words.people(all & ~given.people),
      });
    case 'secretPair':
      return words.say('reason.secretPair', {
        secrets: words.secrets(all & ~given.secrets),
        people: words.people(given.people),
      });
    default:
      return words.say(`reason.${rule}`, { secrets: words.secrets(given.secrets, 'or') });
  }
}

function conclusion({ secrets, people }: Block, grid: Grid, words: Words): string {
  if (!isSingle(secrets)) {
    const slots = { secrets: words.secrets(secrets, 'or'), people: words.people(people, 'or') };
    return words.say('reason.personRulesOut', slots);
  }
  const secret = words.secrets(secrets);
  const left = grid[members(secrets)[0]!]!;
  if (isSingle(left)) return words.say('reason.is', { secret, person: words.people(left) });
  if (sizeOf(left) <= sizeOf(people) + 2)
    return words.say('reason.leaves', { secret, people: words.people(left, 'or') });
  return words.say('reason.rulesOut', { secrets: secret, people: words.people(people, 'or') });
}

/** One line for each step. */
export function narrate(proof: Proof, words: Words): string[] {
  const grid = proof.grid.slice();
  const lines = proof.steps.map((step) => {
    const because = grounds(step, grid, words);
    for (const secret of members(step.struck.secrets)) grid[secret]! &= ~step.struck.people;
    const clue = step.clue < 0 ? '' : words.quote(step.clue);
    return [clue, because, conclusion(step.struck, grid, words)].filter(Boolean).join(' ');
  });
  return proof.grid.some(isSingle) ? [words.say('reason.accountedFor'), ...lines] : lines;
}

/** One line for each tell, with the suspects that it leaves. */
export function narrateTells(mystery: Case, words: Words): string[] {
  let left = firstBits(mystery.suspects.length);
  return mystery.finds.flatMap((find, index) => {
    if (find.kind !== 'tell') return [];
    const [kind, subject] = find.question;
    const yes = answeringYes(mystery, find.question);
    const before = left;
    left &= find.answer ? yes : ~yes;
    if (left === before) return [];
    const line = [words.quote(index)];
    if (kind === 'mark') {
      const slots = { person: words.people(bit(subject)), people: words.people(yes & ~bit(subject)) };
      line.push(words.say('reason.mark', { mark: mystery.notes[subject]!.mark, ...slots }));
    }
    return [...line, words.say('reason.tellLeaves', { people: words.people(left) })].join(' ');
  });
}
