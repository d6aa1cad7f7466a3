import type { CompiledGame } from '../src/compile/types';
import type { Flag, Option, StoryNode } from '../src/story/types';
import type { Row } from './measure';
import { explore } from './shipped';

type Unnamed<Node = StoryNode> = Node extends StoryNode ? Omit<Node, 'id'> : never;

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
const local = (key: string): Flag => ({ type: 'local', key });
const global = (key: string): Flag => ({ type: 'global', key });
const menu = (options: Omit<Option, 'label'>[], fallthroughGoto?: number): Unnamed => ({
  type: 'option-input',
  options: options.map((option) => ({ label: '', ...option })),
  fallthroughGoto,
});
const END: Unnamed = { type: 'html', content: '' };

/** A scene, then a choice that is remembered, then a later scene that depends on it, again and again. */
function episodes(nodes: number, first = 0): Unnamed[] {
  return times(nodes / 5, (episode): Unnamed[] => {
    const at = first + episode * 5;
    return [
      menu([{ goto: at + 1 }, { goto: at + 2 }]),
      { type: 'set-flag', flag: local(`${episode}`), value: true, goto: at + 2 },
      {
        type: 'check-flag',
        flag: local(`${Math.max(0, episode - 3)}`),
        gotoIfTrue: at + 3,
        gotoIfFalse: at + 4,
      },
      { type: 'html', content: '', goto: at + 5 },
      { type: 'html', content: '', goto: at + 5 },
    ];
  }).flat();
}

/** A room with 200 things to take, and a door that asks for each in turn. */
const hoard = (): Unnamed[] => [
  menu([...times(200, (at) => ({ goto: 1 + at, oneUseFlag: local(`took ${at}`) })), { goto: 201 }]),
  ...times(200, (at): Unnamed => ({ type: 'set-flag', flag: local(`${at}`), value: true, goto: 0 })),
  ...times(200, (at): Unnamed => ({
    type: 'check-flag',
    flag: local(`${(at * 77) % 200}`),
    gotoIfTrue: 202 + at,
    gotoIfFalse: 402,
  })),
  END,
  END,
];

const serial = (): Unnamed[][] =>
  times(240, (at) => [
    { type: 'check-flag', flag: global(`${at - 1}`), gotoIfTrue: 1, gotoIfFalse: at ? 32 : 1 },
    ...episodes(30, 1),
    { type: 'set-flag', flag: global(`${at}`), value: true, goto: 32 },
    END,
  ]);

/** One more pigeon than there are holes: no play gets through, and no bound is enough to prove it. */
const pigeons = (): Unnamed[] => [
  ...times(31, (at) => menu(times(30, (hole) => ({ goto: at + 1, oneUseFlag: local(`${hole}`) })))),
  END,
];

function milliseconds(chapters: Unnamed[][]): number {
  const contents = chapters.map((nodes) => ({
    start: 0,
    nodes: nodes.map((node, at) => ({ ...node, id: `${at}` })),
  }));
  const game = { whole: true, cases: [], chapters: contents.map((content) => ({ content })) };
  const started = performance.now();
  explore(game as unknown as CompiledGame);
  return performance.now() - started;
}

/** The time to explore games of awkward shapes, once each. Reading and compiling them is left out. */
export function benchCheck(): Row[] {
  const games: Record<string, Unnamed[][]> = {
    '200 things to take, and an ending once all are taken': [
      [
        menu(
          times(200, (at) => ({ goto: 0, oneUseFlag: local(`${at}`) })),
          1,
        ),
        END,
      ],
    ],
    '200 things to take, and a door that asks for each (400 flags)': [hoard()],
    'a chapter of 250 nodes and 50 flags': [[...episodes(250), END]],
    'a chapter of 2,500 nodes and 500 flags': [[...episodes(2500), END]],
    "240 chapters, each needing the last one's global flag": serial(),
    'giving up on a chapter that is too hard': [pigeons()],
  };
  return Object.entries(games).map(([name, chapters]) => ({
    name: `Checker: ${name}`,
    value: milliseconds(chapters),
    unit: 'ms',
  }));
}
