import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { OpenedValue } from '../case-host';
import { caseHost } from '../case-script';
import type { Game } from '../game';
import { entry } from '../history';

export function CaseScreen({ game, opened }: { game: Game; opened: OpenedValue }): VNode {
  const main = useRef<HTMLElement>(null);
  const voice = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = main.current!;
    // A new node each time, so that the same words twice are heard twice.
    const announce = (text: string): void => voice.current?.replaceChildren(text);
    element.focus({ preventScroll: true });
    const unmount = window.sealwaxCase!(
      element,
      opened,
      caseHost(game.store, { announce, leave: game.leave }),
    );
    scrollTo({ top: entry().scroll ?? 0, behavior: 'instant' });
    return unmount;
  }, [opened]);
  return (
    <>
      <main ref={main} tabIndex={-1} />
      <div ref={voice} class="sr-only" role="status" />
    </>
  );
}
