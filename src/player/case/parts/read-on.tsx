import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useSession } from '../session';

/** The end of something that must not be missed. Until it has been on screen, the next step is to read on. */
export function ReadTo(): VNode {
  const { setUnread } = useSession();
  const end = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const check = (): void => {
      const hidden = parseFloat(getComputedStyle(document.documentElement).scrollPaddingBottom);
      if (end.current!.getBoundingClientRect().top > innerHeight - hidden + 40) return setUnread(true);
      stop();
    };
    const stop = (): void => {
      removeEventListener('scroll', check);
      removeEventListener('resize', check);
      cancelAnimationFrame(frame);
      setUnread(false);
    };
    // By the next frame, a new screen has been scrolled to its top.
    const frame = requestAnimationFrame(check);
    addEventListener('scroll', check);
    addEventListener('resize', check);
    return stop;
  }, []);
  return <div ref={end} />;
}
