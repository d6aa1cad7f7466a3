import type { VNode } from 'preact';
import {
  type Found,
  type Place,
  boxStatus,
  capitalised,
  confessedOwner,
  findsAt,
  isBroken,
} from '../../../mystery/play';
import { Icon } from '../art/icons';
import { quoted, say } from '../say';
import { useSession } from '../session';
import { SentenceView } from './sentence';

function BoxState({ box }: { box: number }): VNode {
  const { mystery, state, show } = useSession();
  const status = boxStatus(mystery, state, box);
  if (status === 'open') return <Finds at={['box', box]} />;
  if (status === 'shut') return <p class="remark">{say('find.needsWheel')}</p>;
  return (
    <button class="button" onClick={() => show({ kind: 'lock', box })}>
      {say('next.unlock', { box: mystery.boxes[box]!.name })}
    </button>
  );
}

function Remark({ find }: { find: Found }): VNode | null {
  const { mystery, state } = useSession();
  if (find.kind === 'box') return <BoxState box={find.box} />;
  if (find.kind === 'proof' && confessedOwner(mystery, state, find.secret) === undefined)
    return <p class="remark">{say('find.proves', { secret: mystery.secrets[find.secret]!.epithet })}</p>;
  if (find.kind === 'herring' && isBroken(state, find.suspect) && find.explanation) {
    return (
      <p class="remark">
        {mystery.suspects[find.suspect]!.short}: {quoted(find.explanation)}
      </p>
    );
  }
  return null;
}

export function FindView({ find }: { find: Found }): VNode {
  const { mystery, state } = useSession();
  const isSpoken = find.kind === 'clue' && (find.at[0] === 'suspect' || find.witness !== undefined);
  const isOpened = find.kind === 'box' && boxStatus(mystery, state, find.box) === 'open';
  return (
    <li class="find" data-kind={find.kind}>
      <Icon name={find.kind} />
      <div>
        <p>
          <span class="label">{say(isOpened ? 'find.opened' : `find.${find.kind}`)}</span>{' '}
          {find.name && <b>{capitalised(find.name)}</b>}
        </p>
        <p class={find.sentence && 'remark'}>{isSpoken ? quoted(find.text) : find.text}</p>
        {find.sentence && <SentenceView sentence={find.sentence} />}
        <Remark find={find} />
      </div>
    </li>
  );
}

export function Finds({ at }: { at: Place }): VNode | null {
  const finds = findsAt(useSession().mystery, at);
  if (!finds.length) return at[0] === 'suspect' ? null : <p class="remark">{say('room.empty')}</p>;
  return (
    <ul class="finds">
      {finds.map((find) => (
        <FindView key={find.index} find={find} />
      ))}
    </ul>
  );
}
