// Reasoning in words, for hints and the final explanation.
import { bit, firstBits, hasBit, isSingle, lowestBit, maskWhere, members, sizeOf } from './bits';
import type { Case, Claim } from './case';
import { answeringYes } from './evidence';
import { householdOf } from './logic';
import { gridsOf, type Proof } from './proof';
import type { Block, Grid, Step } from './solver';
import type { Words } from './words';

/** A reader keeps track of this many candidates, and misses one that vanishes. */
const FEW = 3;

/** What a step is told against. */
interface Scene {
  mystery: Case;
  words: Words;
  /** The grid before the step. */
  grid: Grid;
  /** The people who had confessed before the proof began, and their secrets. */
  confessed: Block;
  claim?: Claim;
}

const secretsOf = (grid: Grid, person: number): number =>
  maskWhere(grid, (owners) => (owners & person) !== 0);

/** Accounts for the candidates that a clue leaves and the conclusion passes over. */
function setAside({ struck }: Step, { grid, confessed, words }: Scene): string {
  const those = isSingle(struck.secrets)
    ? words.people(confessed.people & ~struck.people)
    : words.secrets(confessed.secrets & ~struck.secrets);
  const named = firstBits(grid.length) & ~(isSingle(struck.secrets) ? struck.people : struck.secrets);
  return those && sizeOf(named) <= FEW ? words.say('reason.confessed', { those }) : '';
}

/** Who may own a secret, with the trait that they all have or all lack if the clue turns on it. */
function knownOf(secrets: number, { mystery, words, grid, claim }: Scene): string {
  const left = grid[lowestBit(secrets)]!;
  const slots = { secret: words.secrets(secrets), people: words.people(left, 'or') };
  if (claim?.kind !== 'same' && claim?.kind !== 'different') return words.say('reason.partner', slots);
  const having = left & householdOf(mystery).traits[claim.trait]!;
  if (having && having !== left) return words.say('reason.partner', slots);
  const trait = mystery.traits[claim.trait]!.has;
  return words.say(having ? 'reason.partnerHas' : 'reason.partnerLacks', { ...slots, trait });
}

function grounds(step: Step, scene: Scene): string {
  const { rule, given, struck } = step;
  const { grid, confessed, words } = scene;
  const all = firstBits(grid.length);
  switch (rule) {
    case 'clue':
      return setAside(step, scene);
    case 'onlyOwner':
      return words.say('reason.onlyOwner', {
        person: words.people(all & ~given.people),
        secret: words.secrets(given.secrets),
      });
    case 'onlySecret':
      return words.say('reason.onlySecret', { person: words.people(given.people) });
    case 'partner': {
      const [other, left] = [words.secrets(given.secrets), grid[lowestBit(given.secrets)]!];
      const missing = given.people & ~confessed.people;
      if (!missing || sizeOf(left) <= Math.max(2, sizeOf(missing))) return knownOf(given.secrets, scene);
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
  if (isSingle(secrets) && !aboutPerson) {
    const left = grid[lowestBit(secrets)]!;
    const remains = { secret: slots.secrets, people: words.people(left, 'or') };
    if (isSingle(left)) return words.say('reason.is', remains);
    return sizeOf(left) <= sizeOf(people) + 2
      ? words.say('reason.leaves', remains)
      : words.say('reason.rulesOut', slots);
  }
  const left = secretsOf(grid, people);
  const direct =
    !isSingle(people) || sizeOf(left) > sizeOf(secrets)
      ? words.say('reason.personRulesOut', slots)
      : words.say('reason.personLeaves', { ...slots, secrets: words.secrets(left, 'or') });
  // A clue about one person may settle somebody else's secret. That is a second thought, and is told as one.
  const owner = grid[lowestBit(secrets)]!;
  if (!isSingle(secrets) || !isSingle(owner)) return direct;
  return `${direct} ${words.say('reason.knockOn', { secret: slots.secrets, people: words.people(owner) })}`;
}

/** What earlier proofs have shown about the secrets and the people that this one narrows down. */
function recalled({ secret, confessed, grid, steps }: Proof, words: Words): string[] {
  const byPerson = steps.filter(({ rule }) => rule === 'onlySecret');
  const people = byPerson.reduce((all, { given }) => all | given.people, 0);
  const secrets = steps.reduce(
    (all, { struck }) => (isSingle(struck.secrets) ? all | struck.secrets : all),
    bit(secret),
  );
  const aboutSecrets = members(secrets)
    .filter(
      (row) => grid[row] !== confessed[row] && !byPerson.some(({ struck }) => struck.secrets === bit(row)),
    )
    .map((row) =>
      words.say(isSingle(grid[row]!) ? 'reason.shownIs' : 'reason.shown', {
        subject: words.secrets(bit(row)),
        candidates: words.people(grid[row]!, 'or'),
      }),
    );
  const aboutPeople = members(people).flatMap((person) => {
    const left = secretsOf(grid, bit(person));
    if (isSingle(left) || left === secretsOf(confessed, bit(person))) return [];
    return words.say('reason.shown', {
      subject: words.people(bit(person)),
      candidates: words.secrets(left, 'or'),
    });
  });
  return [...aboutSecrets, ...aboutPeople];
}

/** What it takes from earlier proofs, and then a line for each step that says something new. */
export function narrate(mystery: Case, proof: Proof, words: Words): string[] {
  const confessed = {
    secrets: maskWhere(proof.confessed, isSingle),
    people: proof.confessed.filter(isSingle).reduce((people, owner) => people | owner, 0),
  };
  const grids = gridsOf(proof);
  const lines = recalled(proof, words);
  for (const [index, step] of proof.steps.entries()) {
    const [before, grid] = [grids[index]!, grids[index + 1]!];
    if (step.rule === 'onlySecret') {
      const slots = { people: words.people(step.given.people), secrets: words.secrets(step.struck.secrets) };
      if (lines.at(-1)?.endsWith(words.say('reason.personLeaves', slots))) continue;
    }
    const find = mystery.finds[step.clue];
    const claim = find?.kind === 'clue' ? find.claim : undefined;
    const saysItAll =
      (claim?.kind === 'eitherPerson' && sizeOf(grid[claim.secret]!) === 2) ||
      (claim?.kind === 'eitherSecret' &&
        claim.secrets.every((secret) => hasBit(grid[secret]!, claim.person) && !isSingle(grid[secret]!))) ||
      (claim?.kind === 'exclusion' && sizeOf(grid[claim.secret]!) > 2);
    const isLast = index === proof.steps.length - 1;
    const parts = [
      claim && words.quote(step.clue),
      grounds(step, { mystery, words, grid: before, confessed, claim }),
      (isLast || !saysItAll) && conclusion(step, before, grid, words),
    ];
    lines.push(parts.filter(Boolean).join(' '));
  }
  return lines;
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
