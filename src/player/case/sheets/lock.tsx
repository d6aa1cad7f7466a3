// A box's lock, in two steps: set the wheel by its scratch, then solve the anagram that it gives.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { boxStatus, capitalised, deciphered, shiftLetters } from '../../../mystery/play';
import { IconButton } from '../art/icons';
import { Wheel, shortestTurn } from '../art/wheel';
import { Finds } from '../parts/finds';
import { toggled } from '../pencil';
import { say } from '../say';
import { useSession } from '../session';
import { Continue, Sheet } from './sheet';

const HALF_TURN = 13;
const BLANK = '_';

interface TurnerProps {
  turn: number;
  /** What the wheel says at this turn. */
  setting: string;
  onTurn(turn: number): void;
}

function Turner({ turn, setting, onTurn }: TurnerProps): VNode {
  const shown = shortestTurn(turn);
  return (
    <div class="turner" dir="ltr">
      <IconButton name="back" label={say('lock.back')} onClick={() => onTurn(turn - 1)} />
      <input
        type="range"
        min={-HALF_TURN}
        max={HALF_TURN - 1}
        value={shown}
        aria-label={say('lock.wheel')}
        aria-valuetext={setting}
        onInput={(event) => onTurn(turn + event.currentTarget.valueAsNumber - shown)}
      />
      <IconButton name="forward" label={say('lock.forward')} onClick={() => onTurn(turn + 1)} />
    </div>
  );
}

export function LockSheet({ box }: { box: number }): VNode {
  const { mystery, state, act } = useSession();
  const lock = mystery.boxes[box]!;
  const [turn, setTurn] = useState(0);
  // Both list places in `scrambled`. The dials show those that are stuck, and then those that are tapped.
  const [stuck, setStuck] = useState([0]);
  const [tapped, setTapped] = useState<number[]>([]);
  const [refusal, setRefusal] = useState('');
  if (boxStatus(mystery, state, box) === 'open') {
    return (
      <Sheet title={say('lock.open')} actions={<Continue />}>
        <Finds at={['box', box]} />
      </Sheet>
    );
  }
  const [coded, plain] = lock.key;
  const letters = [...shiftLetters(lock.scrambled, -turn)];
  const order = [...stuck, ...tapped];
  const dials = letters.map((_, dial) => letters[order[dial]!] ?? BLANK);
  const word = dials.join('');
  const isSpelt = order.length === letters.length;
  const setting = say('lock.setting', {
    coded,
    plain: shiftLetters(coded, -turn),
    letters: letters.join(' '),
  });

  function tryWord(): void {
    if (!isSpelt || !act({ kind: 'unlock', box, word })?.failed) return;
    if (letters.join('') !== deciphered(lock)) return setRefusal(say('lock.unset', { word }));
    // What is right so far stays, so that another word of the same letters is no dead end.
    const right = dials.findIndex((letter, dial) => letter !== lock.password[dial]);
    setStuck(order.slice(0, right));
    setTapped([]);
    const progress = right > 1 ? ` ${say('lock.partly', { start: word.slice(0, right) })}` : '';
    setRefusal(say('lock.wrong', { word }) + progress);
  }

  const turnTo = (to: number): void => {
    setTurn(to);
    setRefusal('');
  };

  const actions = (
    <>
      <p class="setback" role="status">
        {refusal}
      </p>
      <Turner turn={turn} setting={setting} onTurn={turnTo} />
      <div class="dials" dir="ltr" aria-hidden="true">
        {dials.map((letter, dial) => (
          <b key={dial} data-stuck={dial < stuck.length}>
            {letter !== BLANK && letter}
          </b>
        ))}
      </div>
      <div class="letters" dir="ltr" role="group" aria-label={say('lock.letters')}>
        {letters.map((letter, at) => (
          <button
            key={at}
            aria-pressed={order.includes(at)}
            disabled={stuck.includes(at)}
            onClick={() => setTapped(toggled(tapped, at))}
          >
            <small aria-hidden="true">{lock.scrambled[at]}</small>
            {letter}
          </button>
        ))}
      </div>
      <button class="button" aria-disabled={!tapped.length} onClick={() => setTapped(tapped.slice(0, -1))}>
        {say('lock.undo')}
      </button>
      <button class="button primary" aria-disabled={!isSpelt} onClick={tryWord}>
        {say('lock.try')}
      </button>
    </>
  );
  return (
    <Sheet title={capitalised(lock.name)} actions={actions}>
      <p>
        <b>{say('lock.scratched', { coded, plain })}</b>
        <br />
        {say('lock.how')}
      </p>
      <Wheel scratched={lock.key} turn={turn} onTurn={turnTo} />
      <p class="sr-only" role="status">
        {tapped.length ? say('lock.dials', { word: word.replaceAll(BLANK, '') }) : setting}
      </p>
    </Sheet>
  );
}
