import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Store } from '../../src/player/save/store';
import { exportSave, readExport, readSave, writeSave } from '../../src/player/save/text';
import {
  MAX_SAVE_LENGTH,
  type Save,
  activePenalty,
  emptySave,
  logMove,
  put,
  startOver,
} from '../../src/player/save/types';
import { replay } from '../../src/story/transcript';
import { Player, global, link, options, riddle, set, text } from '../story/support';

const GAME = 'game';
const KEY = `sealwax:${GAME}`;
const secret = Buffer.alloc(32, 7).toString('base64');
const CHAPTER = link({
  ask: options({ Left: 'word', Right: 'word', Mark: 'mark' }),
  mark: set(global('marked'), 'ask'),
  word: riddle('Word?', 'café', 'end'),
  end: text('End.', 'ask'),
});

const runAfter = (...answers: string[]) =>
  answers.reduce((player, words) => player.say(words), new Player(CHAPTER)).run;
const withRun = (...answers: string[]) => put(emptySave(GAME), 'runs', 'one', [runAfter(...answers)]);
const penalised = (save: Save) =>
  put(save, 'penalties', 'one', { until: Date.now() + 1e6, delay: 1e6, secret, nodes: ['x'] });

function fullSave() {
  let save = penalised(withRun('Mark', 'Left', 'café', 'Right', '🔑'));
  save = put(save, 'opened', 'one', { secret, first: 1, code: 'LISTEN', title: 'One' });
  save = put(put(save, 'flags', '__proto__', true), 'hints', 'constructor', 2);
  return logMove(put(save, 'notes', 'case', { pencil: [1] }), 'case', 'strike');
}

function storage(stored?: string) {
  const items = new Map(stored === undefined ? [] : [[KEY, stored]]);
  const area = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
  };
  return { items, tab: () => new Store(GAME, () => area, { read: () => undefined, write() {} }) };
}

function imported(ours: Save, theirs: Save) {
  const store = storage(writeSave(ours)).tab();
  expect(store.import(exportSave(theirs))).toBe('imported');
  return store.save;
}

test('an export comes back whole, even from inside a wrapped e-mail', () => {
  const save = fullSave();
  const mail = `Here it is. \r\n${exportSave(save).replace(/.{70}/g, '$&\r\n')}\r\nBye.`;
  expect(readExport(mail, GAME)).toEqual(save);
});

// Every later version must read this file as it stands, and recognise its steps.
test('the frozen version 1 save opens', () => {
  const save = readExport(readFileSync(`${__dirname}/save-v1.txt`, 'utf8'), GAME) as Save;
  const renumbered = { ...CHAPTER, nodes: CHAPTER.nodes.map((node, at) => ({ ...node, id: `${at}` })) };
  const player = new Player(renumbered, save.runs.get('one')!.value[0]);
  expect(player.shown).toBe('[Mark] [Left] [café] End. [Right] [🔑] No.');
  expect(save.opened.get('one')!.value).toMatchObject({ secret, code: 'LISTEN' });
  expect(save.flags.get('__proto__')!.value).toBe(true);
  expect(save.logs.get('case')![0]!.move).toBe('strike');
});

test('each kind of unusable save is refused by name', () => {
  expect(readExport('hello', GAME)).toBe('saveDamaged');
  expect(readExport(exportSave(emptySave('other')), GAME)).toBe('saveForeign');
  expect(readExport(exportSave({ ...emptySave(GAME), version: 2 }), GAME)).toBe('saveNewer');
  expect(readExport(' '.repeat(MAX_SAVE_LENGTH + 1), GAME)).toBe('saveTooLarge');
});

describe('an import', () => {
  const paths = (save: Save) => save.runs.get('one')!.value.map((run) => new Player(CHAPTER, run).shown);

  test('keeps the further of two saves on one path, whichever is newer', () => {
    const [far, near] = [withRun('Left', 'café'), withRun('Left')];
    expect(paths(imported(far, near))).toEqual(['[Left] [café] End.']);
    expect(paths(imported(near, far))).toEqual(['[Left] [café] End.']);
  });

  test('keeps both paths where they part, and adds nothing the second time', () => {
    const other = withRun('Left', 'café');
    expect(paths(imported(imported(withRun('Right'), other), other))).toEqual([
      '[Left] [café] End.',
      '[Right]',
    ]);
  });

  test('undoes no strike and lifts no penalty', () => {
    const before = logMove(emptySave(GAME), 'case', 'walk');
    const served = put(before, 'penalties', 'one', { until: 0, delay: 1, secret, nodes: [] });
    served.penalties.get('one')!.at += 1e6;
    const save = imported(penalised(logMove(before, 'case', 'strike')), served);
    expect(save.logs.get('case')!.map(({ move }) => move)).toEqual(['walk', 'strike']);
    expect(activePenalty(save)).toBeDefined();
  });

  test('neither starts over nor is lost to an earlier starting over', () => {
    expect(imported(fullSave(), startOver(emptySave(GAME))).opened.size).toBe(1);
    expect(imported(startOver(emptySave(GAME)), fullSave()).opened.size).toBe(1);
  });
});

