export const openings: string[] = [
  'A brown fog has the Strand by the throat. At the Corinthian the audience has groped its way home, but {victim.full} desires the company to remain.',
  'It is the first night of “The Bandit’s Bride”, and very likely the last. {Victim.full} has promised to say, after the curtain, whose fault it was.',
  'The pantomime is in its eleventh week and the fairies are no longer speaking. {Victim.full} goes among them, smiling, with a little pencil.',
  'Somebody has quoted the Scottish play in a dressing room. The company expects the worst, and {victim.full} has never been known to disappoint.',
  'A pass for the stalls reaches you from {victim.full}. On the back is written: “The play is rubbish, but stay to the end. I may be killed.”',
  'Royalty was expected at the Corinthian tonight, and sent an equerry, who slept. {Victim.full} is looking about for someone to make unhappy.',
  'The hundredth night is kept with a supper on the stage. {Victim.full} proposes “Absent friends”, and adds that there will shortly be more of them.',
  'The notice is up: the Corinthian closes on Saturday. {Victim.full} has promised everyone a character, and a full one, in the newspapers.',
  'Rain drums on the Corinthian’s roof, and some comes in. There is not a cab to be had, so the company is shut up for the night with {victim.full}.',
];

export const ledgers: string[] = [
  'Buttoned into {victim}’s coat is a ledger: a cast of secrets, with the players’ names left blank. {Victim} took a part {victim.self}.',
  'You take it for a play, but it is a ledger of secrets, and better written. It names no one. One entry is {victim}’s own.',
  'The fireman hands you a ledger, which he swears he has read only twice. It has every secret, {victim}’s too, and no names.',
  '{Victim} kept a second set of accounts, in sins. Each of the company has a line, unnamed, and so has the book-keeper.',
  'Beneath the body is a ledger, like a playbill without the names. There is a secret for everyone, and {victim} would not be left off the bill.',
  'A morocco ledger lies open to the gaslight. It holds the company’s secrets, nameless. {Victim} was vain enough to add {victim.their} own.',
];

export const closings: string[] = [
  '{Who} leaves by the stage door, between two constables, to the best crowd in years.',
  'The Old Bailey is sold out for {who}. The notices are mixed.',
  'As the van takes {who} away, the management adds two matinées.',
  '{Who} is led off, left. You feed the ledger to the stove, and for once the house is warm.',
  'Within the month {who} is in the waxworks, and complains of the likeness.',
  'The door bangs behind {who}. Somebody sets one lamp on the empty stage, and you all go home.',
];

export const escapes: string[] = [
  '{Who} takes the night mail to Holyhead, and is next heard of touring Australia.',
  'You have your answer at last in the cab. By then the fog has closed behind {who}.',
  '{Who} recites at the funeral, and there is not a dry eye.',
  'Next season brings an unsigned melodrama, correct in every detail. {Who} does very well out of it.',
];
