import { useState } from 'preact/hooks';
import { textAt, withValue } from '../../content/editing/values.ts';
import { loadContent } from '../../content/load.ts';
import { isError } from '../../content/problem.ts';
import { manifestSchema } from '../../content/schemas/pack.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Confirm } from '../../ui/kit/confirm.tsx';
import { useText } from '../../ui/kit/text.ts';
import { emptyDraft, MANIFEST_FILE, packIdOf, sizeOf, sourcesOf } from '../draft/draft.ts';
import { Fields } from '../form/fields.tsx';
import { Form } from '../form/form.tsx';
import type { FormModel } from '../form/form-model.ts';
import { Setting, Tick, toggled } from '../shell/controls.tsx';
import { useWorkshop } from '../workshop.ts';
import { downloadPack, downloadZip } from './downloads.ts';
import { gameZip } from './game-zip.ts';

export function PublishTab() {
  return (
    <div class="sheets">
      <PackSheet />
      <GameSheet />
    </div>
  );
}

function PackSheet() {
  const workshop = useWorkshop();
  const text = useText();
  const [isClearing, setClearing] = useState(false);
  const { draft, history, shipped } = workshop;
  const { findings } = workshop.verdict.value;

  const model: FormModel = {
    own: draft.manifest,
    beneath: {},
    findings: findings.filter(({ file }) => file === MANIFEST_FILE),
    change(path, value, how) {
      const manifest = withValue(workshop.draft.manifest, path, value) as FormModel['own'];
      history.change({ ...workshop.draft, manifest }, how && `pack ${path.join(' ')}`);
    },
  };

  function clear() {
    history.change(emptyDraft(shipped.content.packs.map(({ id }) => id)));
    setClearing(false);
  }

  return (
    <section class="panel sheet">
      <h2>{text.say('workshop-pack')}</h2>
      <p class="muted">{text.say('workshop-pack.about')}</p>
      <Form model={model}>
        <Fields schema={manifestSchema} value={draft.manifest} path={[]} />
      </Form>
      <p>
        {text.say('workshop-pack.size', {
          entries: sizeOf(draft) - draft.assets.size,
          files: draft.assets.size,
        })}
      </p>
      {findings.some(isError) && <p class="severity-warning">{text.say('workshop-pack.broken')}</p>}
      <div class="row">
        <Button
          tone="primary"
          icon="icon_pack"
          disabled={sizeOf(draft) === 0}
          onClick={() => downloadPack(draft)}
        >
          {text.say('workshop-pack.download')}
        </Button>
        <Button tone="danger" disabled={sizeOf(draft) === 0} onClick={() => setClearing(true)}>
          {text.say('workshop-clear')}
        </Button>
      </div>
      {isClearing && (
        <Confirm
          title={text.say('workshop-clear')}
          question={text.say('workshop-clear.question')}
          action={text.say('workshop-clear')}
          onConfirm={clear}
          onCancel={() => setClearing(false)}
        />
      )}
    </section>
  );
}

function GameSheet() {
  const workshop = useWorkshop();
  const text = useText();
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [isBusy, setBusy] = useState(false);
  const { draft, shipped } = workshop;
  const [typedTitle, setTitle] = useState<string>();
  const title = typedTitle ?? textAt(draft.manifest, 'title') ?? textAt(draft.manifest, 'name') ?? '';

  async function publish() {
    if (!(await workshop.playable())) return;

    const kept = shipped.sources.filter(({ name }) => !leftOut.includes(name));
    const packs = [...kept, ...sourcesOf(draft, packIdOf(draft))];
    const { content, problems } = await loadContent(packs);

    if (!content) {
      workshop.alert.value = { message: 'workshop-alert-packs', problems };
      return;
    }

    const { zip, warnings } = await gameZip(packs, title.trim());
    downloadZip(title, zip);
    if (warnings.length > 0) workshop.alert.value = { message: 'workshop-alert-itch', problems: warnings };
  }

  function onPublish() {
    setBusy(true);
    publish()
      .catch((error) => workshop.fail(error))
      .finally(() => setBusy(false));
  }

  return (
    <section class="panel sheet">
      <h2>{text.say('workshop-game')}</h2>
      <p class="muted">{text.say('workshop-game.about')}</p>
      <Setting label={text.say('workshop-game.title')}>
        <input
          class="field wide"
          aria-label={text.say('workshop-game.title')}
          value={title}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
      </Setting>
      <h3>{text.say('workshop-game.packs')}</h3>
      {shipped.sources.map(({ name }) => (
        <Tick
          key={name}
          label={name}
          checked={!leftOut.includes(name)}
          onChange={() => setLeftOut(toggled(leftOut, name))}
        />
      ))}
      <p class="muted">{text.say('workshop-game.rights')}</p>
      {import.meta.env.DEV && <p class="severity-warning">{text.say('workshop-game.unbuilt')}</p>}
      <Button
        tone="primary"
        icon="icon_lantern"
        disabled={import.meta.env.DEV || isBusy || !title.trim()}
        onClick={onPublish}
      >
        {text.say(isBusy ? 'workshop-game.busy' : 'workshop-game.download')}
      </Button>
    </section>
  );
}
