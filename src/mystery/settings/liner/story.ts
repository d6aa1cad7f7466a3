export const openings: string[] = [
  'Three days out of Southampton, the Halcyon is a thousand miles from a policeman. {Victim.full} has the best suite, and a table nobody asked to join.',
  'Fog. The Halcyon creeps towards New York, mooing. {Victim.full} has spent the day going from deck chair to deck chair, spoiling people’s books.',
  'It is the night of the ship’s concert. {Victim.full} is down on the programme for “A Few Recollections”, and several people have asked about lifeboats.',
  'The Halcyon is out for the Atlantic record, and every spoon aboard is buzzing. {Victim.full} has promised the New York reporters something better.',
  'The doctor prescribed you a sea voyage and no crime. At Cherbourg {victim.full} came up the gangway, and you watched the smiles go out along the rail.',
  'A full gale, and the Halcyon is standing on her ear. Only {victim.full} has come down to every meal, and has had the pork.',
  'The clocks go back an hour tonight, as they do each night going west. {Victim.full} remarks that it is a pity to have no use for the time.',
  'Last night out. The trunks are in the passages, the tips are in envelopes, and {victim.full} has been telling people it is not goodbye.',
  'One engine has failed, and the Halcyon lies rocking under the stars. {Victim.full} is glad of the chance to know everyone even better.',
];

export const ledgers: string[] = [
  'The purser brings a ledger from his safe. It holds a secret for each of the party, and no names. {Victim} declared {victim.their} own with the rest.',
  'Inside {victim}’s lifebelt is a ledger: everybody’s secret, nobody’s name. One entry is {victim.their} own, for the sake of the set.',
  '{Victim} kept a private log. It lists a secret for each fellow traveller and one for {victim.self}, with the names left ashore.',
  'A ledger slides out from under the body with the roll of the ship. Secrets, unnamed, one too many: {victim} is in it too.',
  'What looks like an autograph album is a ledger of secrets. Nobody has signed. {Victim} started it off with {victim.their} own.',
  'The Captain hands you {victim}’s ledger and goes back to his weather. It has no names, only secrets, and one of them is the author’s.',
];

export const closings: string[] = [
  'The pilot boat brings the mail, the papers and two large men for {who}.',
  '{Who} sees the towers of Manhattan through a very small porthole.',
  '{Who} is first down the gangway, an honour usually kept for film stars.',
  'They lock {who} in the isolation cabin. You drop the ledger over the stern, and a gull looks into it.',
  'The Line regrets any inconvenience. It sends you a basket of fruit, and {who} a bill for the carpet.',
  '{Who} is taken below. The band, after some discussion, plays something bright.',
];

export const escapes: string[] = [
  '{Who} has nothing to declare, and is in a taxi before you have found your trunk.',
  'You see it all at last on the pier, as {who} waves from the back of a yellow cab.',
  '{Who} tips everyone handsomely and takes the night train west. It is a large country.',
  'Months later you spot {who} in a newsreel, at Rio, looking ten years younger.',
];
