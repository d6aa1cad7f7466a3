import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CODE_LENGTH, normaliseCode } from '../../seal/format';
import { config, say } from '../config';
import type { Game } from '../game';
import { library } from '../parts/library';
import { TYPED_AS_IS } from './controls';
import { Seal } from './seal';

const LENGTHS = config.codeLengths.length ? config.codeLengths : [CODE_LENGTH.usual];
const LONGEST = LENGTHS.at(-1)!;

const lettersOf = (text: string): string => normaliseCode(text).replace(/[^A-Z]/g, '');

function WrongCode({ code }: { code: string }): VNode {
  const [before, after] = say('latestAt').split('{url}');
  const link = (
    <a href={config.url} dir="ltr">
      {config.url}
    </a>
  );
  return (
    <>
      {say('wrongCode', { code })}
      {library.contents?.incomplete && (
        <small>
          {say('incomplete')} {config.url ? [before, link, after] : say('latestFromOrganiser')}
        </small>
      )}
    </>
  );
}

/** One real input, lying unseen over the boxes that show its letters. */
export function CodeField({ game }: { game: Game }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [{ letters, from, to }, setShown] = useState({ letters: '', from: 0, to: 0 });
  /** Whether the player has said that the code ends here. */
  const [isFinal, setFinal] = useState(false);
  const { attempt, pendingCode } = game;

  const mirror = (): void => {
    const { value, selectionStart, selectionEnd } = field.current!;
    setShown({ letters: lettersOf(value).slice(0, LONGEST), from: selectionStart!, to: selectionEnd! });
  };
  const tryTyped = (final: boolean): void => {
    const code = lettersOf(field.current!.value);
    const isUnderWay = game.attempt?.state === 'working' && game.attempt.code === code;
    setFinal(final && !!code);
    if (isUnderWay) return;
    // A length that this copy lacks may belong to a chapter that is yet to be released.
    if (LENGTHS.includes(code.length) || (final && code.length >= CODE_LENGTH.usual)) void game.tryCode(code);
    else game.dismiss();
  };
  const onEdit = (event: Event): void => {
    const input = field.current!;
    // Changing the text under an input method garbles it, so that waits for the end of the word.
    if (!(event as InputEvent).isComposing) {
      const tidy = lettersOf(input.value).slice(0, LONGEST);
      const caret = lettersOf(input.value.slice(0, input.selectionStart!)).length;
      if (tidy !== input.value.toUpperCase()) {
        input.value = tidy;
        input.setSelectionRange(caret, caret);
      }
      tryTyped(false);
    }
    mirror();
  };

  useLayoutEffect(() => {
    const input = field.current!;
    // A phone's keyboard would cover the list of chapters, so there the player taps first.
    if (matchMedia('(pointer: fine)').matches) input.focus({ preventScroll: true });
    input.addEventListener('compositionend', onEdit);
    document.addEventListener('selectionchange', mirror);
    return () => document.removeEventListener('selectionchange', mirror);
  }, []);
  useLayoutEffect(() => {
    if (pendingCode === undefined) return;
    game.pendingCode = undefined;
    field.current!.value = lettersOf(pendingCode).slice(0, CODE_LENGTH.most);
    tryTyped(true);
    mirror();
  }, [pendingCode]);

  const mayGoOn = attempt?.state === 'wrong' && !isFinal && attempt.code.length < LONGEST;
  const isWrong = attempt?.state === 'wrong' && !mayGoOn;
  useLayoutEffect(() => {
    // Selected, the wrong code stays in view and the next letter replaces it.
    if (isWrong) field.current!.setSelectionRange(0, CODE_LENGTH.most);
  }, [isWrong && attempt]);

  const count = LENGTHS.find((length) => length >= letters.length + Number(mayGoOn)) ?? LONGEST;
  const isAtCaret = (box: number): boolean =>
    from === to ? box === Math.min(from, count - 1) : box >= from && box < to;
  // The unseen text doesn't line up with the boxes, so a tap can't place the caret within it.
  const onClick = (): void => {
    const input = field.current!;
    if (input.selectionStart === input.selectionEnd) input.setSelectionRange(LONGEST, LONGEST);
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    field.current!.focus();
    tryTyped(true);
  };
  return (
    <form class="code" onSubmit={onSubmit} data-state={mayGoOn ? undefined : attempt?.state}>
      <label for="sealwax-code">{say('codeLabel')}</label>
      <div class="boxes" dir="ltr" style={{ '--count': count }}>
        <input
          {...TYPED_AS_IS}
          ref={field}
          id="sealwax-code"
          lang="en"
          autocapitalize="characters"
          aria-invalid={isWrong}
          onInput={onEdit}
          onClick={onClick}
        />
        {Array.from({ length: count }, (_, box) => (
          <span
            aria-hidden="true"
            class={isAtCaret(box) ? 'at-caret' : undefined}
            data-letter={letters[box]}
          />
        ))}
      </div>
      <p role="status">
        {attempt?.state === 'working' && say('opening')}
        {mayGoOn && say('longerCode')}
        {isWrong && <WrongCode code={attempt.code} />}
        {!attempt && isFinal && say('shortCode')}
        {attempt?.state === 'failed' && (
          <>
            {attempt.failure.message}{' '}
            <button type="button" class="quiet" onClick={attempt.retry}>
              {say('retry')}
            </button>
          </>
        )}
      </p>
      <button class="press" aria-label={say('open')}>
        <Seal />
      </button>
    </form>
  );
}
