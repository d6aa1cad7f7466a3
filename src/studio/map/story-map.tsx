import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type Problem, plural } from '../../compile/problems';
import type { Entry } from '../../dev/protocol';
import { groupBy } from '../../lists';
import type { Chapter } from '../../story/types';
import { IconButton } from '../icon';
import type { Player } from '../player';
import type { Selection } from '../selection';
import { textOf } from '../words';
import { Diagram } from './diagram';
import { type Graph, foldChapter } from './graph';
import { Inspector } from './inspector';
import { MOST_PASSAGES, planMap } from './plan';
import { useDrawing } from './use-drawing';
import { Viewport } from './viewport';

const LONGEST_PASSAGE = 12;

interface Props {
  entry: Entry;
  chapter: Chapter;
  problems: Problem[];
  player: Player;
  selection?: Selection;
  select(selection: Selection): void;
}

/** A node that is named outright comes first, then those with the words in their id or text. */
function findNodes({ nodes }: Chapter, query: string): string[] {
  const wanted = query.trim().toLowerCase();
  if (!wanted) return [];
  const found = nodes.filter((node) => `${node.id} ${textOf(node)}`.toLowerCase().includes(wanted));
  return found
    .map(({ id }) => id)
    .sort((a, b) => Number(b.toLowerCase() === wanted) - Number(a.toLowerCase() === wanted));
}

/** The passage that a map too large to draw whole is drawn around. It moves when the selection reaches the edge. */
function useCentre(graph: Graph, selected: number): number {
  const centre = useRef(selected);
  return useMemo(() => {
    const shown = new Set(centre.current < graph.passages.length ? planMap(graph, centre.current).shown : []);
    const { out, into } = graph.passages[selected]!;
    const isInside =
      shown.has(selected) && [...out, ...into].every(({ from, to }) => shown.has(from) && shown.has(to));
    return isInside ? centre.current : (centre.current = selected);
  }, [graph, selected]);
}

export function StoryMap({
  entry: { code, secret },
  chapter,
  problems,
  player,
  selection,
  select,
}: Props): VNode {
  const [isFolded, setFolded] = useState(true);
  const [query, setQuery] = useState('');
  const graph = useMemo(() => foldChapter(chapter, isFolded ? LONGEST_PASSAGE : 1), [chapter, isFolded]);
  const matches = useMemo(() => findNodes(chapter, query), [chapter, query]);
  const byNode = useMemo(() => groupBy(problems, ({ node }) => node), [problems]);
  const path = player.place?.secret === secret ? player.place.path : [];

  // The selection is the author's pick until play moves, and then follows play.
  const standing = `${path.length} ${path.at(-1)}`;
  const pickedAt = useMemo(() => standing, [selection]);
  const picked = selection?.code === code && pickedAt === standing ? selection.node : undefined;
  const first = chapter.nodes[chapter.start]!.id;
  const selected = [picked, path.at(-1), first].find((id) => graph.passageOf.has(id!))!;
  const passage = graph.passageOf.get(selected)!;
  const drawing = useDrawing(graph, useCentre(graph, passage));
  const drawnAs = drawing?.graph.passageOf.get(selected);
  const target = useMemo(() => ({ passage: drawnAs }), [drawnAs, selection, standing]);

  const onSelect = (node: string): void => select({ code, node });
  const onPlay = (node: string): void => void player.play(secret, node);
  const match = matches.indexOf(selected);
  const shared = { selected, problems: byNode, onSelect, onPlay };
  return (
    <div class="map">
      <div class="bar">
        <input
          type="search"
          aria-label="Find a node"
          placeholder="Find a node"
          value={query}
          onInput={({ currentTarget: { value } }) => {
            setQuery(value);
            const [best] = findNodes(chapter, value);
            if (best !== undefined) onSelect(best);
          }}
          onKeyDown={({ key, shiftKey }) => {
            if (key === 'Enter' && matches.length)
              onSelect(matches.at((match + (shiftKey ? -1 : 1)) % matches.length)!);
          }}
        />
        <span class="muted" role="status">
          {query.trim() ? `${match + 1} of ${matches.length}` : plural(chapter.nodes.length, 'node')}
        </span>
        <label title="Draw each straight run of nodes as one passage">
          <input type="checkbox" role="switch" checked={isFolded} onChange={() => setFolded(!isFolded)} />{' '}
          Fold
        </label>
        <IconButton name="restart" label="Play from the start" onClick={() => onPlay(first)} />
      </div>
      {drawing ? (
        <Viewport layout={drawing.layout} target={target}>
          <Diagram {...shared} {...{ drawing, path, matches }} />
        </Viewport>
      ) : (
        <p class="viewport empty">Drawing the map…</p>
      )}
      {graph.passages.length > MOST_PASSAGES && drawing && (
        <p class="note">
          Showing {drawing.layout.centres.size} of {plural(graph.passages.length, 'passage')}. Select one at
          the edge, or find one, to see more.
        </p>
      )}
      <Inspector {...shared} {...{ code, chapter }} passage={graph.passages[passage]!} />
    </div>
  );
}
