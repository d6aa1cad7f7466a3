// Reasoning in words, for hints and the final explanation.
import { bit, firstBits, hasBit, isSingle, lowestBit, maskWhere, members, sizeOf } from './bits';
import type { Case } from './case';
import { answeringYes } from './evidence';
import type { Proof } from './proof';
import type { Grid, Step } from './solver';
import type { Words } from './words';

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
  const aboutPerson = isSingle(struck.people) && !isSingle(struck.secrets);
  if (isSingle(secrets) && (!aboutPerson || isSingle(grid[lowestBit(secrets)]!))) {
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
  return proof.steps.map((step, index) => {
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
    // The last step may strike other cells too, but only one matters.
    const isLast = index === proof.steps.length - 1;
    const told = isLast ? grid.with(proof.secret, before[proof.secret]!) : before;
    const parts = [
      claim && words.quote(step.clue),
      grounds(step, before, confessed, words),
      (isLast || !saysItAll) && conclusion(step, told, grid, words),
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
