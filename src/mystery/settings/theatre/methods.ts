import type { Method } from '../../setting';

export const methods: Method[] = [
  {
    titles: ['A Weight from Above', 'The Heavens Fall', 'Exit, Suddenly'],
    discovery:
      'There is a thud, not in the script. {Victim} lies dead in {room}, struck down from above, and has for once no remark to make.',
    weapon: {
      order:
        'Unhook an iron counterweight from the old cloud machine, and leave it at the foot of the ladder.',
      needs: {
        hook: 'It dangles well out from the platform. You will bring it to you.',
        plank: 'The catwalk has a length missing. You will supply it.',
        din: 'The rest will come down with a run. The noise will be covered.',
        cue: 'The flymen go for beer during the long speech. You will know which.',
        ghost: 'The chief flyman will not stay where the dead walk. They will.',
        rats: 'Vermin have gnawed a city in that corner. You will bring an invader.',
      },
      object: { a: 'an iron counterweight', the: 'the iron counterweight' },
      mark: 'black lead',
      confession: 'I carried half a hundredweight for a stranger. I am covered in black lead.',
      epilogue: '{Who} unhooked a counterweight from the cloud machine.',
    },
    weaponNeed: 'Whatever fell was small and square, and has printed “56 lb” on the floor, backwards.',
    needs: {
      plank: 'The killer crossed ten feet of empty air between two beams.',
      hook: 'The rope hung far out from the ledge, yet somebody drew it in.',
      cue: 'It fell on the one line in the play when everybody is elsewhere.',
      dummy: 'Everyone was seen in their place at the time. One of them sat very still.',
      din: 'The pulley shrieks, but nobody heard it for a sudden rumbling.',
      mirror: 'The killer took aim from behind a wall, with no direct view at all.',
      rats: 'The loft is so infested that no one will go up. Tonight there is not a squeak.',
    },
    telling: '{Who} waited above {room} until {victim} stood just so, and let the counterweight go.',
  },
  {
    titles: ['The Poisoned Chalice', 'A Toast in Act Three', 'Drink to Me Only'],
    discovery:
      '{Victim} is discovered in {room}, in an attitude much admired until it is found to be permanent. A goblet lies near.',
    weapon: {
      order:
        'The colourman in Long Acre sells an emerald paint, marked Poison. Leave a packet in the property teapot.',
      needs: {
        seats: 'He should make you sign the book, but he loves a play. He will forget.',
        glue: 'The drawer has a paper seal. You will restore it.',
        blood: 'He turns faint at any injury. You will arrive with a shocking one.',
        hook: 'It is at the back of a deep shelf, behind bars. You will drag it forward.',
        sleep: 'His mother watches the shop, over her cordial. She will drop off.',
        mirror: 'He can be seen only from behind the door. You will manage it from before.',
      },
      object: { a: 'a packet of emerald paint', the: 'the packet of emerald paint' },
      mark: 'green pigment',
      confession: 'I thought it was for the scenery. That is only green pigment.',
      epilogue: '{Who} fetched the emerald paint from the colourman’s.',
    },
    weaponNeed: 'The wine is gritty, and has left the victim’s lips the colour of a stage forest.',
    needs: {
      glue: 'The bottle’s seal was broken, and has been stuck down beautifully.',
      sleep: 'The dresser, who tastes everything first, cannot be woken.',
      gas: 'Every jet in the passage went out together, for just one minute.',
      blood: 'The attendant ran to help someone horribly hurt. Nobody has a scratch.',
      seats: 'The potboy let a stranger carry the tray. He is boasting about Saturday night.',
      mirror: 'The killer watched from round the corner until the victim’s back was turned.',
      dummy: 'Nobody left the supper table, they say. But one of the party ate nothing.',
    },
    telling:
      '{Who} carried a goblet to {room}, with the paint stirred in, arsenic and all, and did not wait for the toast.',
  },
  {
    titles: ['The Blade That Did Not Bend', 'A Touch, a Touch', 'Steel by Gaslight'],
    discovery:
      'The call boy knocks three times, then looks into {room}. {Victim} has been run through, and will not be going on.',
    weapon: {
      order:
        'The fencing master in Soho has one rapier with a point. Leave it among the blunt ones by the door.',
      needs: {
        blood: 'He will drop everything for a pupil who is bleeding. You will seem to be.',
        sleep: 'He has the ears of a cat, until his nightcap. You will mix it.',
        plank: 'Go by the roofs. There is one gap, and you will have the means.',
        gas: 'His school is gaslit all night. You will cut off the supply.',
        glue: 'The glass of the case must be cracked. You will put it together.',
        dummy: 'It is a long way, and you must seem never to have left. You will.',
      },
      object: { a: 'a sharpened rapier', the: 'the sharpened rapier' },
      mark: 'whetstone grit',
      confession: 'I fetched a sword. We have hundreds. This one had whetstone grit on it.',
      epilogue: '{Who} brought the sharp rapier from Soho.',
    },
    weaponNeed: 'The wound is narrow and goes clean through. Whatever made it was a yard long.',
    needs: {
      fog: 'The killer walked past six people, in a murk that had no business indoors.',
      din: 'The victim must have cried out, but just then came a great booming.',
      ghost: 'The watchman fled his post. He says the dead have risen.',
      blood: 'The victim opened the door to someone who seemed to be dreadfully hurt.',
      gas: 'The lights failed at the main, and the victim never saw who came.',
      quench: 'The killer came through the fireplace from next door. The coals are sodden.',
      cue: 'It was done in the only forty seconds of the play when that passage is empty.',
    },
    telling: '{Who} met {victim} in {room} with the rapier, and for once the fight was not arranged.',
  },
  {
    titles: ['The Bullet Trick', 'A Loud Report', 'No Blank Cartridge'],
    discovery:
      'One shot is fired in the play. Tonight there are two, and the second is for {victim}, who is found dead in {room}.',
    weapon: {
      order:
        'A pocket pistol is in pawn at Attwell’s, on the top shelf. Leave it in the muff on the hall peg.',
      needs: {
        hook: 'It is eight feet behind the counter rail. You will be able to lift it over.',
        ghost: 'The pawnbroker has wronged many, now dead. One will come to complain.',
        seats: 'His clerk is stage-struck. You will have something he wants more than wages.',
        din: 'The shutter makes a fearful rattle. It will pass unheard.',
        rats: 'The back way is a sewer, with the usual tenants. You will bring their enemy.',
        fog: 'There is a lamp and a policeman. You will bring a cloud to hide in.',
      },
      object: { a: 'a pocket pistol', the: 'the pocket pistol' },
      mark: 'gun oil',
      confession: 'I supposed it was wanted for the play. It was slick with gun oil.',
      epilogue: '{Who} got the pistol out of the pawnshop.',
    },
    weaponNeed: 'There is a small round hole in the victim, and a scorch round the hole.',
    needs: {
      cue: 'The shot came hard on the one in the play. Somebody knew the text to a word.',
      mirror: 'The shot was fired round a corner, by someone who could see to aim.',
      fog: 'Three people faced the killer, and saw only a rolling grey cloud.',
      dummy: 'All the company were in sight, from behind. One did not jump at the bang.',
      quench: 'The flash set a curtain alight, and the killer had come ready to put it out.',
      plank: 'The killer left by a window, for another one nine feet across the alley.',
      seats: 'The constable at the door looked away. He is taking his wife out on Saturday.',
    },
    telling:
      '{Who} waited with the pocket pistol until {victim} was alone in {room}, and did not miss the cue.',
  },
  {
    titles: ['The Last Tight Lacing', 'A Silken Exit', 'The Breathless Hush'],
    discovery:
      'The company waits for notes, and none come. {Victim} is in {room}, strangled, with the pencil still in hand.',
    weapon: {
      order:
        'Draw the long silk lace from the Duchess’s stays, at the laundress’s. Leave it in the snuffbox.',
      needs: {
        quench: 'They hang behind a roaring fire. You will be able to put it out.',
        hook: 'They are on a line across the court. You will pull them in.',
        ghost: 'The laundress has a dread of things in white. Hers will be justified.',
        blood: 'She is a born nurse. You will give her something to bind up.',
        mirror: 'She irons just inside the door. You will look in without showing yourself.',
        cue: 'She brings the shirts over for our second act. You will know when to go.',
      },
      object: { a: 'a silk staylace', the: 'the silk staylace' },
      mark: 'orris root',
      confession: 'I unlaced some stays. They were empty. They smelt of orris root.',
      epilogue: '{Who} drew the lace from the Duchess’s stays.',
    },
    weaponNeed: 'The line on the throat is thin as string, and ends in the print of a metal tag.',
    needs: {
      sleep: 'The victim’s bodyguard, an old prizefighter, is snoring over half a pint.',
      ghost: 'The charwoman ran from the passage, screaming that it had no face.',
      gas: 'The room went dark from the main, a moment before.',
      hook: 'The inside bolt was drawn back from the fanlight, six feet away.',
      glue: 'A vase was smashed in the struggle. It is back on its stand, in one piece.',
      rats: 'The killer hid in a cupboard where things gnaw. Something has cleared it.',
      din: 'The victim’s heels drummed on the floor, but a louder noise drowned them.',
    },
    telling: '{Who} stepped behind {victim} in {room}, and drew the staylace tighter than fashion requires.',
  },
  {
    titles: ['Watch the Birdie', 'Struck by Lightning', 'A Flash in the Dark'],
    discovery:
      'A white flash, a smell of fireworks, and silence. {Victim} lies dead in {room}, having lit a lamp that somebody had filled for the purpose.',
    weapon: {
      order:
        'The photographer in the Strand has a large tin of flash powder. Leave it in the helmet on the stairs.',
      needs: {
        quench: 'His stove is alight, and one spark would do. You will drown it first.',
        gas: 'No jet may burn while that tin is moved. You will shut them all off.',
        plank: 'His studio is on the roof, across a light well. You will bridge it.',
        dummy: 'He must think you are still sitting for him. Something will be.',
        sleep: 'He is a martyr to wakefulness. You will bring relief, in his cocoa.',
        glue: 'You must break the wax on the cupboard. It will not show afterwards.',
      },
      object: { a: 'a tin of flash powder', the: 'the tin of flash powder' },
      mark: 'magnesium',
      confession: 'I thought we were to have our portraits done. I sparkle with magnesium.',
      epilogue: '{Who} fetched the flash powder from the photographer’s.',
    },
    weaponNeed: 'The lamp was packed with something that burns blinding white, as for taking a portrait.',
    needs: {
      quench: 'The hearth was drowned beforehand, so that no spark should spoil things.',
      glue: 'The lamp’s globe was broken in the filling, and has been neatly mended.',
      gas: 'The jets had been cut off at the main, so the victim had to light the lamp.',
      sleep: 'The maid who minds the room slept through it all, and is snoring yet.',
      plank: 'The killer got in over the open trap, which is too wide to jump.',
      seats: 'The lamp boy lent his round to someone. He has been promised a treat in plush.',
      fog: 'The killer came and went in a thick haze, which was blamed on the chimney.',
    },
    telling:
      '{Who} filled the lamp in {room} with flash powder, left the matches handy, and went to stand well back.',
  },
];
