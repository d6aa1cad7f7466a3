import type { Setting } from '../../setting';

export const manor: Setting = {
  id: 'manor',
  place: 'Harrowgate Hall, 1926',
  openings: [
    'Snow has closed the road to Harrowgate Hall. {Victim.full} asked a few people down for the weekend, and not one of them dared refuse.',
  ],
  ledgers: [
    'Under the body is a ledger of secrets, with no names. {Victim} was thorough: one of them is {victim.their} own.',
  ],
  closings: ['The plough gets through at dawn. {Who} goes back with it, between two constables.'],
  escapes: ['By the time you see your mistake, {who} has caught the boat train.'],
  victims: [
    {
      name: 'Sir Jasper Quill',
      short: 'Sir Jasper',
      role: 'master of the house',
      pronouns: 'he',
      look: { hair: 'bald', hairColour: 'white', skin: 0, whiskers: 'moustache', dress: 'suit' },
    },
  ],
  cast: [
    {
      name: 'Dr Honor Finch',
      short: 'Dr Finch',
      role: 'the village doctor',
      pronouns: 'she',
      voice: 'clipped',
      look: { hair: 'bob', hairColour: 'brown', skin: 1, dress: 'plain' },
    },
  ],
  voices: [
    {
      id: 'clipped',
      greetings: ['Bad business. Ask what you must, and be quick.'],
      brushOffs: ['Guesswork. Come back when you can prove it.'],
      leads: ['One fact, for what it is worth.'],
      unmasked: ['Sound plan. One loose end. I should have sent you a note as well.'],
    },
  ],
  witnesses: [
    {
      name: 'Tibbs, the boot boy',
      found: 'Tibbs, the boot boy, is polishing one shoe very slowly and listening hard.',
      leads: ['I wasn’t at the keyhole, only near it.'],
    },
  ],
  rooms: [
    {
      name: 'Library',
      the: 'the library',
      kind: 'scene',
      descriptions: ['Four thousand books, bought by the yard and dusted by the month.'],
    },
  ],
  traits: [
    {
      picture: 'spectacles',
      label: 'Spectacles',
      has: 'wears spectacles',
      lacks: 'does not wear spectacles',
      words: ['spectacles', 'glasses'],
    },
  ],
  seating: {
    nextTo: 'sat next to',
    when: 'at dinner',
    definition: 'At dinner they sat along one side of the long table.',
    words: ['next to', 'sat beside'],
  },
  categories: [
    { id: 'money', label: 'Money', about: 'a matter of money' },
    { id: 'heart', label: 'Heart', about: 'an affair of the heart' },
    { id: 'past', label: 'Past', about: 'a thing of the past' },
  ],
  secrets: [
    {
      category: 'money',
      epithet: 'the forger',
      ledger: 'Has a gift for other people’s signatures.',
      proof: { a: 'a sheet of signatures', the: 'the sheet of signatures' },
      hidingPlace: 'Behind a picture is a sheet with one name written forty times, better each time.',
      confrontation: 'The fortieth is perfect, {who}. Did the bank think so?',
      evasion: 'I was trying a new nib.',
      admission: 'Three cheques. My aunt never reads her passbook, and I did mean to pay it back.',
      motive: '{Victim} had bought up the cheques, and meant to show them to the bank on Monday.',
    },
  ],
  means: [
    { id: 'dog', label: 'a way past the dog' },
    { id: 'hinge', label: 'a cure for a noisy hinge' },
  ],
  errands: [
    {
      makes: 'dog',
      order: 'Cut the knuckle from Sunday’s ham and leave it in the umbrella stand.',
      needs: { hinge: 'The larder door shrieks to wake the dead. You will be sent the cure.' },
      object: { a: 'a ham knuckle', the: 'the ham knuckle' },
      mark: 'mustard',
      confession: 'I was told to rob the larder. I still smell of mustard.',
      epilogue: '{Who} robbed the larder of a knuckle of ham.',
    },
    {
      makes: 'hinge',
      order: 'Take the little oil can from the chauffeur’s bench and stand it behind the hall clock.',
      needs: { dog: 'The mastiff sleeps in the motor house. You will have the means to make a friend.' },
      object: { a: 'an oil can', the: 'the oil can' },
      mark: 'axle grease',
      confession: 'An oil can! I have had axle grease under my nails ever since.',
      epilogue: '{Who} crept out to the motor house for the oil can.',
    },
  ],
  methods: [
    {
      titles: ['The Bitter Nightcap'],
      discovery: 'At midnight {victim} is found in {room}, quite dead, an empty tumbler on the carpet.',
      weapon: {
        order: 'Fetch the blue tin that the gardener keeps for wasps, and leave it in the log basket.',
        needs: { dog: 'The mastiff is chained by the potting shed. Bring him what you are sent.' },
        object: { a: 'a tin of wasp killer', the: 'the tin of wasp killer' },
        mark: 'potting soil',
        confession: 'I fetched a tin from a shed. I wish you would not look at me so.',
        epilogue: '{Who} brought the blue tin in from the potting shed.',
      },
      weaponNeed: 'The dregs of the whisky smell of bitter almonds.',
      needs: { hinge: 'The door has groaned for thirty years. Tonight nobody heard it open.' },
      telling: 'Then {who} slipped into {room}, stirred a spoonful into the whisky, and went up to bed.',
    },
  ],
  papers: ['On the back of a bridge score, in {victim}’s hand:'],
  tells: {
    relic: 'the killer’s glove',
    relicFound: 'On the threshold lies a stained glove, dropped on the way in. It deserves a closer look.',
    mark: ['A reading lens lies here. You try it on the glove.'],
    category: ['{Victim}’s last letter, unposted, says whom {victim.they} feared. This much is legible:'],
    trait: ['A housemaid’s note tells of a figure on the stairs. She is sure of one thing:'],
  },
  keys: [
    {
      noun: { a: 'an iron key', the: 'the iron key' },
      found: 'An iron key lies in a bowl of pot-pourri. Its label is for {room}.',
    },
  ],
  boxes: [
    {
      noun: { a: 'a dispatch box', the: 'the dispatch box' },
      found: 'A dispatch box with a letter lock has nonsense scratched on its lid.',
      wheel: { a: 'a brass cipher wheel', the: 'the brass cipher wheel' },
      wheelFound: 'Somebody has been using a brass cipher wheel as a coaster.',
    },
  ],
  passwords: ['CLARET'],
  herrings: [
    {
      noun: { a: 'a stained handkerchief', the: 'the stained handkerchief' },
      found: 'A handkerchief, soaked in red, has been pushed out of sight. It bears {who}’s initials.',
      explanation: 'The handkerchief? Beetroot. I have been hiding it from the cook since Friday.',
    },
  ],
};
