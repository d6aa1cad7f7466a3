import fc from 'fast-check';
import { type Answer, type Flags, respond, step } from '../../src/story/interpreter';
import { StretchFlags } from '../../src/story/stretch';
import { outdatedStretches, readOn } from '../../src/story/transcript';
import type { Chapter, Flag, InputNode } from '../../src/story/types';
import { Player, check, global, link, local, options, riddle, set, text } from './support';

const KEYS = ['a', 'b', '__proto__', 'constructor'];

/** Inputs link anywhere and other nodes only forwards, so that every loop has an input in it. */
function chapters(types: Flag['type'][]) {
  const size = 10;
  const flag = fc.record({ type: fc.constantFrom(...types), key: fc.constantFrom(...KEYS) });
  const maybeFlag = fc.option(flag, { nil: undefined, freq: 2 });
  const from = (first: number) => fc.integer({ min: first, max: size - 1 }).map((at) => `n${at}`);
  const option = fc.record({
    label: fc.constantFrom('Yes', 'No', 'Wait'),
    goto: from(0),
    showFlag: maybeFlag,
    oneUseFlag: maybeFlag,
  });
  const node = (at: number) =>
    at === size - 1
      ? fc.constant(options({ Again: 'n0', Stay: `n${at}` }))
      : fc.oneof(
          from(at + 1).map((to) => text(`text ${at}`, to)),
          fc.tuple(flag, from(at + 1), fc.boolean()).map((given) => set(...given)),
          fc.tuple(flag, from(at + 1), from(at + 1)).map((given) => check(...given)),
          from(0).map((to) => riddle('Well?', 'yes', to)),
          fc.record({
            type: fc.constant('option-input'),
            options: fc.array(option, { minLength: 1, maxLength: 3 }),
            fallthroughGoto: from(at + 1),
          }),
        );
  return fc
    .tuple(...Array.from({ length: size }, (_, at) => node(at)))
    .map((nodes) => link(Object.fromEntries(nodes.map((each, at) => [`n${at}`, each]))));
}

const moves = fc.array(
  fc.record({
    back: fc.oneof({ arbitrary: fc.constant(0), weight: 3 }, fc.nat(6)),
    option: fc.nat(2),
    text: fc.constantFrom('yes', 'no'),
    elsewhere: fc.tuple(fc.constantFrom(...KEYS), fc.boolean()),
  }),
  { maxLength: 30, size: 'max' },
);

/** Plays answers straight through on the bare interpreter. */
function playAfresh({ nodes, start }: Chapter, answers: Answer[]) {
  const values = new Map<string, boolean>();
  const flags: Flags = {
    get: ({ key }) => !!values.get(key),
    set: ({ key }, value) => values.set(key, value),
  };
  const path: number[] = [];
  const walk = (from: number) => {
    for (let next: unknown = from; typeof next === 'number'; next = step(nodes[next]!, flags))
      path.push(next);
  };
  walk(start);
  for (const answer of answers) {
    const action = respond(nodes[path.at(-1)!] as InputNode, answer, flags);
    if (action?.type === 'goto') walk(action.goto);
  }
  return { path, set: KEYS.filter((key) => values.get(key)) };
}

test('after any mix of choices and going back, the local state is that of playing the survivors afresh', () => {
  const property = fc.property(chapters(['local']), moves, (chapter, script) => {
    const player = new Player(chapter);
    let surviving: Answer[] = [];
    for (const { back, ...answer } of script) {
      const before = player.transcript;
      const at = Math.max(0, before.stretches.length - 1 - back);
      const isTyped = chapter.nodes[before.stretches[at]!.path.at(-1)!]!.type === 'text-input';
      const given = isTyped ? { text: answer.text } : { option: answer.option };
      if (player.answer(given, at).transcript !== before) surviving = [...surviving.slice(0, at), given];
      const { stretches } = player.transcript;
      const flags = new StretchFlags(chapter, stretches.at(-1)!.locals, player.globals);
      expect({
        path: stretches.flatMap(({ path }) => path),
        set: KEYS.filter((key) => flags.get(local(key))),
      }).toEqual(playAfresh(chapter, surviving));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a reload shows the same transcript and changes no global flag, whatever happened elsewhere', () => {
  const property = fc.property(chapters(['local', 'global']), moves, (chapter, script) => {
    const player = new Player(chapter);
    for (const { back, option, text: typed, elsewhere } of script) {
      const { stretches } = player.transcript;
      const at = Math.max(0, stretches.length - 1 - back);
      const isTyped = chapter.nodes[stretches[at]!.path.at(-1)!]!.type === 'text-input';
      player.answer(isTyped ? { text: typed } : { option }, at);
      player.flags.set(...elsewhere);
      const [outdated] = outdatedStretches(player.transcript, player.globals);
      if (outdated !== undefined && back === 1)
        player.take(readOn(player.transcript, outdated, player.globals));
      const state = () => [
        player.transcript.stretches.map(({ path, locals }) => [path, String(locals)]),
        [...player.flags],
      ];
      const before = state();
      player.reload();
      expect(state()).toEqual(before);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test('going back restores local flags and leaves global ones', () => {
  const player = new Player(
    link({
      ask: options({ One: 'one', Two: 'local' }),
      one: set(local('1'), 'mark'),
      mark: set(global('1'), 'local'),
      local: check(local('1'), 'both', 'global'),
      global: check(global('1'), 'onlyGlobal', 'neither'),
      both: text('both'),
      onlyGlobal: text('only global'),
      neither: text('neither'),
    }),
  );
  expect(player.say('One').shown).toBe('[One] both');
  expect(player.say('Two', 0).shown).toBe('[Two] only global');
});

describe('a global flag that changes after it was read', () => {
  const door = link({ door: check(global('key'), 'open', 'shut'), open: text('open'), shut: text('shut') });

  test('leaves the transcript alone until the player reads on', () => {
    const player = new Player(door);
    player.flags.set('key', true);
    expect(player.reload().shown).toBe('shut');
    expect([...outdatedStretches(player.transcript, player.globals)]).toEqual([0]);
    expect(player.take(readOn(player.transcript, 0, player.globals)).shown).toBe('open');
    expect(outdatedStretches(player.transcript, player.globals).size).toBe(0);
  });

  test('is no news when the same transcript changed it', () => {
    const player = new Player(
      link({
        door: check(global('key'), 'end', 'ask'),
        ask: options({ Take: 'take' }),
        take: set(global('key'), 'end'),
        end: text('end'),
      }),
    ).say('Take');
    expect(outdatedStretches(player.transcript, player.globals).size).toBe(0);
  });

  test('decides what a live input offers, but never undoes a saved choice', () => {
    const player = new Player(
      link({
        ask: options({
          Wait: 'ask',
          Spend: { goto: 'end', showFlag: global('coin'), oneUseFlag: global('spent') },
        }),
        end: text('end'),
      }),
    );
    expect(player.say('Spend').shown).toBe('');
    player.flags.set('coin', true);
    expect(player.say('Spend').shown).toBe('[Spend] end');
    player.flags.set('coin', false);
    expect(player.reload().shown).toBe('[Spend] end');
    player.flags.set('coin', true);
    expect(player.say('Wait', 0).say('Spend').shown).toBe('[Wait]');
  });
});

test('a loop that a flag keeps open stops, and shows its text once', () => {
  const player = new Player(
    link({ again: text('round', 'out'), out: check(global('out'), 'end', 'again'), end: text('end') }),
  );
  expect([player.transcript.stretches[0]!.stop, player.shown]).toEqual(['endless', 'round']);
});
