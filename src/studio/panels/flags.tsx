import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { mentionsIn } from '../../check/flags';
import type { Entry } from '../../dev/protocol';
import { groupBy } from '../../lists';
import type { Chapter, Flag } from '../../story/types';
import type { Player } from '../player';

const MOST_USES = 4;

interface Props {
  entry: Entry;
  chapter?: Chapter;
  globals: string[];
  player: Player;
  show(node: string): void;
}

export function FlagsPanel({ entry, chapter, globals, player: { controller, place }, show }: Props): VNode {
  const uses = useMemo(() => {
    const all = (chapter?.nodes ?? []).flatMap((node) =>
      mentionsIn(node).map(({ flag }) => ({ ...flag, node: node.id })),
    );
    const ofType = (type: Flag['type']) =>
      groupBy(
        all.filter((use) => use.type === type),
        ({ key }) => key,
      );
    return { local: ofType('local'), global: ofType('global') };
  }, [chapter]);
  const isOpen = place?.secret === entry.secret;

  const row = (flag: Flag): VNode => {
    const nodes = [...new Set(uses[flag.type].get(flag.key)?.map(({ node }) => node))];
    const isLive = !!controller && (isOpen || flag.type === 'global');
    return (
      <li key={flag.key}>
        <label>
          <input
            type="checkbox"
            role="switch"
            disabled={!isLive}
            checked={isLive && controller.getFlag(flag)}
            onChange={(event) => controller!.setFlag(flag, event.currentTarget.checked)}
          />
          <code>{flag.key}</code>
        </label>
        {nodes.slice(0, MOST_USES).map((node) => (
          <button class="link" title="Show on the map" onClick={() => show(node)}>
            {node}
          </button>
        ))}
        {nodes.length > MOST_USES && <span class="muted">+{nodes.length - MOST_USES}</span>}
      </li>
    );
  };
  const group = (type: Flag['type'], keys: string[], title: string, note: string): VNode => (
    <div>
      <h2>{title}</h2>
      <p class="muted">{keys.length ? note : 'There are none.'}</p>
      {keys.length > 0 && <ul class="card flags">{keys.map((key) => row({ type, key }))}</ul>}
    </div>
  );
  return (
    <div class="sheet">
      {chapter &&
        group(
          'local',
          [...uses.local.keys()].sort(),
          `Local to ${entry.code}`,
          isOpen
            ? 'As they are where play stands. Going back undoes a change.'
            : 'Open the chapter to change them.',
        )}
      {group('global', globals, 'Global', 'Every chapter shares these, and going back never undoes them.')}
    </div>
  );
}
