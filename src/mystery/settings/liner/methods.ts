import type { Method } from '../../setting';

export const methods: Method[] = [
  {
    titles: ['The Last Cocktail', 'One for the Ocean', 'Shaken at Sea'],
    discovery:
      'A steward finds {victim} in {room}, dead, a cocktail glass rolling to and fro beside one hand.',
    weapon: {
      order:
        'There is a packet of rat poison in the chain locker. Leave it in the ice bucket outside Cabin 2.',
      needs: {
        descend: 'The locker is a pit, with smooth sides. You will get down and up.',
        ears: 'The cable thunders in there like the end of the world. You will not hear it.',
        stomach: 'No part of the ship moves more. You will be fortified.',
        fumes: 'The air at the bottom will not keep a candle alight. It need not keep you.',
        wet: 'The sea comes in at every plunge. It will run off you.',
        bolts: 'The lid is bolted down. You will have the very thing.',
      },
      object: { a: 'a packet of rat poison', the: 'the packet of rat poison' },
      mark: 'bilge slime',
      confession: 'I thought someone had a rat. I went through bilge slime to be helpful.',
      epilogue: '{Who} brought the rat poison up from the chain locker.',
    },
    weaponNeed: 'The cocktail has a white sediment, of a kind meant for the ship’s vermin.',
    needs: {
      officer: 'The drink came “with the compliments of the bridge”, from someone in gold braid.',
      weigh: 'The dose was measured to the grain. Nobody did that by eye.',
      tip: 'The steward on duty saw nothing, and has paid off all his debts.',
      sweets: 'A child was hiding there, and won’t tell. She is sticky, and off her supper.',
      stomach: 'The killer sat drinking through a sea that had laid out the whole ship.',
      morse: 'The victim’s movements were tapped along a rail in dots, and the killer read them.',
      plan: 'The killer came by service passages that take the crew a year to learn.',
    },
    telling:
      '{Who} brought a cocktail to {room}, with a dash of rat poison, and wished {victim} a pleasant trip.',
  },
  {
    titles: ['A Signal of Distress', 'Red Sky at Night', 'The Brightest Passenger'],
    discovery:
      'A red glare fills the portholes of {room}. When the smoke clears, {victim} has been shot, and the upholstery is alight.',
    weapon: {
      order: 'Take the flare pistol from the emergency boat, and leave it in the dressing-up box.',
      needs: {
        cold: 'The boat is cased in ice, and you will be some time. You will not freeze.',
        officer: 'A seaman guards it from all but his superiors. You will be one.',
        descend: 'The boat hangs well below the rail. You will have a way down.',
        magnet: 'The steel pin of its case has dropped under the boards. You will raise it.',
        morse: 'The watch is changed by a winking lamp. You will know what it says.',
        wet: 'Every third wave goes over that boat. You will be dressed for it.',
      },
      object: { a: 'a flare pistol', the: 'the flare pistol' },
      mark: 'cordite',
      confession: 'I supposed it was for the carnival. I can still smell cordite.',
      epilogue: '{Who} took the flare pistol from the emergency boat.',
    },
    weaponNeed: 'Whatever was fired burned scarlet, and was meant to be seen ten miles off.',
    needs: {
      fumes: 'The killer stayed to search the body, in fumes that nobody could breathe.',
      ears: 'The shot was timed to the siren, by someone who stood right under it unharmed.',
      far: 'The killer watched for the moment from the other end of the ship.',
      descend: 'The killer came from the deck above, down twenty feet of smooth steel.',
      bolts: 'A port had been taken out, by undoing six nuts tighter than any hand.',
      wet: 'The killer crossed a deck under solid spray, yet nobody’s clothes are damp.',
      officer: 'The sentry saluted somebody going in. The real ones were all on the bridge.',
    },
    telling: '{Who} took aim across {room} with the flare pistol. Two ships altered course to help.',
  },
  {
    titles: ['A Shove in the Dark', 'Ten Off', 'The Deck Game'],
    discovery:
      'The ship rolls, and in {room} something rolls with it. It is {victim}, dead of a blow to the head.',
    weapon: {
      order:
        'Take a shuffleboard cue from the sports locker, and stand it behind the long curtain on A Deck.',
      needs: {
        tip: 'The sports steward does nothing for nothing. You will have something.',
        sweets: 'A child is using it as a horse. She will trade it for something to suck.',
        weigh: 'One is loaded with lead, by three ounces. You will be able to pick it.',
        bolts: 'The rack has been bolted shut for the gale. You will open it.',
        cold: 'The locker is on the weather side, in sleet. You will be cosy.',
        wet: 'That deck is awash. You will leave no drips indoors.',
      },
      object: { a: 'a shuffleboard cue', the: 'the shuffleboard cue' },
      mark: 'deck paint',
      confession: 'I fetched a stick for a game. The deck paint was still wet on it.',
      epilogue: '{Who} took a cue from the sports locker.',
    },
    weaponNeed: 'The blow was struck from six feet away, by something wooden with a crescent-shaped end.',
    needs: {
      stomach: 'The blow took a steady hand, at an hour when every soul aboard was being sick.',
      cold: 'The killer waited outside for two hours in a black frost, and nobody has a chill.',
      sweets: 'The page at the door, aged twelve, scorns money. He has been got at, and feels sick.',
      plan: 'The killer left by a hatch that even the Captain did not know he had.',
      magnet: 'The steel door-bolt was slid back from the outside, with nothing touching it.',
      tip: 'The night watchman took a long walk. He is suddenly able to lend money.',
      far: 'From the stern, somebody made out which chair the victim had taken.',
    },
    telling: '{Who} stepped into {room} with the shuffleboard cue, and scored.',
  },
  {
    titles: ['Death on the Rocks', 'A Sliver of Ice', 'Served Cold'],
    discovery:
      '{Victim} has sat very still in {room} since dinner. When the steward tries to clear, he finds one small, deep wound.',
    weapon: {
      order: 'Take the ice pick from the Tourist pantry, and push it into the pot of the rubber plant.',
      needs: {
        cold: 'It is stuck in a block at the back of the freezer. You will be clad for it.',
        magnet: 'It has fallen behind the sink, where no arm goes. It will leap to meet you.',
        tip: 'The pantryman is open to offers. You will make one.',
        plan: 'Tourist is reached by a route known to few. You will be one of them.',
        sweets: 'The cook’s little girl sits there, and chatters. You will gum her jaws.',
        stomach: 'It is a hot cupboard, pitching, full of cold pork. You will be immune.',
      },
      object: { a: 'an ice pick', the: 'the ice pick' },
      mark: 'lemon juice',
      confession: 'An ice pick. I thought it was a party. I got lemon juice in a cut.',
      epilogue: '{Who} took the ice pick from the Tourist pantry.',
    },
    weaponNeed: 'The wound was made by a thin round spike, such as a barman uses.',
    needs: {
      cold: 'The killer hid for an hour in the cold cupboard, and came out with supple fingers.',
      officer: 'The victim, who let nobody near, made an exception for a uniform.',
      ears: 'The killer lay in wait inside the casing of the foghorn, and nobody is deaf.',
      bolts: 'A wall panel is off. Its nuts are laid out in a row, unscarred.',
      fumes: 'The killer crawled in by the funnel uptake, where there is no air to breathe.',
      morse: 'The victim’s bodyguard was buzzed off duty, and the killer understood the buzzer.',
      weigh: 'Of ten sealed packets in the victim’s case, the killer took only the heaviest.',
    },
    telling: '{Who} paused behind {victim} in {room}, steadied by the next roll, and used the ice pick.',
  },
  {
    titles: ['Not Wanted on Voyage', 'A Sailor’s Knot', 'The End of the Line'],
    discovery:
      'When the bugle goes for dinner, {victim} is late for the first time. The reason is in {room}: a strangling, and not by hand.',
    weapon: {
      order: 'Take a spare halyard from the flag locker, and leave it inside the ping-pong table’s cover.',
      needs: {
        officer: 'The locker is behind the bridge, where only rank may go. You will have rank.',
        morse: 'The pigeonholes are marked in dots and dashes. You will find the one.',
        fumes: 'The funnel gases blow straight down on it. You will breathe freely.',
        cold: 'It is the coldest spot in the ship. You will be dressed for the Pole.',
        ears: 'It is a yard from the whistle. Your head will not split.',
        far: 'Wait until the mate, far off on the bow, turns his back. You will see it.',
      },
      object: { a: 'a flag halyard', the: 'the flag halyard' },
      mark: 'funnel soot',
      confession: 'It was only a bit of string for flags. It was black with funnel soot.',
      epilogue: '{Who} took a halyard from the flag locker.',
    },
    weaponNeed: 'The cord was thin and plaited, and has left a shred of coloured bunting.',
    needs: {
      descend: 'The killer dropped from the skylight, thirty feet, and landed softly.',
      wet: 'The killer came along the outside of the rail, through the seas, and left no puddle.',
      magnet: 'The steel door-chain was lifted off from outside, through half an inch of wood.',
      plan: 'The killer came through the air ducts, and took the right turning nine times.',
      far: 'The killer read the victim’s appointment card from sixty yards away.',
      tip: 'The lift man recalls no passengers. He has a new wallet, and needs it.',
      sweets: 'A small girl saw who went in. She says she promised, and her tongue is brown.',
    },
    telling: '{Who} came softly into {room} with the flag halyard, and made it fast.',
  },
  {
    titles: ['The Long Sleep', 'Do Not Disturb', 'A Breath of Sea Air'],
    discovery:
      '{Victim} appears to be asleep in {room}, under a rug. It is an hour before anyone is brave enough to be sure.',
    weapon: {
      order:
        'The kennel man keeps chloroform for emergencies. Leave the bottle in the toe of the lost gumboot.',
      needs: {
        ears: 'Forty dogs will bark in an iron room. You will scarcely notice.',
        tip: 'The kennel man lives on gratuities. You will be generous.',
        sweets: 'A boy sits there all day with his spaniel. He is silent while he chews.',
        weigh: 'The bottles are dark and unlabelled. Yours is the heaviest, as you will prove.',
        wet: 'The kennels are being sluiced. You will be rainproof.',
        magnet: 'The cabinet’s steel latch is on the inside. You will move it from without.',
      },
      object: { a: 'a bottle of chloroform', the: 'the bottle of chloroform' },
      mark: 'dog hairs',
      confession: 'I went to the kennels for a bottle. I am nothing but dog hairs.',
      epilogue: '{Who} took the chloroform from the kennels.',
    },
    weaponNeed: 'There is a sweet hospital smell, and a red patch round the mouth.',
    needs: {
      fumes: 'The room was thick with vapour, yet the killer stayed in it and stayed awake.',
      weigh: 'The bottle was topped up to its old weight, to the very dram.',
      stomach: 'That smell, in that sea, would turn anyone up. The killer was not troubled.',
      officer: 'The nurse was sent away by someone with stripes, whom the bridge never sent.',
      bolts: 'The ventilator was shut off by a nut that no fingers could turn.',
      descend: 'The killer left by the porthole, for a deck two storeys below.',
      morse: 'The victim tapped for help in longs and shorts. The killer tapped back “All well”.',
    },
    telling: '{Who} found {victim} dozing in {room}, and with the chloroform made it permanent.',
  },
];
