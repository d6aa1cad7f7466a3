import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { capitalised, confessedOwner, held, isBroken, personOf } from '../../../mystery/play';
import { noteRereading } from '../actions';
import { FindView, Finds } from '../parts/finds';
import { NoteCard } from '../parts/note';
import { Face, Traits } from '../parts/person';
import { Strikes } from '../parts/status';
import { squaresOf } from '../pencil';
import { quoted, say } from '../say';
import { useSession } from '../session';
import { AfterSetback } from './accuse';
import { Continue, Sheet } from './sheet';

function Speech({ who, words, isYou }: { who: string; words: string; isYou?: boolean }): VNode {
  return (
    <p class="speech" data-you={isYou}>
      <span class="label">{who} </span>
      {quoted(words)}
    </p>
  );
}

function Confession({ suspect }: { suspect: number }): VNode {
  const { mystery, state } = useSession();
  const { short, confrontation, evasion, admission, confession } = mystery.suspects[suspect]!;
  const herrings = held(mystery, state, 'herring').filter((find) => find.suspect === suspect);
  return (
    <div class="confession">
      <Speech who={say('you')} words={confrontation} isYou />
      <Speech who={short} words={evasion} />
      <Speech who={short} words={admission} />
      <p class="remark">{say('confront.note', { person: short })}</p>
      <NoteCard note={suspect} />
      <Speech who={short} words={confession} />
      <Finds at={['suspect', suspect]} />
      {herrings.length > 0 && (
        <ul class="finds">
          {herrings.map((find) => (
            <FindView key={find.index} find={find} />
          ))}
        </ul>
      )}
    </div>
  );
}

interface ChoiceProps {
  suspect: number;
  chosen?: number;
  onChoose(secret: number): void;
}

function ProofChoice({ suspect, chosen, onChoose }: ChoiceProps): VNode {
  const { mystery, state, pencil } = useSession();
  const squares = squaresOf(mystery, state, pencil);
  const proofs = held(mystery, state, 'proof').filter(
    ({ secret }) => confessedOwner(mystery, state, secret) === undefined,
  );
  if (!proofs.length) return <p class="remark">{say('confront.none')}</p>;
  return (
    <fieldset class="choices">
      <legend class="label">{say('confront.choose')}</legend>
      {proofs.map(({ secret, name = '' }) => {
        const { mark } = squares[secret]![suspect]!;
        return (
          <label key={secret} class="choice">
            <input type="radio" name="proof" checked={secret === chosen} onChange={() => onChoose(secret)} />
            <span>
              <b>{capitalised(mystery.secrets[secret]!.epithet)}</b>{' '}
              <span class="remark">
                {capitalised(name)}
                {mark !== 'blank' && ` · ${say(mark === 'no' ? 'confront.crossed' : 'confront.matched')}`}
              </span>
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}

export function PersonSheet({ person, secret }: { person: number; secret?: number }): VNode {
  const session = useSession();
  const { mystery, state, act } = session;
  const [chosen, setChosen] = useState(secret);
  const [wasBrushedOff, setBrushedOff] = useState(false);
  const { name, short, role } = personOf(mystery, person);
  const suspect = mystery.suspects[person];
  const hasConfessed = isBroken(state, person);
  useLayoutEffect(() => {
    if (hasConfessed) noteRereading(session);
  }, []);
  const head = {
    picture: <Face person={person} />,
    subtitle: (
      <>
        <p class="remark">{capitalised(role)}</p>
        <Traits person={person} />
      </>
    ),
  };

  if (suspect && hasConfessed) {
    const title = say('confront.broken', { person: short, secret: mystery.secrets[suspect.secret]!.epithet });
    return (
      <Sheet {...head} title={title} actions={<Continue />}>
        <Confession suspect={person} />
      </Sheet>
    );
  }
  if (!suspect || state.outcome) {
    return (
      <Sheet {...head} title={name}>
        <p>{suspect ? quoted(suspect.greeting) : say('victim.about')}</p>
      </Sheet>
    );
  }
  if (wasBrushedOff) {
    return (
      <Sheet {...head} title={say('confront.failed', { count: state.strikes })} actions={<AfterSetback />}>
        <Speech who={short} words={suspect.brushOff} />
        <div class="struck">
          <Strikes />
          <p>{say('confront.why')}</p>
          {!state.scored && <p class="setback">{say('lost')}</p>}
        </div>
      </Sheet>
    );
  }
  const confront = (): void =>
    setBrushedOff(act({ kind: 'confront', suspect: person, secret: chosen! })?.failed ?? false);
  const actions = (
    <>
      <p class="remark">{say('confront.warning')}</p>
      <button class="button primary" disabled={chosen === undefined} onClick={confront}>
        {say('confront.go', { person: short })}
      </button>
    </>
  );
  return (
    <Sheet {...head} title={name} actions={actions}>
      <Speech who={short} words={suspect.greeting} />
      <ProofChoice suspect={person} chosen={chosen} onChoose={setChosen} />
    </Sheet>
  );
}
