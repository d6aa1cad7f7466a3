import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from '../art/icons';
import { say } from '../say';
import { useSession } from '../session';

interface Props {
  title: string;
  /** Drawn beside the title. */
  picture?: ComponentChildren;
  subtitle?: ComponentChildren;
  /** Buttons that stay in reach while the rest scrolls. Without any, there is one that closes the sheet. */
  actions?: ComponentChildren;
  onClose?(): void;
  children: ComponentChildren;
}

/** A modal sheet of paper. A new title means new contents, which are read from the top. */
export function Sheet({ title, picture, subtitle, actions, onClose, children }: Props): VNode {
  const { show } = useSession();
  const close = onClose ?? ((): void => show());
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close();
  }, []);
  useLayoutEffect(() => heading.current!.focus(), [title]);
  return (
    <dialog
      ref={dialog}
      class="sheet paper"
      aria-labelledby={id}
      onCancel={close}
      onClose={() => dialog.current?.isConnected && close()}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="sheet-head">
        {picture}
        <div>
          <h2 ref={heading} id={id} tabIndex={-1}>
            {title}
          </h2>
          {subtitle}
        </div>
        {actions && <IconButton name="no" label={say('close')} onClick={close} />}
      </div>
      <div key={title} class="sheet-body" role="group" aria-labelledby={id} tabIndex={0}>
        {children}
      </div>
      <div class="sheet-actions">
        {actions || (
          <button class="button" onClick={close}>
            {say('close')}
          </button>
        )}
      </div>
    </dialog>
  );
}

const hasMoreBelow = (body: Element): boolean => body.scrollHeight - body.scrollTop - body.clientHeight >= 24;

/** Turns to what is still below the fold, and closes the sheet once there is no more. It says which it will do. */
export function Continue(): VNode {
  const { show } = useSession();
  const button = useRef<HTMLButtonElement>(null);
  const [hasMore, setHasMore] = useState(false);
  const findBody = (): Element => button.current!.closest('dialog')!.querySelector('.sheet-body')!;
  // After every render, since a new title brings a new body.
  useLayoutEffect(() => {
    const body = findBody();
    const check = (): void => setHasMore(hasMoreBelow(body));
    const observer = new ResizeObserver(check);
    for (const element of [body, ...body.children]) observer.observe(element);
    body.addEventListener('scroll', check);
    return () => {
      observer.disconnect();
      body.removeEventListener('scroll', check);
    };
  });
  const onClick = (): void => {
    const body = findBody();
    if (hasMoreBelow(body)) body.scrollBy(0, body.clientHeight * 0.85);
    else show();
  };
  return (
    <button ref={button} class="button primary" onClick={onClick}>
      {say(hasMore ? 'next.read' : 'continue')}
    </button>
  );
}
