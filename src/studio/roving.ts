const STEPS = new Map([
  ['ArrowLeft', -1],
  ['ArrowUp', -1],
  ['ArrowRight', 1],
  ['ArrowDown', 1],
]);

/** Moves the focus among a group's buttons, of which only one is a stop for Tab. Returns the one it moved to. */
export function moveFocus(event: KeyboardEvent): HTMLElement | undefined {
  const buttons = [...(event.currentTarget as Element).querySelectorAll('button')];
  const step = STEPS.get(event.key);
  const from = buttons.indexOf(event.target as HTMLButtonElement);
  const to = step
    ? (from + step) % buttons.length
    : event.key === 'Home'
      ? 0
      : event.key === 'End'
        ? -1
        : undefined;
  if (to === undefined) return undefined;
  event.preventDefault();
  buttons.at(to)?.focus();
  return buttons.at(to);
}
