import type { VNode } from 'preact';
import { type Case, type Term, capitalised, define, personOf } from '../../../mystery/play';
import { standingOf } from '../parts/ledger';
import { Face, Traits } from '../parts/person';
import { say } from '../say';
import { useSession } from '../session';
import { Sheet } from './sheet';

function nameOf(mystery: Case, [kind, index]: Term): string {
  switch (kind) {
    case 'person':
      return personOf(mystery, index).short;
    case 'secret':
      return mystery.secrets[index]!.epithet;
    case 'trait':
      return mystery.traits[index]!.has;
    case 'category':
      return mystery.categories[index]!.about;
    case 'mark':
      return mystery.notes[index]!.mark;
    case 'seating':
      return say('grid.seating');
  }
}

export function TermSheet({ term }: { term: Term }): VNode {
  const session = useSession();
  const { mystery, host, showTerm } = session;
  const [kind, index] = term;
  const pictured = [...mystery.secrets.keys()].filter(
    (person) => kind === 'seating' || (kind === 'trait' && personOf(mystery, person).traits.includes(index)),
  );
  return (
    <Sheet
      title={capitalised(nameOf(mystery, term))}
      picture={kind === 'person' && <Face person={index} />}
      subtitle={kind === 'person' && <Traits person={index} />}
      onClose={() => showTerm()}
    >
      <p>{define(mystery, term, host.strings)}</p>
      {kind === 'secret' && <p class="remark">{standingOf(session, index)}</p>}
      <div class="row-of-faces">
        {pictured.map((person) => (
          <Face key={person} person={person} />
        ))}
      </div>
    </Sheet>
  );
}
