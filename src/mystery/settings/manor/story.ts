export const openings: string[] = [
  'The river is over the road, and nobody can leave Harrowgate Hall. {Victim.full} asked a few people down for the weekend, and not one of them dared refuse.',
  'It is the birthday of {victim.full}. The guests at Harrowgate Hall have drunk to many happy returns, and you have seldom heard a toast so quietly given.',
  'Your motor dies at the gates of Harrowgate Hall. {Victim.full} is delighted to put up a detective, and tells the company so twice, watching their faces.',
  '{Victim.full} has summoned everyone to Harrowgate Hall to hear a new will read in the morning. People who do this never seem to learn from one another.',
  'Fog has stopped the trains. At Harrowgate Hall, {victim.full} promises an amusing announcement at breakfast, and the savoury goes back untouched.',
  '“Do come,” wrote {victim.full}. “The shooting at Harrowgate is poor, but I believe somebody means to kill me.” You took the slow train, and now regret it.',
  'Harrowgate Hall has forty bedrooms, one bath and a ghost who gave notice. It also has {victim.full}, who knows something about everyone, and hums.',
  'Thunder has put out the telephone at Harrowgate Hall. To pass the evening, {victim.full} proposes a game of Truth. There is a rush for bed.',
  'The village fête is over, and Harrowgate Hall has won the marrow cup again. Nobody has cared to beat {victim.full} at anything for years.',
];

export const ledgers: string[] = [
  'Under the body is a ledger of secrets, with no names. {Victim} was thorough: one of them is {victim.their} own.',
  'In one pocket is what looks like a game book. It is a ledger of secrets, all nameless, and {victim} has sportingly included {victim.their} own.',
  '{Victim} kept a ledger: a secret for each guest, one for {victim.self}, and no names. Somebody else has been turning down the corners.',
  'The butler brings you a ledger on a salver. It lists everyone’s secret, {victim}’s among them. It gives no names, and nor, he regrets, can he.',
  'Other people collect stamps. {Victim}’s ledger holds one secret for each guest and one of {victim.their} own, beautifully mounted and unnamed.',
  'A green ledger has slid under a chair. No names, only secrets, and one more than there are guests. {Victim} did not spare {victim.self}.',
];

export const closings: string[] = [
  'The police arrive at dawn, by bicycle. {Who} has to walk.',
  '{Who} is driven away at seven. At eight there is kedgeree, and everyone is surprised to be hungry.',
  '{Who} signs the visitors’ book on the way out. Under Remarks there is only a blot.',
  'When {who} has gone, you put the ledger on the fire. Nobody thanks you, but somebody passes the toast.',
  'The inspector takes {who} and the credit. You take the 9.40, and have the carriage to yourself.',
  '{Who} leaves between two constables. The butler, from habit, hopes the visit was a pleasant one.',
];

export const escapes: string[] = [
  'By the time you see your mistake, {who} has caught the boat train.',
  'At Christmas you get a card from Montevideo. {Who} is keeping well, and often thinks of you.',
  '{Who} sends a very handsome wreath, and is asked everywhere that season.',
  'The truth comes to you in the bath, a week later. {Who} has left no forwarding address.',
];
