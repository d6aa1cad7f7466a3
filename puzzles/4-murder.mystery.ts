import { defineMystery } from 'sealwax';

// The build deals out the secrets and draws the murderer, so the chapters on either side never name one.
export default defineMystery({
  code: 'LOCKET',
  seed: 'as-advertised',
  title: '4. As Advertised',
  budget: { difficulty: 'gentle', suspects: 5, rooms: 6, depth: 2, herrings: 1, minigames: 0 },
  victim: {
    name: 'Sir Jabez Crake',
    short: 'Sir Jabez',
    role: 'publisher, the late',
    pronouns: 'he',
    look: { hair: 'bald', hairColour: 'white', whiskers: 'beard', skin: 0, dress: 'suit' },
  },
  cast: [
    {
      name: 'Madame Orlova',
      short: 'Orlova',
      role: 'his medium',
      pronouns: 'she',
      voice: 'gushing',
      look: { hair: 'bob', hairColour: 'red', dress: 'gown' },
    },
    {
      name: 'Major Tench',
      short: 'Tench',
      role: 'his oldest friend',
      pronouns: 'he',
      voice: 'clipped',
      look: { hair: 'short', hairColour: 'grey', whiskers: 'moustache', dress: 'uniform' },
    },
    {
      name: 'Dr Anand',
      short: 'Anand',
      role: 'his physician',
      pronouns: 'she',
      voice: 'precise',
      look: { hair: 'bun', hairColour: 'black', skin: 3, dress: 'plain' },
    },
    {
      name: 'Canon Loam',
      short: 'Loam',
      role: 'his chaplain',
      pronouns: 'he',
      voice: 'flustered',
      look: { hair: 'parted', hairColour: 'white', dress: 'plain' },
    },
    {
      name: 'Mr Finch',
      short: 'Finch',
      role: 'his poet',
      pronouns: 'he',
      voice: 'sardonic',
      look: { hair: 'curls', hairColour: 'brown', dress: 'suit' },
    },
  ],
  // These replace the country house's own words. Where there are several, the case draws one.
  prose: {
    place: 'The Rock, 1936',
    openings: [
      'Miss Marl sits down in the hall, and says that you may do this part yourself. The Sergeant turns his notebook back to Friday night, and reads it out.',
    ],
    ledgers: [
      'In the dispatch box is a ledger of secrets, with no names. There is one for each of the household, and one that is {victim}’s own.',
    ],
    closings: ['{Who} goes down the ninety steps with the Sergeant. Mrs Garrity charges for a single.'],
  },
  closingText:
    'But the murderer never sent the obituary: who would warn the man they meant to kill? Taped inside the ledger is the key of the old lighthouse. Its label is your next code: BEACON.',
  globalFlag: 'murderer-caught',
});
