import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Result, shareText } from '../result';
import { say } from '../say';

export function Share({ title, result }: { title: string; result: Result }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState('');
  // The clipboard API is missing on plain http. This way works everywhere.
  const copy = (): void => {
    field.current!.focus();
    field.current!.select();
    setOutcome(say(document.execCommand('copy') ? 'share.copied' : 'share.select'));
  };
  return (
    <div class="share">
      <textarea ref={field} readOnly rows={5} aria-label={say('share')} value={shareText(title, result)} />
      <p class="remark">{say('share.key')}</p>
      <button class="button" onClick={copy}>
        {say('share.copy')}
      </button>{' '}
      <span role="status">{outcome}</span>
    </div>
  );
}
