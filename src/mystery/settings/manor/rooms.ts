import type { Room } from '../../setting';

export const rooms: Room[] = [
  {
    name: 'Library',
    the: 'the library',
    kind: 'scene',
    descriptions: [
      'Four thousand books, bought by the yard and dusted by the month.',
      'The sermons are mint. The anatomy falls open by itself.',
      'Leather, cigar smoke and the hush of things unread.',
    ],
  },
  {
    name: 'Study',
    the: 'the study',
    kind: 'scene',
    descriptions: [
      'A desk the size of a tomb, and a low chair for visitors.',
      'The pigeonholes are full of other people’s business.',
      'The blotter is fresh. The decanter is not.',
    ],
  },
  {
    name: 'Drawing Room',
    the: 'the drawing room',
    kind: 'scene',
    descriptions: [
      'Eleven little tables lie in wait for your shins.',
      'Chintz, as far as the eye can see.',
      'The sofas are drawn up like opposing counsel.',
    ],
  },
  {
    name: 'Billiard Room',
    the: 'the billiard room',
    kind: 'scene',
    descriptions: [
      'A game stands abandoned. Somebody was losing badly.',
      'The lamp hangs low over an acre of green.',
      'One cue is bent, and is kept for guests.',
    ],
  },
  {
    name: 'Music Room',
    the: 'the music room',
    kind: 'scene',
    descriptions: [
      'The piano is used chiefly for holding up photographs.',
      'A harp stands under a sheet, like an aunt in disgrace.',
      'The gramophone has run down in the middle of a foxtrot.',
    ],
  },
  {
    name: 'Smoking Room',
    the: 'the smoking room',
    kind: 'scene',
    descriptions: [
      'Everything is brown, including things that were not.',
      'The armchairs keep the shapes of three generations.',
      'A stuffed pike regards you as it regarded the hook.',
    ],
  },
  {
    name: 'Morning Room',
    the: 'the morning room',
    kind: 'scene',
    descriptions: [
      'It faces west. The architect was never paid.',
      'Yellow wallpaper, and a drift of unanswered invitations.',
      'A jigsaw of the Alps lacks only the sky.',
    ],
  },
  {
    name: 'Conservatory',
    the: 'the conservatory',
    descriptions: [
      'Warm, wet and green. Something drips down your collar.',
      'The palms have reached the roof and are thinking it over.',
      'A vine has produced one grape. It is spoken for.',
    ],
  },
  {
    name: 'Dining Room',
    the: 'the dining room',
    descriptions: [
      'The table is cleared. The smell of mutton is entailed.',
      'The silver centrepiece shows a stag having a bad day.',
      'It is so far from the stove that soup has been known to set.',
    ],
  },
  {
    name: 'Great Hall',
    the: 'the great hall',
    descriptions: [
      'Antlers, flagstones and a draught that came over with the Normans.',
      'A suit of armour has been used as an ashtray.',
      'The fire burns a tree a day and warms the chimney.',
    ],
  },
  {
    name: 'Long Gallery',
    the: 'the long gallery',
    descriptions: [
      'Twelve ancestors share one chin.',
      'Ninety feet of portraits, all disappointed in you.',
      'The best picture is a pale oblong. It paid for the roof.',
    ],
  },
  {
    name: 'Ballroom',
    the: 'the ballroom',
    descriptions: [
      'The chandelier hangs in a bag, like a great pudding.',
      'Sixty gilt chairs are still waiting to be asked.',
      'Your footsteps come back to you a beat late.',
    ],
  },
  {
    name: 'Garden Room',
    the: 'the garden room',
    descriptions: [
      'Gumboots, trugs, and a peacock screaming somewhere outside.',
      'The view is admired in guidebooks. At present it is black.',
      'A stone nymph has been brought in, not being dressed for the climate.',
    ],
  },
  {
    name: 'Orangery',
    the: 'the orangery',
    descriptions: [
      'Eight tubs, eight trees, and no orange since the Jubilee.',
      'The panes rattle. A wicker chair is coming unknitted.',
      'It smells of warm brick and proposals.',
    ],
  },
  {
    name: 'Breakfast Room',
    the: 'the breakfast room',
    descriptions: [
      'The dishes are laid out for morning, one place too many.',
      'A toast rack stands ready, like a small portcullis.',
      'A room built for people not speaking to each other.',
    ],
  },
  {
    name: 'Trophy Room',
    the: 'the trophy room',
    descriptions: [
      'Everything in here was once minding its own business.',
      'A tiger lies on the floor, still astonished.',
      'Forty glass eyes, and not a witness among them.',
    ],
  },
  {
    name: 'Gun Room',
    the: 'the gun room',
    kind: 'side',
    descriptions: [
      'The racks are full and the dust on them is perfect.',
      'Cartridge bags, and a calendar from 1913.',
      'It smells of wet tweed and old excuses.',
    ],
  },
  {
    name: 'Wine Cellar',
    the: 'the wine cellar',
    kind: 'side',
    descriptions: [
      'The good bottles are at the back, safe from guests.',
      'Cold, vaulted and better cared for than the bedrooms.',
      'The port laid down for a christening is waiting still.',
    ],
  },
  {
    name: 'Linen Room',
    the: 'the linen room',
    kind: 'side',
    descriptions: [
      'Sheets to the ceiling, darned sides to middle.',
      'The only warm place in the house.',
      'Two hundred pillowcases, each with a crest.',
    ],
  },
  {
    name: 'Muniment Room',
    the: 'the muniment room',
    kind: 'side',
    descriptions: [
      'Six centuries of quarrels about a ditch, tied in pink tape.',
      'Mice have been through the title deeds, and found flaws.',
      'Parchment, dust and a family tree, heavily pruned.',
    ],
  },
  {
    name: 'Priest’s Hole',
    the: 'the priest’s hole',
    kind: 'side',
    descriptions: [
      'Five feet by four. One sees why they gave themselves up.',
      'The house’s great secret, shown on Thursdays for sixpence.',
      'Somebody long ago scratched a calendar here, then a curse.',
    ],
  },
  {
    name: 'Tower Room',
    the: 'the tower room',
    kind: 'side',
    descriptions: [
      'Round, cold and ninety steps from the nearest tea.',
      'A telescope is trained on the rectory.',
      'The wind has been trying to get in since 1740.',
    ],
  },
  {
    name: 'Darkroom',
    the: 'the darkroom',
    kind: 'side',
    descriptions: [
      'Red light, and a line of picnics hung up to dry.',
      'Trays, bottles and a smell that gets into the teeth.',
      'Every negative is of the same horse.',
    ],
  },
  {
    name: 'Dressing Room',
    the: 'the dressing room',
    kind: 'side',
    descriptions: [
      'Three mirrors show you three tired detectives.',
      'Brushes are laid out like surgical instruments.',
      'Tomorrow’s clothes wait on a stand, expecting nothing.',
    ],
  },
];
