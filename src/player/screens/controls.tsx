// Small pieces that several screens share.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { say } from '../config';
import type { Signal } from '../signal';

/** Draws the calling component again whenever the signal changes. */
export function useSignal(signal: Signal): void {
  const [, redraw] = useState({});
  useLayoutEffect(() => signal.subscribe(() => redraw({})), [signal]);
}

/** Attributes for a field that the keyboard must not correct, and whose Enter may belong to an input method. */
export const TYPED_AS_IS = {
  autocomplete: 'off',
  spellcheck: false,
  enterkeyhint: 'go',
  // As an attribute: the property of this name is a boolean, to which "off" is true.
  autoCorrect: 'off',
  onKeyDown(event: KeyboardEvent): void {
    // Safari ends the composition first, and marks the Enter that ended it with this key code.
    if (event.key === 'Enter' && (event.isComposing || event.keyCode === 229)) event.preventDefault();
  },
} as const;

/** A button that asks before it acts. */
export function Confirm({
  action,
  onConfirm,
}: {
  action: 'restart' | 'startOver';
  onConfirm(): void;
}): VNode {
  const [isAsking, setAsking] = useState<boolean>();
  const safeButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (isAsking !== undefined) safeButton.current!.focus();
  }, [isAsking]);
  if (!isAsking) {
    return (
      <button class="quiet" ref={safeButton} onClick={() => setAsking(true)}>
        {say(action)}
      </button>
    );
  }
  const confirm = (): void => {
    setAsking(undefined);
    onConfirm();
  };
  return (
    <div class="confirm" role="group" aria-label={say(`${action}Question`)}>
      <p>{say(`${action}Question`)}</p>
      <button class="button danger" onClick={confirm}>
        {say(`${action}Confirm`)}
      </button>
      <button class="button" ref={safeButton} onClick={() => setAsking(false)}>
        {say('cancel')}
      </button>
    </div>
  );
}
