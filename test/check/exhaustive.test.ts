// The checker against playing everything with the player's own transcripts: going back, restarting and all.
import fc from 'fast-check';
import { explore } from '../../src/check/explore';
import { walkthrough } from '../../src/check/walkthrough';
import { answerAt, inputOf, outdatedStretches, readOn, replay } from '../../src/story/transcript';
import { flag, times } from './helpers';

function randomChapter(size: number, keys: string[]) {
  const anyFlag = fc.constantFrom(...keys).map(flag);
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
  const nodeAt = (at: number) => {
    // Most links lead onward, so that plays are long and most chapters have no endless loop.
    const any = fc.nat(size);
    const link = fc.oneof(
      { weight: 12, arbitrary: fc.integer({ min: at + 1, max: Math.min(size, at + 3) }) },
      { weight: 1, arbitrary: any },
    );
    const option = fc.record({
      label: fc.constant('x'),
      goto: fc.oneof(link, any),
      showFlag: maybe(anyFlag),
      oneUseFlag: maybe(anyFlag),
    });
    const node = (weight: number, type: string, fields = {}) => ({
      weight,
      arbitrary: fc.record({ type: fc.constant(type), ...fields }),
    });
    return fc.oneof(
      node(6, 'option-input', {
        options: fc.array(option, { minLength: 1, maxLength: 3 }),
        fallthroughGoto: maybe(link),
      }),
      node(5, 'set-flag', { flag: anyFlag, value: fc.constantFrom(true, true, true, false), goto: link }),
      node(5, 'check-flag', { flag: anyFlag, gotoIfTrue: link, gotoIfFalse: link }),
      node(1, 'set-completed-flag', { goto: maybe(link) }),
      node(at ? 1 : 0, 'penalty-kick-to-start', { content: fc.constant(''), delay: fc.constant(0) }),
    );
  };
  return fc
    .tuple(...times(size, nodeAt))
    .map((nodes) => chapterOf([...nodes, { type: 'html', content: '' }]));
}

const chapterOf = (nodes: any[], start = 0): any => ({
  kind: 'chapter',
  start,
  assets: [],
  nodes: nodes.map((node, at) => ({ ...node, id: `${at}` })),
});

const gameOf = (chapters: any[]): any => ({
  whole: true,
  cases: [],
  chapters: chapters.map((content, at) => ({ code: `C${at}`, content })),
});

/** What can be reached, as "chapter node" and "chapter node option", or nothing if there is too much to play. */
function playEverything(chapters: any[], goBack: boolean) {
  const reached = new Set<string>();
  const looping = new Set<number>();
  const seen = new Set<string>();
  const states = [{ globals: [] as string[], open: chapters.map((): any => undefined) }];
  for (const { globals, open } of states) {
    if (states.length > 3000) return undefined;
    const valueOf = (key) => globals.includes(key);
    chapters.forEach((chapter, at) => {
      const take = (turn) => {
        const { stretches } = turn.transcript;
        const { path, stop } = stretches.at(-1);
        for (const node of path) reached.add(`${at} ${node}`);
        if (stop === 'endless') looping.add(at);
        const values = new Map<string, boolean>([...globals.map((key) => [key, true]), ...turn.wrote]);
        const next = {
          globals: [...values.keys()].filter((key) => values.get(key)).sort(),
          open: open.with(at, stop === 'penalty' ? undefined : turn.transcript),
        };
        const places = next.open.map((transcript) => {
          const live = transcript?.stretches.slice(goBack ? 0 : -1) ?? [];
          const names = live.map(
            (each) => `${each.path[0]}/${each.localsBefore}/${each.path.at(-1)}/${each.locals}/${each.stop}`,
          );
          return [...[...new Set(names)].sort(), names.at(-1)];
        });
        const key = JSON.stringify([next.globals, places]);
        if (seen.size < seen.add(key).size) states.push(next);
      };
      take(replay(chapter, undefined, valueOf));
      const transcript = open[at];
      transcript?.stretches.forEach((stretch, index) => {
        const input: any = (goBack || index === transcript.stretches.length - 1) && inputOf(chapter, stretch);
        for (const option of input ? input.options.keys() : []) {
          const turn = answerAt(transcript, index, { option }, valueOf);
          if (turn) take(turn);
          if (turn) reached.add(`${at} ${input.id} ${option}`);
        }
      });
      for (const index of transcript ? outdatedStretches(transcript, valueOf) : [])
        take(readOn(transcript, index, valueOf));
    });
  }
  return { reached: [...reached].sort(), looping: [...looping].sort() };
}

