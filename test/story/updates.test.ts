// Saved steps meeting a chapter that its author has edited since.
import fc from 'fast-check';
import { type Nodes, Player, global, link, options, riddle, set, text } from './support';

const STORY: Nodes = {
  hall: text('Hall.', 'doors'),
  doors: options({ Left: 'library', Right: 'cellar' }),
  cellar: text('Cellar.'),
  library: text('Library.', 'word'),
  word: riddle('The word?', 'ember', 'vault'),
  vault: text('Vault.', 'loot'),
  loot: options({ Gold: 'rich', Letters: 'wise' }),
  rich: text('Rich.'),
  wise: text('Wise.'),
};
const ENDING = 'Library. [ember] Vault. [Letters] Wise.';

const played = () => new Player(link(STORY)).say('Left').say('ember').say('Letters');
const after = (edit: Nodes) => played().reload(link({ ...STORY, ...edit }));

/** Gives each node the id of another. */
function renumber(nodes: Nodes, order = Object.keys(nodes).reverse()) {
  const chapter = link(nodes);
  chapter.nodes.forEach((node, at) => (node.id = order[at]!));
  return chapter;
}

test.each([
  [
    'a typo in a passage',
    { library: text('Library!', 'word') },
    `Hall. [Left] ${ENDING.replace('y.', 'y!')}`,
  ],
  [
    'a typo in the chosen option',
    { doors: options({ Leftwards: 'library', Right: 'cellar' }) },
    `Hall. [Leftwards] ${ENDING}`,
  ],
  ['reordered options', { doors: options({ Right: 'cellar', Left: 'library' }) }, `Hall. [Left] ${ENDING}`],
  [
    'a new option',
    { doors: options({ Up: 'cellar', Left: 'library', Right: 'cellar' }) },
    `Hall. [Left] ${ENDING}`,
  ],
  ['a translation', { doors: options({ Droite: 'cellar', Gauche: 'library' }) }, `Hall. [Gauche] ${ENDING}`],
  ['a reworded prompt', { word: riddle('Say it.', 'ember', 'vault') }, `Hall. [Left] ${ENDING}`],
  [
    'an inserted passage',
    { doors: options({ Left: 'new', Right: 'cellar' }), new: text('New.', 'library') },
    `Hall. [Left] New. ${ENDING}`,
  ],
  ['a removed input', { library: text('Library.', 'vault') }, 'Hall. [Left] Library. Vault. [Letters] Wise.'],
  [
    'inputs that change places',
    { library: text('Library.', 'loot'), wise: text('Wise.', 'word'), vault: text('Vault.') },
    'Hall. [Left] Library. [Letters] Wise. [ember] Vault.',
  ],
  ['the chosen option being removed', { doors: options({ Right: 'cellar' }) }, 'Hall.'],
  ['the chosen option being replaced', { doors: options({ Up: 'rich', Right: 'cellar' }) }, 'Hall.'],
  ['a changed answer', { word: riddle('The word?', 'cinder', 'vault') }, 'Hall. [Left] Library.'],
])('a save meets %s', (_, edit, shown) => {
  expect(after(edit).shown).toBe(shown);
});

test('options that lead to one place are told apart, or not taken at all', () => {
  const story = (...labels: string[]) =>
    link({ ask: options(Object.fromEntries(labels.map((label) => [label, 'end']))), end: text('End.') });
  const chosen = () => new Player(story('Tea', 'Cofee', 'Milk')).say('Cofee');
  expect(chosen().reload(story('Milk', 'Tea', 'Coffee')).shown).toBe('[Coffee] End.');
  expect(chosen().reload(story('Tea', 'Milk')).shown).toBe('');
});

describe('an inserted input', () => {
  const edit = { hall: text('Hall.', 'coat'), coat: options({ Keep: 'doors', Leave: 'cellar' }) };

  test('makes later steps wait, through reloads and wrong turnings, and then apply again', () => {
    const player = after(edit);
    expect(player.reload().shown).toBe('Hall.');
    expect(player.say('Leave').reload().shown).toBe('Hall. [Leave] Cellar.');
    expect(player.say('Keep', 0).shown).toBe(`Hall. [Keep] [Left] ${ENDING}`);
    expect(player.run.waiting).toBeUndefined();
  });

  test('takes no step from the input whose id and labels it now has', () => {
    const player = played().reload(
      link({ ...STORY, doors: options({ Left: 'moved', Right: 'rich' }), moved: STORY.doors }),
    );
    expect(player.shown).toBe('Hall.');
    expect(player.say('Left').shown).toBe(`Hall. [Left] [Left] ${ENDING}`);
  });

  test('lets the waiting steps go when the player goes back past it', () => {
    const player = after({ vault: text('Vault.', 'new'), new: options({ On: 'loot' }) });
    expect(player.say('ember', 1).say('On').shown).toBe('Hall. [Left] Library. [ember] Vault. [On]');
  });
});

test('a saved step never leads into a penalty', () => {
  const player = after({ wise: { type: 'penalty-kick-to-start', content: 'Caught.', delay: 1000 } });
  expect(player.shown).toBe('Hall. [Left] Library. [ember] Vault.');
  expect(player.say('ember', 1).transcript.stretches.at(-1)!.stop).toBe('input');
  expect(player.say('Letters').transcript.stretches.at(-1)!.stop).toBe('penalty');
});

test('a global flag inserted on the saved path is set, once', () => {
  const player = after({ vault: text('Vault.', 'new'), new: set(global('seen'), 'loot') });
  expect(player.flags.get('seen')).toBe(true);
  player.flags.set('seen', false);
  expect(player.reload().flags.get('seen')).toBe(false);
});

test('a click is found by its colour', () => {
  const actions = ['red', 'blue'].map((goto) => ({ colour: goto, action: { type: 'goto', goto } }));
  const story = (list: object[]) =>
    link({
      look: { type: 'click-image-input', actions: list, fallthroughResponse: 'Dust.' },
      red: text('Red.'),
      blue: text('Blue.'),
    });
  const clicked = (region: number) =>
    new Player(story(actions)).answer({ region }).reload(story(actions.toReversed()));
  expect([clicked(1).shown, clicked(-1).shown]).toEqual(['[0] Blue.', '[-1] Dust.']);
});

test('every step survives any renumbering together with reordering and one typo fix', () => {
  const ids = Object.keys(STORY);
  const typo = fc.constantFrom(
    'Left',
    'Right',
    'Letters',
    'Gold',
    'Library.',
    'Vault.',
    'Wise.',
    'The word?',
  );
  const property = fc.property(
    fc.shuffledSubarray(ids, { minLength: ids.length }),
    typo,
    fc.boolean(),
    (order, word, flip) => {
      const edited = JSON.parse(JSON.stringify(STORY).replace(word, `${word}~`));
      if (flip) for (const id of ['doors', 'loot']) edited[id].options.reverse();
      expect(played().reload(renumber(edited, order)).shown.replace('~', '')).toBe(`Hall. [Left] ${ENDING}`);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 500 });
});
