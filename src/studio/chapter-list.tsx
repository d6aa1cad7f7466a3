import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Entry, Status } from '../dev/protocol';
import { groupBy } from '../lists';
import { Icon } from './icon';
import { ProblemCount } from './panels/problems';
import type { Player } from './player';
import { moveFocus } from './roving';

interface Props {
  status?: Status;
  current?: Entry;
  player: Player;
}

function Release({ at }: { at: number }): VNode {
  const label = `A build holds this back until ${new Date(at).toLocaleString()}`;
  return (
    <span role="img" aria-label={label} title={label}>
      <Icon name="clock" />
    </span>
  );
}

export function ChapterList({ status, current, player }: Props): VNode {
  const [filter, setFilter] = useState('');
  const list = useRef<HTMLDivElement>(null);
  const wanted = filter.trim().toLowerCase();
  const entries = (status?.game?.entries ?? []).filter(({ code, title = '', date = '' }) =>
    `${code} ${title} ${date}`.toLowerCase().includes(wanted),
  );
  const problems = groupBy(status?.problems ?? [], ({ chapter }) => chapter);
  const tabStop = current && entries.includes(current) ? current : entries[0];
  useEffect(() => {
    list.current!.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, [current?.code]);

  const row = (entry: Entry): VNode => (
    <li key={entry.code}>
      <button
        aria-current={entry === current}
        tabIndex={entry === tabStop ? 0 : -1}
        onClick={() => player.play(entry.secret)}
      >
        <code>{entry.code}</code>
        <span class="marks">
          {entry.kind === 'case' && <span class="tag">case</span>}
          {(entry.releaseAt ?? 0) > Date.now() && <Release at={entry.releaseAt!} />}
          <ProblemCount problems={problems.get(entry.code)} />
        </span>
        {(entry.date ?? entry.title) && <bdi>{entry.date ?? entry.title}</bdi>}
      </button>
    </li>
  );
  return (
    <nav class="chapters" aria-label="Chapters">
      <div class="bar">
        <input
          type="search"
          aria-label="Filter chapters"
          placeholder="Filter chapters"
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
          onKeyDown={({ key }) => key === 'Enter' && entries[0] && player.play(entries[0].secret)}
        />
      </div>
      <div class="list" ref={list} onKeyDown={moveFocus}>
        {[...groupBy(entries, ({ file }) => file)].map(([file, inFile]) => (
          <div key={file}>
            <h2 title={file}>{file.split(/[\\/]/).at(-1)}</h2>
            <ul>{inFile.map(row)}</ul>
          </div>
        ))}
        {wanted && !entries.length && <p class="empty">No chapter matches.</p>}
      </div>
    </nav>
  );
}
