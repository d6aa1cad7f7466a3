import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Problem, plural } from '../../compile/problems';
import { openInEditor, placeOf } from '../editor';
import { Icon } from '../icon';

const PAGE = 100;

export const worstOf = (problems: Problem[]): Problem['severity'] =>
  problems.some(({ severity }) => severity === 'error') ? 'error' : 'warning';

export function ProblemCount({ problems = [] }: { problems?: Problem[] }): VNode | null {
  if (!problems.length) return null;
  return (
    <span class={`count ${worstOf(problems)}`} role="img" aria-label={plural(problems.length, 'problem')}>
      {problems.length}
    </span>
  );
}

export const ProblemText = ({ problem: { severity, message } }: { problem: Problem }): VNode => (
  <p class={`problem ${severity}`}>
    <Icon name="problem" />
    <span>
      <span class="sr-only">{severity}: </span>
      {message}
    </span>
  </p>
);

interface Props {
  problems: Problem[];
  /** What shows a problem on the map, if it is on one. */
  showOf(problem: Problem): (() => void) | undefined;
}

export function ProblemList({ problems, showOf }: Props): VNode {
  const [most, setMost] = useState(PAGE);
  if (!problems.length) return <p class="empty">The checker has found nothing wrong.</p>;
  const errorsFirst = problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
  return (
    <div class="sheet">
      {errorsFirst.slice(0, most).map((problem) => {
        const show = showOf(problem);
        return (
          <article class="card">
            <ProblemText problem={problem} />
            {problem.excerpt && <pre tabIndex={0}>{problem.excerpt}</pre>}
            <footer>
              <button class="link" title="Open in your editor" onClick={() => openInEditor(problem)}>
                {placeOf(problem)}
              </button>
              <span class="tag">{problem.rule}</span>
              {show && (
                <button class="plain" onClick={show}>
                  <Icon name="map" /> Show on the map
                </button>
              )}
            </footer>
          </article>
        );
      })}
      {problems.length > most && (
        <button class="plain" onClick={() => setMost(most + PAGE)}>
          Show more of the other {plural(problems.length - most, 'problem')}
        </button>
      )}
    </div>
  );
}
