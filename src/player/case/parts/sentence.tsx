import type { ComponentChildren, VNode } from 'preact';
import type { Sentence, Term } from '../../../mystery/play';
import { useSession } from '../session';

/** A span, since a real button cannot break across lines with the sentence that it is in. */
function TermLink({ term, children }: { term: Term; children: ComponentChildren }): VNode {
  const { showTerm } = useSession();
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    showTerm(term);
  };
  return (
    <span class="term" role="button" tabIndex={0} onClick={() => showTerm(term)} onKeyDown={onKeyDown}>
      {children}
    </span>
  );
}

export function SentenceView({ sentence = [] }: { sentence?: Sentence }): VNode {
  return (
    <span class="sentence" dir="auto">
      {sentence.map((piece) =>
        typeof piece === 'string' ? piece : <TermLink term={[piece[1], piece[2]]}>{piece[0]}</TermLink>,
      )}
    </span>
  );
}

export const termsOf = (sentence: Sentence | undefined, kind: Term[0]): number[] =>
  (sentence ?? []).flatMap((piece) => (typeof piece !== 'string' && piece[1] === kind ? piece[2] : []));
