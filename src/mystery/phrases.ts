/** The fixed sentences of a case. Each kind of clue has one logical form, whoever says it. */
export const PHRASES = {
  trait: '{Secret} {trait}.',
  exclusion: '{Who} is not {secret}.',
  eitherPerson: '{Secret} is either {who} or {other}.',
  eitherSecret: '{Who} is either {secret} or {other}.',
  category: '{Who}’s secret is {category}.',
  notCategory: '{Who}’s secret is not {category}.',
  same: 'Each of {secret} and {other} {trait}, or else neither does.',
  different: 'Of {secret} and {other}, exactly one {trait}.',
  adjacent: '{Secret} {nextTo} {other} {when}.',
  count: 'Of those whose secret is {category}, exactly {count} {trait}.',
  countOne: 'one',
  countAllBut: 'Of those whose secret is {category}, all but {count} {trait}.',
  markYes: '{Relic} carries {mark}.',
  markNo: '{Relic} carries no {mark}.',
  categoryYes: 'The killer’s secret is {category}.',
  categoryNo: 'The killer’s secret is not {category}.',
  traitTell: 'The killer {trait}.',
  handOver: '{Who} hands you {thing}.',
  inBox: 'Inside {thing:is/are} {thing.a}.',
  weapon: 'the weapon',
  victimsSecret: 'One line of the ledger was left over. {Victim} was {secret}.',
};

export type Phrases = Record<keyof typeof PHRASES, string>;