function verdictOn(chapters: any[], size = Infinity) {
  const explored = explore(gameOf(chapters)).chapters;
  const names = (sites, at) =>
    [...sites]
      .filter((site) => (site.node ?? site) < size)
      .map((site) => (typeof site === 'number' ? `${at} ${site}` : `${at} ${site.node} ${site.index}`));
  const undecided = explored.flatMap((each, at) => [
    ...names(each.undecided, at),
    ...(each.loopsDecided ? [] : [`${at} loops`]),
  ]);
  return {
    undecided: undecided.length ? undecided : undefined,
    reached: explored.flatMap(({ plays }, at) => names(plays.keys(), at)).sort(),
    looping: explored.flatMap(({ loops }, at) => (loops.size ? at : [])),
  };
}

const RUNS = Number(process.env.RUNS ?? 1);
const settings = (seed: number, runs: number) => ({ seed, numRuns: runs * RUNS, endOnFailure: true });
const localChapter = randomChapter(14, ['a', 'b', 'c', '__proto__']);

test('with local flags it finds exactly what play finds, and its walkthroughs can be played', () => {
  fc.assert(
    fc.property(localChapter, (chapter) => {
      expect(verdictOn([chapter])).toEqual(playEverything([chapter], false));
      const [{ steps, last }] = walkthrough(gameOf([chapter])) as any;
      let { transcript } = replay(chapter, undefined, () => false);
      steps.forEach(
        ({ index }, at) => ({ transcript } = answerAt(transcript, at, { option: index }, () => false)!),
      );
      expect(transcript.stretches.at(-1)!.path).toContain(Number(last.id));
    }),
    settings(1, 400),
  );
});

test('it finds the same behind 200 flags that make it impossible to visit every state', () => {
  fc.assert(
    fc.property(localChapter, (chapter) => {
      const size = chapter.nodes.length;
      const looks = times(200, (at) => ({ label: 'x', goto: size, oneUseFlag: flag(`noise${at}`) }));
      const hall = (options) => ({ type: 'option-input', options });
      const [first, second] = [
        hall([...looks, { goto: size + 1 }]),
        hall([{ goto: size }, { goto: size + 2 }]),
      ];
      const noisy = chapterOf([...chapter.nodes, first, second, hall([{ goto: 0 }])], size);
      expect(verdictOn([noisy], size)).toEqual(playEverything([chapter], false));
    }),
    settings(2, 40),
  );
});

test('with global flags it claims nothing that play contradicts, and seldom leaves anything undecided', () => {
  let [games, undecided] = [0, 0];
  const chapter = randomChapter(6, ['a', 'G', 'H']);
  fc.assert(
    fc.property(chapter, chapter, (...chapters) => {
      const played = playEverything(chapters, true);
      fc.pre(played !== undefined);
      const verdict = verdictOn(chapters);
      const decided = (site: string) => !verdict.undecided?.includes(site);
      // A page gives up on an endless loop at some point in its round, with whatever flags that leaves.
      if (!played!.looping.length) expect(verdict.reached).toEqual(played!.reached.filter(decided));
      expect(verdict.looping).toEqual(played!.looping.filter((at) => decided(`${at} loops`)));
      games++;
      if (verdict.undecided) undecided++;
    }),
    settings(3, 200),
  );
  expect(undecided / games).toBeLessThan(0.01);
});
