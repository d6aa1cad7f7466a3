// The shortest reasoning that the graded solver has for a confrontation, and that reasoning in words.
import { bit, firstBits, hasBit, isSingle, lowestBit, maskWhere, members, range, sizeOf } from './bits';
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
  const needed = new Map<Step, number>();
  const seen = start.map((people) => ~people);
  const require = (block: Block): void => {
    for (const secret of members(block.secrets)) {
      for (const person of members(block.people & ~seen[secret]!)) {
        seen[secret]! |= bit(person);
        const step = trace.find(
          ({ struck }) => hasBit(struck.secrets, secret) && hasBit(struck.people, person),
        )!;
        needed.set(step, (needed.get(step) ?? 0) | bit(secret));
        require(step.given);
      }
    }
  };
  require(goal);
  // A step that strikes across the grid for no clue's sake is told only as far as it matters.
  const trimmed = (step: Step): Step => ({ ...step, struck: { ...step.struck, secrets: needed.get(step)! } });
  return trace.filter((step) => needed.has(step)).map((step) => (step.clue < 0 ? trimmed(step) : step));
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

function grounds({ rule, given, struck }: Step, grid: Grid, confessed: number, words: Words): string {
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
      return words.say('reason.onlySecret', { person: words.people(given.people) });
    case 'partner': {
      const [other, left] = [words.secrets(given.secrets), grid[lowestBit(given.secrets)]!];
      const missing = given.people & ~confessed;
      if (!missing || sizeOf(left) <= Math.max(2, sizeOf(missing))) {
        return words.say('reason.partner', { secret: other, people: words.people(left, 'or') });
      }
      return words.say('reason.noPartner', {
        secret: words.secrets(struck.secrets),
        people: words.people(struck.people, 'or'),
        other,
        partners: words.people(missing, 'or'),
      });
    }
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

/** What a step has changed, said in whichever way is shorter: what is struck, or what is left. */
function conclusion({ struck }: Step, before: Grid, grid: Grid, words: Words): string {
  const secrets = maskWhere(grid, (left, secret) => left !== before[secret]);
  const people = members(secrets).reduce((gone, secret) => gone | (before[secret]! & struck.people), 0);
  const slots = { secrets: words.secrets(secrets, 'or'), people: words.people(people, 'or') };
  if (isSingle(secrets)) {
    const left = grid[lowestBit(secrets)]!;
    const remains = { secret: slots.secrets, people: words.people(left, 'or') };
    if (isSingle(left)) return words.say('reason.is', remains);
    return sizeOf(left) <= sizeOf(people) + 2
      ? words.say('reason.leaves', remains)
      : words.say('reason.rulesOut', slots);
  }
  const left = maskWhere(grid, (owners) => (owners & people) !== 0);
  if (!isSingle(people) || sizeOf(left) > sizeOf(secrets)) return words.say('reason.personRulesOut', slots);
  return words.say('reason.personLeaves', { ...slots, secrets: words.secrets(left, 'or') });
}

/** One line for each step. */
export function narrate(mystery: Case, proof: Proof, words: Words): string[] {
  let grid = proof.grid;
  const confessed = grid.filter(isSingle).reduce((people, owner) => people | owner, 0);
  return proof.steps.map((step) => {
    const before = grid;
    grid = before.map((people, secret) =>
      hasBit(step.struck.secrets, secret) ? people & ~step.struck.people : people,
    );
    const find = mystery.finds[step.clue];
    const claim = find?.kind === 'clue' ? find.claim : undefined;
    const saysItAll =
      (claim?.kind === 'eitherPerson' && sizeOf(grid[claim.secret]!) === 2) ||
      (claim?.kind === 'eitherSecret' &&
        claim.secrets.every((secret) => hasBit(grid[secret]!, claim.person) && !isSingle(grid[secret]!))) ||
      (claim?.kind === 'exclusion' && sizeOf(grid[claim.secret]!) > 2);
    const parts = [
      claim && words.quote(step.clue),
      grounds(step, before, confessed, words),
      !saysItAll && conclusion(step, before, grid, words),
    ];
    return parts.filter(Boolean).join(' ');
  });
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
