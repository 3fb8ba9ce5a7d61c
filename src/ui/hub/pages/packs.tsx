import { useRef, useState } from 'preact/hooks';
import { Button } from '../../kit/button.tsx';
import { Confirm } from '../../kit/confirm.tsx';
import { useText } from '../../kit/text.ts';
import type { PackControls, PackRow } from '../../packs/pack-controls.ts';
import { ProblemList } from '../../shell/problem-list.tsx';
import type { PageProps } from '../hub.ts';

function Pack({
  pack: { name, on, removable, broken },
  controls,
}: {
  pack: PackRow;
  controls: PackControls;
}) {
  const text = useText();
  const [asking, setAsking] = useState(false);

  return (
    <li class="row">
      <span class={on ? '' : 'muted'}>
        {name} {broken && <small class="fine bad">{text.say('packs-broken')}</small>}
      </span>
      {removable && (
        <Button tone="danger" onClick={() => setAsking(true)}>
          {text.say('packs-remove')}
        </Button>
      )}
      <Button
        role="switch"
        aria-checked={on}
        aria-label={name}
        tone={on ? 'primary' : 'plain'}
        onClick={() => controls.switchPack(name, !on)}
      >
        {text.say(on ? 'packs-on' : 'packs-off')}
      </Button>
      {asking && (
        <Confirm
          title={text.say('packs-remove.title')}
          question={text.say('packs-remove.question', { pack: name })}
          action={text.say('packs-remove')}
          onConfirm={() => controls.remove(name).then(() => setAsking(false))}
          onCancel={() => setAsking(false)}
        />
      )}
    </li>
  );
}

export function PacksPage({ hub: { packs } }: PageProps) {
  const text = useText();
  const filePicker = useRef<HTMLInputElement>(null);
  const folderPicker = useRef<HTMLInputElement>(null);

  async function install({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    await packs.install([...(input.files ?? [])]);
    // Otherwise choosing the same file again, after editing it, would be no change.
    input.value = '';
  }

  function pickFolder() {
    if (!folderPicker.current) return;
    folderPicker.current.webkitdirectory = true;
    folderPicker.current.click();
  }

  return (
    <section class="panel hub-sheet">
      <h2>{text.say('hub-packs')}</h2>
      <p class="fine">{text.say('packs-about')}</p>
      <ul class="stack shelf">
        {packs.list.map((pack) => (
          <Pack key={pack.name} pack={pack} controls={packs} />
        ))}
      </ul>
      <div class="row">
        <Button onClick={() => filePicker.current?.click()}>{text.say('packs-pick-file')}</Button>
        <Button onClick={pickFolder}>{text.say('packs-pick-folder')}</Button>
        <input ref={filePicker} type="file" multiple hidden onChange={install} />
        <input ref={folderPicker} type="file" hidden onChange={install} />
      </div>
      {packs.problems.length > 0 && (
        <>
          <h3>{text.say('packs-problems')}</h3>
          <ProblemList problems={packs.problems} />
        </>
      )}
    </section>
  );
}
