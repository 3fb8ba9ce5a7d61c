import { useRef, useState } from 'preact/hooks';
import type { ShelvedSave } from '../../../records/saves/save-file.ts';
import { Button } from '../../kit/button.tsx';
import { Confirm } from '../../kit/confirm.tsx';
import { useText } from '../../kit/text.ts';
import { exportSave } from '../../shell/download.ts';
import type { PageProps } from '../hub.ts';

/** Far more than any save, and little enough to read without freezing the page. */
const LARGEST_SAVE_BYTES = 64 * 1024 * 1024;

function Shelved({ hub, save, number }: PageProps & { save: ShelvedSave; number: number }) {
  const text = useText();
  const [asking, setAsking] = useState(false);

  return (
    <li class="row">
      <span>{text.say(`shelf-${save.reason}`, { number })}</span>
      {save.reason !== 'damaged' && (
        <Button onClick={() => hub.importText(save.text)}>{text.say('shelf-restore')}</Button>
      )}
      <Button onClick={() => exportSave(save.text)}>{text.say('shelf-export')}</Button>
      <Button tone="danger" onClick={() => setAsking(true)}>
        {text.say('shelf-delete')}
      </Button>
      {asking && (
        <Confirm
          title={text.say('shelf-delete.title')}
          question={text.say('shelf-delete.question')}
          action={text.say('shelf-delete')}
          onConfirm={() => hub.discard(save.id)}
          onCancel={() => setAsking(false)}
        />
      )}
    </li>
  );
}

export function SavesPage({ hub }: PageProps) {
  const text = useText();
  const picker = useRef<HTMLInputElement>(null);

  async function importFrom(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;

    const contents = file.slice(0, LARGEST_SAVE_BYTES).text();
    hub.importText(await contents.catch(() => ''));
    // Otherwise choosing the same file again would be no change.
    input.value = '';
  }

  return (
    <section class="panel hub-sheet">
      <h2>{text.say('hub-saves')}</h2>
      <p>{text.say('saves-about')}</p>
      {hub.erasureRisk && <p>{text.say(`erasure-${hub.erasureRisk}`)}</p>}
      <div class="row">
        <Button onClick={() => hub.exportText().then(exportSave)}>{text.say('saves-export')}</Button>
        <Button onClick={() => picker.current?.click()}>{text.say('saves-import')}</Button>
        <input ref={picker} type="file" hidden onChange={(event) => importFrom(event.currentTarget)} />
      </div>

      {hub.shelf.length > 0 && <h3>{text.say('shelf')}</h3>}
      <ul class="stack shelf">
        {hub.shelf.map((save, index) => (
          <Shelved key={save.id} hub={hub} save={save} number={index + 1} />
        ))}
      </ul>
    </section>
  );
}
