import { type VNode, render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Problem } from '../../compile/problems';
import { openInEditor, placeOf } from '../editor';
import styles from './overlay.css';

const MOST_SHOWN = 20;

/** An editor empties a file before it fills it, and that passing error should not flash. */
const PATIENCE_MS = 80;

function Overlay({ errors }: { errors: Problem[] }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close(); // Closing gives the focus back.
  }, []);
  return (
    <dialog ref={dialog} role="alertdialog" aria-labelledby="title" lang="en">
      <style>{styles}</style>
      <div class="top">
        <div>
          <h1 id="title">
            {errors.length === 1 ? 'There is an error' : `There are ${errors.length} errors`}
          </h1>
          <p>This clears when you save a fix.</p>
        </div>
        <button onClick={() => dialog.current!.close()}>Hide</button>
      </div>
      {errors.slice(0, MOST_SHOWN).map((error) => (
        <section>
          <button title="Open in your editor" onClick={() => openInEditor(error)}>
            {placeOf(error)}
          </button>
          <p>{error.message}</p>
          {error.excerpt && <pre tabIndex={0}>{error.excerpt}</pre>}
        </section>
      ))}
      {errors.length > MOST_SHOWN && <p>And {errors.length - MOST_SHOWN} more.</p>}
    </dialog>
  );
}

// A shadow root keeps the author's stylesheet out.
const host = document.createElement('sealwax-errors');
const root = host.attachShadow({ mode: 'open' });
let timer: number;

/** Errors that the author has hidden stay hidden until they change. */
export function showErrors(errors: Problem[]): void {
  clearTimeout(timer);
  if (!errors.length) return render(null, root);
  timer = window.setTimeout(() => {
    if (!host.isConnected) document.body.append(host);
    render(<Overlay key={String(errors.map(({ message }) => message))} errors={errors} />, root);
  }, PATIENCE_MS);
}
