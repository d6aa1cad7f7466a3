import type { VNode } from 'preact';
import { capitalised, isBroken, personOf } from '../../../mystery/play';
import { Ledger } from '../parts/ledger';
import { Face, Traits } from '../parts/person';
import { ReadTo } from '../parts/read-on';
import { Tip } from '../parts/tip';
import { say } from '../say';
import { useSession } from '../session';

function Card({ person }: { person: number }): VNode {
  const { mystery, state, show } = useSession();
  const { name, role } = personOf(mystery, person);
  const suspect = mystery.suspects[person];
  const secret = suspect && isBroken(state, person) && mystery.secrets[suspect.secret]!.epithet;
  return (
    <li>
      <button class="card paper" onClick={() => show({ kind: 'person', person })}>
        <Face person={person} />
        <b>{name}</b> <span class="card-role">{role} </span>
        <Traits person={person} />
        {!suspect && <span class="ribbon mourning">{say('victim')}</span>}
        {secret && <span class="ribbon">{capitalised(secret)}</span>}
      </button>
    </li>
  );
}

export function CastScreen(): VNode {
  const { mystery, state, day } = useSession();
  return (
    <>
      <div class="bill">
        <p class="bill-place">{mystery.place}</p>
        <h2>{mystery.title}</h2>
        {day && <p class="bill-date">{day.label}</p>}
      </div>
      <ul class="cast" aria-label={say('cast')} style={{ '--people': mystery.secrets.length }}>
        {mystery.secrets.map((_, person) => (
          <Card key={person} person={person} />
        ))}
      </ul>
      <div class="columns">
        <section class="story">
          <h2 class="sr-only">{say('story')}</h2>
          {mystery.opening.map((paragraph) => (
            <p>{paragraph}</p>
          ))}
          <Tip />
          {!state.moves && <ReadTo />}
        </section>
        <Ledger />
      </div>
    </>
  );
}
