import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { StringName } from '../../page/strings';
import { config, say } from '../config';
import type { Store } from '../save/store';
import { exportSave } from '../save/text';
import { MAX_SAVE_LENGTH, startOver } from '../save/types';
import { Confirm } from './controls';

/** A browser may start reading a download well after the click. */
const DOWNLOAD_LIFE_MS = 60_000;

function download(text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  link.download = `${config.title}.save.txt`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}

export function ProgressDialog({ store, onClose }: { store: Store; onClose(): void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const copyField = useRef<HTMLTextAreaElement>(null);
  const pasteField = useRef<HTMLTextAreaElement>(null);
  const fileField = useRef<HTMLInputElement>(null);
  const [exported, setExported] = useState<string>();
  const [outcome, setOutcome] = useState<StringName>();
  useLayoutEffect(() => dialog.current!.showModal(), []);
  useLayoutEffect(() => {
    copyField.current?.focus();
    copyField.current?.select();
  }, [exported]);

  const close = (): void => dialog.current!.close();
  const bring = (text: string): void => {
    setOutcome(store.import(text));
    setExported(undefined);
  };
  const bringFile = (): void => {
    const file = fileField.current!.files![0];
    if (!file) return;
    if (file.size > MAX_SAVE_LENGTH) setOutcome('saveTooLarge');
    else file.text().then(bring, () => setOutcome('saveDamaged'));
    fileField.current!.value = '';
  };
  const erase = (): void => {
    store.update(startOver);
    close();
  };

  return (
    <dialog class="progress" ref={dialog} aria-labelledby="sealwax-progress" onClose={onClose}>
      <div class="row">
        <h2 id="sealwax-progress">{say('progress')}</h2>
        <button class="quiet" onClick={close}>
          {say('close')}
        </button>
      </div>
      <section>
        <p>{say('exportHelp')}</p>
        <div class="row">
          <button class="button" onClick={() => download(exportSave(store.save))}>
            {say('exportFile')}
          </button>
          <button class="button" onClick={() => setExported(exportSave(store.save))}>
            {say('exportText')}
          </button>
        </div>
        {exported && (
          <label>
            {say('exportLabel')}
            <textarea ref={copyField} dir="ltr" readOnly value={exported} />
          </label>
        )}
      </section>
      <section>
        <p>{say('importHelp')}</p>
        <label>
          {say('importLabel')}
          <textarea ref={pasteField} dir="ltr" spellcheck={false} onInput={() => setOutcome(undefined)} />
        </label>
        <div class="row">
          <button class="button" onClick={() => fileField.current!.click()}>
            {say('importFile')}
          </button>
          <button class="button" onClick={() => bring(pasteField.current!.value)}>
            {say('importText')}
          </button>
        </div>
        <input ref={fileField} type="file" hidden onChange={bringFile} />
        <p role="status">{outcome && say(outcome)}</p>
      </section>
      <section>
        <Confirm action="startOver" onConfirm={erase} />
      </section>
    </dialog>
  );
}
