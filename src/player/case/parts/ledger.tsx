import type { VNode } from 'preact';
import { capitalised, confessedOwner, held } from '../../../mystery/play';
import { say } from '../say';
import { type Session, useSession } from '../session';

export function standingOf({ mystery, state }: Session, secret: number): string {
  const owner = confessedOwner(mystery, state, secret);
  if (owner !== undefined) return say('confessedBy', { person: mystery.suspects[owner]!.short });
  const proof = held(mystery, state, 'proof').find((each) => each.secret === secret);
  return proof ? say('proofHeld', { proof: proof.name ?? '' }) : say('proofMissing');
}

export function Ledger(): VNode {
  const session = useSession();
  const { secrets, categories } = session.mystery;
  return (
    <section class="ledger paper">
      <h2>{say('ledger')}</h2>
      <p class="remark">{say('ledger.about')}</p>
      <ul>
        {secrets.map(({ epithet, category, ledger }, secret) => (
          <li key={secret}>
            <b>{capitalised(epithet)}</b> <span class="label">{categories[category]!.label}</span>
            <p class="script">{ledger}</p>
            <p class="remark">{standingOf(session, secret)}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
