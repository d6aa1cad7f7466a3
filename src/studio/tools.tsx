import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Problem } from '../compile/problems';
import type { Entry, Status } from '../dev/protocol';
import type { Chapter } from '../story/types';
import { addressOf, useAnswer } from './data';
import { StoryMap } from './map/story-map';
import { CasePanel } from './panels/case';
import { FlagsPanel } from './panels/flags';
import { PicturesPanel } from './panels/pictures';
import { ProblemCount, ProblemList } from './panels/problems';
import type { Player } from './player';
import { moveFocus } from './roving';
import type { Selection } from './selection';

const TABS = {
  chapter: ['Map', 'Flags', 'Pictures', 'Problems'],
  case: ['Case', 'Flags', 'Problems'],
} as const;

type Tab = (typeof TABS)[Entry['kind']][number];

interface Props {
  status: Status;
  entry?: Entry;
  player: Player;
  /** Opens a chapter without turning a narrow window to the game. */
  open: Player['play'];
}

/** Fetches a chapter, and draws nothing of another meanwhile. */
function useChapter(entry?: Entry): Chapter | undefined {
  const { code, version } = entry?.kind === 'chapter' ? entry : ({} as Partial<Entry>);
  const { value, address } = useAnswer<Chapter>(code && addressOf('chapter', { code, version }));
  return code && address?.startsWith(`${addressOf('chapter', { code })}&`) ? value : undefined;
}

export function Tools({ status: { game, problems }, entry, player, open }: Props): VNode {
  const [chosen, choose] = useState<Tab>();
  const [selection, select] = useState<Selection>();
  const chapter = useChapter(entry);
  const tabs: readonly Tab[] = entry ? TABS[entry.kind] : ['Problems'];
  const tab = tabs.find((each) => each === chosen) ?? tabs[0]!;
  const own = useMemo(() => problems.filter((each) => each.chapter === entry?.code), [problems, entry?.code]);

  const show = (node: string, code = entry!.code): void => {
    select({ code, node });
    choose('Map');
    document.getElementById('tab-Map')?.focus();
  };
  const showProblem = ({ chapter: code, node }: Problem): (() => void) | undefined => {
    const target = game?.entries.find((each) => each.code === code && each.kind === 'chapter');
    if (!target || node === undefined) return undefined;
    return () => void open(target.secret).then(() => show(node, code));
  };
  return (
    <>
      <div class="tabs" role="tablist" aria-label="Tools" onKeyDown={(event) => moveFocus(event)?.click()}>
        {tabs.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            role="tab"
            aria-selected={name === tab}
            tabIndex={name === tab ? 0 : -1}
            onClick={() => choose(name)}
          >
            {name} {name === 'Problems' && <ProblemCount problems={problems} />}
          </button>
        ))}
      </div>
      <div
        class="panel"
        role="tabpanel"
        aria-labelledby={`tab-${tab}`}
        tabIndex={tab === 'Map' ? undefined : 0}
      >
        {tab === 'Map' && chapter && (
          <StoryMap
            key={entry!.code}
            {...{ chapter, player, selection, select }}
            entry={entry!}
            problems={own}
          />
        )}
        {tab === 'Flags' && (
          <FlagsPanel {...{ chapter, player, show }} entry={entry!} globals={game!.flags} />
        )}
        {tab === 'Pictures' && chapter && <PicturesPanel {...{ chapter, player, show }} entry={entry!} />}
        {entry?.kind === 'case' && (
          // Kept while hidden, since it knows which seed the game is playing.
          <div hidden={tab !== 'Case'}>
            <CasePanel
              key={entry.code}
              entry={entry}
              player={{ ...player, play: open }}
              version={game!.versions.parts}
            />
          </div>
        )}
        {tab === 'Problems' && <ProblemList problems={problems} showOf={showProblem} />}
      </div>
    </>
  );
}