describe('two tabs', () => {
  test('lose nothing, even when their writes cross', () => {
    const act = fc.record({ tab: fc.nat(1), isLost: fc.boolean(), isMove: fc.boolean() });
    const property = fc.property(fc.array(act, { minLength: 1 }), (acts) => {
      const { items, tab } = storage(writeSave(emptySave(GAME)));
      const tabs = [tab(), tab()];
      acts.forEach(({ tab: which, isLost, isMove }, at) => {
        const before = items.get(KEY)!;
        tabs[which]!.update((save) =>
          isMove ? logMove(save, 'case', at) : put(save, 'flags', `${at}`, true),
        );
        if (isLost) items.set(KEY, before);
      });
      for (const which of [0, 1, 0]) tabs[which]!.sync();
      for (const { save } of [...tabs, tab()]) {
        expect(save.flags.size + (save.logs.get('case')?.length ?? 0)).toBe(acts.length);
      }
      const settled = items.get(KEY);
      tabs[1]!.sync();
      expect(items.get(KEY)).toBe(settled);
    });
    fc.assert(property, { seed: 4, numRuns: 200 });
  });

  test('both start over, and both keep the penalty', () => {
    const { tab } = storage(writeSave(fullSave()));
    const [first, second] = [tab(), tab()];
    first.update(startOver);
    second.update((save) => put(save, 'flags', 'later', true));
    const { save } = tab();
    expect([save.opened.size, [...save.flags.keys()], !!activePenalty(save)]).toEqual([0, ['later'], true]);
  });
});

describe('what is already stored', () => {
  test('is never written over when a newer version wrote it', () => {
    const { items, tab } = storage('{"version":2}');
    const store = tab();
    store.update((save) => put(save, 'flags', 'a', true));
    expect([store.trouble, store.save.flags.size, items.get(KEY)]).toEqual([
      'storedNewer',
      1,
      '{"version":2}',
    ]);
  });

  test('is set aside, once, when it is unreadable', () => {
    const { items, tab } = storage('{"version":1,"ga');
    expect([tab().trouble, tab().trouble]).toEqual(['storedDamaged', undefined]);
    expect([...items.values()].filter((value) => value === '{"version":1,"ga')).toHaveLength(1);
  });
});

describe('a mutated save', () => {
  test('as text is refused, leaving the present one, or comes back exactly', () => {
    const original = fullSave();
    const exported = exportSave(original);
    const property = fc.property(
      fc.nat(exported.length),
      fc.nat(40),
      fc.string({ maxLength: 3 }),
      (at, cut, added) => {
        const store = storage(writeSave(withRun('Right'))).tab();
        const before = store.save;
        const mutated = exported.slice(0, at) + added + exported.slice(at + cut);
        if (store.import(mutated) === 'imported') expect(readExport(mutated, GAME)).toEqual(original);
        else expect(store.save).toBe(before);
      },
    );
    fc.assert(property, { seed: 5, numRuns: 500 });
  });

  test('with any value replaced is refused, or merges and plays without losing the present one', () => {
    const json = writeSave(fullSave());
    const slots = (value: any): [any, string][] =>
      value && typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [[value, key], ...slots(value[key])] as [any, string][])
        : [];
    const property = fc.property(
      fc.nat(),
      fc.option(fc.jsonValue({ maxDepth: 2 }), { nil: undefined }),
      (pick, value) => {
        const raw = JSON.parse(json);
        const all = slots(raw);
        const [holder, key] = all[pick % all.length]!;
        holder[key] = value;
        const theirs = readSave(JSON.stringify(raw), GAME);
        if (typeof theirs === 'string') return;
        const save = imported(logMove(withRun('Right'), 'case', 'ours'), theirs);
        const runs = save.runs.get('one')!.value;
        expect(runs.map((run) => new Player(CHAPTER, run).shown)).toContain('[Right]');
        for (const run of runs)
          expect(replay(CHAPTER, run, () => false).transcript.stretches).not.toHaveLength(0);
        expect(save.logs.get('case')!.map(({ move }) => move)).toContain('ours');
        expect(readSave(writeSave(save), GAME)).toHaveProperty('game', GAME);
      },
    );
    fc.assert(property, { seed: 6, numRuns: 1500 });
  });
});
