import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Box, boxStatus, capitalised, shiftLetters } from '../../../mystery/play';
import { IconButton } from '../art/icons';
import { Finds } from '../parts/finds';
import { say } from '../say';
import { useSession } from '../session';
import { Continue, Sheet } from './sheet';

const LETTERS = Array.from({ length: 26 }, (_, at) => shiftLetters('A', at));
const DEGREES = 360 / LETTERS.length;

function Wheel({ scratched, turn }: { scratched: Box['key']; turn: number }): VNode {
  // The scratched letter of the outer ring is at the top.
  const start = -LETTERS.indexOf(scratched[0]);
  const ring = (radius: number, marked: string, by: number): VNode => (
    <g class="ring" style={{ rotate: `${by * DEGREES}deg` }}>
      <circle r={radius + 11} />
      {LETTERS.map((letter, at) => (
        <g
          key={letter}
          transform={`rotate(${at * DEGREES}) translate(0 ${-radius})`}
          data-marked={letter === marked}
        >
          <circle r="8.5" />
          <text y="4.5">{letter}</text>
        </g>
      ))}
    </g>
  );
  return (
    <svg class="wheel" viewBox="-102 -102 204 204" aria-hidden="true">
      {ring(89, scratched[0], start)}
      {ring(66, scratched[1], start + turn)}
      <circle class="hub" r="53" />
      <path d="M0-50 7-7 34 0 7 7 0 34-7 7-34 0-7-7Z" />
    </svg>
  );
}

export function LockSheet({ box }: { box: number }): VNode {
  const { mystery, state, act } = useSession();
  const { name, scrambled, key } = mystery.boxes[box]!;
  const [turn, setTurn] = useState(0);
  const [refused, setRefused] = useState('');
  if (boxStatus(mystery, state, box) === 'open') {
    return (
      <Sheet title={say('lock.open')} actions={<Continue />}>
        <Finds at={['box', box]} />
      </Sheet>
    );
  }
  const [coded, plain] = key;
  const word = shiftLetters(scrambled, -turn);
  const setting = say('lock.setting', { coded, plain: shiftLetters(coded, -turn), word });
  const tryWord = (): void => {
    if (word !== refused && act({ kind: 'unlock', box, word })?.failed) setRefused(word);
  };
  const actions = (
    <>
      <p class="setback" role="status">
        {refused === word && say('lock.wrong', { word })}
      </p>
      <div class="turner" dir="ltr">
        <IconButton name="back" label={say('lock.back')} onClick={() => setTurn(Math.max(turn - 1, -13))} />
        <input
          type="range"
          min={-13}
          max={13}
          value={turn}
          aria-label={say('lock.wheel')}
          aria-valuetext={setting}
          onInput={(event) => setTurn(event.currentTarget.valueAsNumber)}
        />
        <IconButton
          name="forward"
          label={say('lock.forward')}
          onClick={() => setTurn(Math.min(turn + 1, 13))}
        />
      </div>
      <button class="button primary" onClick={tryWord}>
        {say('lock.try', { word })}
      </button>
    </>
  );
  return (
    <Sheet title={capitalised(name)} actions={actions}>
      <p>
        <b>{say('lock.scratched', { coded, plain })}</b>
        <br />
        {say('lock.how', { coded, plain })}
      </p>
      <Wheel scratched={key} turn={turn} />
      <div class="dials" dir="ltr" aria-hidden="true">
        {[...scrambled].map((letter, at) => (
          <span key={at}>
            {letter}
            <b>{word[at]}</b>
          </span>
        ))}
      </div>
      <p class="sr-only" role="status">
        {setting}
      </p>
    </Sheet>
  );
}
