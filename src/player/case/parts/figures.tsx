import type { VNode } from 'preact';
import { type Phrase, say } from '../say';

export function Figures({ figures }: { figures: [Phrase, string | number][] }): VNode {
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt class="label">{say(name)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
