import type { Room } from '../../setting';

export const rooms: Room[] = [
  {
    name: 'Grand Saloon',
    the: 'the grand saloon',
    kind: 'scene',
    descriptions: [
      'Three decks high, and doing its best to be Versailles.',
      'The chandeliers all lean together, then think better of it.',
      'Acres of carpet, going gently uphill and down.',
    ],
  },
  {
    name: 'Cocktail Bar',
    the: 'the cocktail bar',
    kind: 'scene',
    descriptions: [
      'Chromium, red leather and stools bolted down for a reason.',
      'An olive rolls the length of the counter, and returns.',
      'The mural shows Commerce embracing Speed.',
    ],
  },
  {
    name: 'Writing Room',
    the: 'the writing room',
    kind: 'scene',
    descriptions: [
      'Twelve desks, and twelve postcards that begin “So far”.',
      'The ink tilts in the wells, all together.',
      'The notepaper shows the ship with an extra funnel.',
    ],
  },
  {
    name: 'Card Room',
    the: 'the card room',
    kind: 'scene',
    descriptions: [
      'A notice warns against professionals. They put it up themselves.',
      'Green baize, and a smell of expensive silence.',
      'Four hands lie face down. All four are very good.',
    ],
  },
  {
    name: 'Royal Suite',
    the: 'the royal suite',
    kind: 'scene',
    descriptions: [
      'Nine kinds of wood, and no hint anywhere of the sea.',
      'The farewell fruit is beginning to turn.',
      'A king slept here once, on his way out of a job.',
    ],
  },
  {
    name: 'Veranda Café',
    the: 'the veranda café',
    kind: 'scene',
    descriptions: [
      'Trellis and tin ivy, in the middle of the Atlantic.',
      'The wicker creaks in time with the ship.',
      'A Paris pavement, but for the spray.',
    ],
  },
  {
    name: 'Forward Lounge',
    the: 'the forward lounge',
    kind: 'scene',
    descriptions: [
      'A curve of tall windows, all showing the same nothing.',
      'The bow rises, considers, and comes down.',
      'Deep chairs, for watching America not arrive.',
    ],
  },
  {
    name: 'Promenade Deck',
    the: 'the promenade deck',
    descriptions: [
      'A quarter mile of teak, and empty chairs in their rugs.',
      'Somebody’s novel is reading itself in the wind.',
      'The rail is wet. Beyond it, the dark goes by at 28 knots.',
    ],
  },
  {
    name: 'Boat Deck',
    the: 'the boat deck',
    descriptions: [
      'The lifeboats hang in a row. You catch yourself counting.',
      'The funnels roar softly to themselves.',
      'Stars, smuts and a wind straight from Greenland.',
    ],
  },
  {
    name: 'Swimming Pool',
    the: 'the swimming pool',
    descriptions: [
      'The water heaps itself at one end, then at the other.',
      'Pompeii in tile, six decks down.',
      'A rubber horse is doing lengths.',
    ],
  },
  {
    name: 'Gymnasium',
    the: 'the gymnasium',
    descriptions: [
      'The electric camel stands ready to go nowhere.',
      'A rowing machine, for those who feel the ship needs help.',
      'The punchball nods at you, over and over.',
    ],
  },
  {
    name: 'Palm Court',
    the: 'the palm court',
    descriptions: [
      'The palms have crossed two hundred times and look it.',
      'Music stands, and a cello lashed to a pillar.',
      'Canaries sleep through it all, swinging level.',
    ],
  },
  {
    name: 'Turkish Bath',
    the: 'the Turkish bath',
    descriptions: [
      'Hot, tiled and full of sighs.',
      'The steam parts, shows you a bench, and closes.',
      'The weighing chair has ruined many a crossing.',
    ],
  },
  {
    name: 'Cinema',
    the: 'the cinema',
    descriptions: [
      'Two hundred seats face a blank sheet.',
      'Tonight’s picture, a shipwreck, has been withdrawn.',
      'The floor is crunchy with salted almonds.',
    ],
  },
  {
    name: 'Shopping Arcade',
    the: 'the shopping arcade',
    descriptions: [
      'Everything you forgot to pack, at three times the price.',
      'Wax ladies in beach pyjamas sway behind the glass.',
      'You can buy the ship here as a brooch, a clock or a cake.',
    ],
  },
  {
    name: 'Grill Room',
    the: 'the grill room',
    descriptions: [
      'The tablecloths are damped, to keep the plates aboard.',
      'A swan carved in ice is becoming a duck.',
      'The menu runs to nine pages, and ends in prunes.',
    ],
  },
  {
    name: 'Games Deck',
    the: 'the games deck',
    descriptions: [
      'A quoit trundles past on business of its own.',
      'Numbers are painted on the planks, as for a huge sum.',
      'The net is here. The balls are halfway to Ireland.',
    ],
  },
  {
    name: 'Chart Room',
    the: 'the chart room',
    kind: 'side',
    descriptions: [
      'A pencil line crosses a great deal of blank paper.',
      'Shallow drawers, with all the world’s rocks in them.',
      'Three chronometers tick, in slight disagreement.',
    ],
  },
  {
    name: 'Strong Room',
    the: 'the strong room',
    kind: 'side',
    descriptions: [
      'Steel walls, and the tiaras of two continents.',
      'Gold is going west this month. Last month it went east.',
      'Rows of little lockers, each worth more than you.',
    ],
  },
  {
    name: 'Trunk Room',
    the: 'the trunk room',
    kind: 'side',
    descriptions: [
      'Everything here is marked Wanted on Voyage. It wasn’t.',
      'Wardrobe trunks stand about like a bad party.',
      'Labels from Cairo, Biarritz and, under those, Wigan.',
    ],
  },
  {
    name: 'Barber’s Shop',
    the: 'the barber’s shop',
    kind: 'side',
    descriptions: [
      'The chair tilts. So does the room. It takes nerve.',
      'Bay rum, hot towels and a rack of souvenir dolls.',
      'The razors are all present, you are glad to see.',
    ],
  },
  {
    name: 'Cabin 13',
    the: 'Cabin 13',
    kind: 'side',
    descriptions: [
      'Never sold, so the stewards keep their bicycles in it.',
      'The berth is made up for a passenger who never comes.',
      'On the plan it is called 12A. Nobody is fooled.',
    ],
  },
  {
    name: 'Lost Property',
    the: 'the lost property office',
    kind: 'side',
    descriptions: [
      'Ninety umbrellas, a leg, and an urn that rattles.',
      'Everything here was once somebody’s whole morning.',
      'A shelf of false teeth, from the gale of 1931.',
    ],
  },
  {
    name: 'Chapel',
    the: 'the chapel',
    kind: 'side',
    descriptions: [
      'The altar turns round to suit three faiths.',
      'Six pews, much in demand when it blows.',
      'The hymn board still shows the one for those in peril.',
    ],
  },
];
