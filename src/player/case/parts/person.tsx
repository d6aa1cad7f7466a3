import type { VNode } from 'preact';
import { isBroken, personOf } from '../../../mystery/play';
import { Icon } from '../art/icons';
import { Portrait } from '../art/portrait';
import { useSession } from '../session';

export function Face({ person }: { person: number }): VNode {
  const { mystery, state } = useSession();
  const { name, look, traits } = personOf(mystery, person);
  const living = isBroken(state, person) ? 'shaken' : 'composed';
  return (
    <span class="face">
      <Portrait
        name={name}
        look={look}
        wears={traits.map((trait) => mystery.traits[trait]!.picture)}
        mood={mystery.suspects[person] ? living : 'dead'}
      />
    </span>
  );
}

export function Traits({ person, lit }: { person: number; lit?: number }): VNode {
  const { mystery } = useSession();
  return (
    <span class="traits">
      {personOf(mystery, person).traits.map((trait) => (
        <span key={trait} title={mystery.traits[trait]!.label} data-lit={trait === lit}>
          <Icon name={mystery.traits[trait]!.picture} />
          <span>{mystery.traits[trait]!.label} </span>
        </span>
      ))}
    </span>
  );
}
