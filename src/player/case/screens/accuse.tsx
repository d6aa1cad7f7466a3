import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Found, accusationOpen, held, isBroken, markCarriers } from '../../../mystery/play';
import { Icon } from '../art/icons';
import { InHand } from '../parts/in-hand';
import { Face, Traits } from '../parts/person';
import { Plan } from '../parts/plan';
import { SentenceView } from '../parts/sentence';
import { Tip } from '../parts/tip';
import { toggled } from '../pencil';
import { say } from '../say';
import { useSession } from '../session';

function Requirements({ tells }: { tells: number }): VNode {
  const { mystery, state } = useSession();
  const broken = mystery.suspects.filter((_, suspect) => isBroken(state, suspect)).length;
  const allTells = mystery.finds.filter(({ kind }) => kind === 'tell').length;
  const steps = [
    ['accuse.secrets', broken, mystery.suspects.length],
    ['accuse.tells', tells, allTells],
    ['accuse.board', Number(state.boardAccepted), 1],
  ] as const;
  return (
    <section class="requirements paper">
      <h2>{say('accuse.shut')}</h2>
      <ul>
        {steps.map(([name, count, total]) => (
          <li key={name}>
            <Icon name={count === total ? 'yes' : 'box'} />
            {say(name, { count, total })}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** All that a tell can ask about one suspect. The fact that the tell in hand speaks of is lit. */
function Candidate({ suspect, tell }: { suspect: number; tell: Found<'tell'> }): VNode {
  const { mystery, state, pencil, write } = useSession();
  const { short, secret } = mystery.suspects[suspect]!;
  const { category } = mystery.secrets[secret]!;
  const [kind, subject] = tell.question;
  const isOut = pencil.cleared.includes(suspect) || state.wronglyAccused.includes(suspect);
  return (
    <button
      class="plan-card paper candidate"
      aria-pressed={isOut}
      onClick={() => write({ cleared: toggled(pencil.cleared, suspect) })}
    >
      <Face person={suspect} />
      {isOut && <Icon name="no" />}
      <b aria-hidden="true">{short}</b>
      <span class="sr-only">{say('accuse.ruleOut', { person: short })}. </span>
      <span data-lit={kind === 'mark' && subject === suspect}>{mystery.notes[suspect]!.mark} </span>
      <span class="label" data-lit={kind === 'category' && subject === category}>
        {mystery.categories[category]!.label}{' '}
      </span>
      <Traits person={suspect} lit={kind === 'trait' ? subject : undefined} />
    </button>
  );
}

export function AccuseScreen(): VNode {
  const { mystery, state, show } = useSession();
  const [at, setAt] = useState(0);
  const tells = held(mystery, state, 'tell');
  const [asked, subject] = tells[at]?.question ?? [];
  const isOpen = accusationOpen(mystery, state);
  return (
    <>
      {isOpen && <p class="premise">{say('accuse.about')}</p>}
      {isOpen && <Tip />}
      <div class="columns accusation">
        {isOpen ? (
          <div>
            <InHand kind="tell" finds={tells} at={at} onMove={setAt}>
              {asked === 'mark' && (
                <p class="remark">{say('accuse.marks', { person: mystery.suspects[subject!]!.short })}</p>
              )}
            </InHand>
            <Plan
              card={(suspect) => <Candidate suspect={suspect} tell={tells[at]!} />}
              trail={asked === 'mark' ? markCarriers(mystery, subject!) : undefined}
            />
          </div>
        ) : (
          <Requirements tells={tells.length} />
        )}
        <section>
          <h2>{say('tells')}</h2>
          {!tells.length && <p class="remark">{say('tells.none')}</p>}
          <ol class="clues">
            {tells.map(({ index, sentence }, tell) => (
              <li key={index}>
                {isOpen && (
                  <button
                    class="number"
                    aria-label={say('tell.show', { number: tell + 1 })}
                    aria-current={tell === at}
                    onClick={() => setAt(tell)}
                  >
                    {tell + 1}
                  </button>
                )}
                <SentenceView sentence={sentence} />
              </li>
            ))}
          </ol>
          {isOpen && (
            <>
              <h2>{say('accuse.who')}</h2>
              <div class="line-up">
                {mystery.suspects.map(({ short }, suspect) => (
                  <button
                    key={suspect}
                    class="chip"
                    aria-label={say('next.accuse', { person: short })}
                    disabled={state.wronglyAccused.includes(suspect)}
                    onClick={() => show({ kind: 'accuse', suspect })}
                  >
                    <Face person={suspect} />
                    {short}
                  </button>
                ))}
              </div>
            </>
          )}
        </section>
      </div>
    </>
  );
}
