import { useState } from 'preact/hooks';
import { textAt } from '../../content/editing/values.ts';
import { COMMON_PACK_ID } from '../../content/pack-source.ts';
import { isError } from '../../content/problem.ts';
import { manifestSchema } from '../../content/schemas/pack.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Confirm } from '../../ui/kit/confirm.tsx';
import { useText } from '../../ui/kit/text.ts';
import { emptyDraft, MANIFEST_FILE, packIdOf, sizeOf, sourcesOf } from '../draft/draft.ts';
import { withUnfinished } from '../draft/unfinished.ts';
import { Fields } from '../form/fields.tsx';
import { Form } from '../form/form.tsx';
import type { FormModel } from '../form/form-model.ts';
import { Setting, Tick, toggled } from '../shell/controls.tsx';
import { useWorkshop } from '../workshop.ts';
import { checkChosen, chosenPacks } from './chosen-packs.ts';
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
    change: (path, value, how) => workshop.setPackField(path, value, how),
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
        <Fields schema={manifestSchema} value={draft.manifest} path={[]} omit={['title']} />
      </Form>
      {packIdOf(draft) === COMMON_PACK_ID && (
        <p class="severity-warning">{text.say('workshop-pack.common')}</p>
      )}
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
  const [isBusy, setBusy] = useState(false);
  const { draft, history, shipped } = workshop;
  const leftOut = draft.unfinished?.leftOut ?? [];
  const typedTitle = textAt(draft.manifest, 'title') ?? '';
  const title = typedTitle.trim() || (textAt(draft.manifest, 'name') ?? '').trim();

  function busyWith(work: () => Promise<void>) {
    setBusy(true);
    work()
      .catch((error) => workshop.fail(error))
      .finally(() => setBusy(false));
  }

  async function download() {
    // The title keys the players' saves, so from now on it must not follow the pack's name.
    if (title !== typedTitle) workshop.setPackField(['title'], title);

    const packs = [...chosenPacks(shipped.sources, draft), ...sourcesOf(draft, packIdOf(draft))];
    const { zip, warnings } = await gameZip(packs, title);
    downloadZip(title, zip);
    if (warnings.length > 0) workshop.alert.value = { message: 'workshop-alert-itch', problems: warnings };
  }

  async function publish() {
    if (!(await workshop.playable())) return;

    const { content, findings: problems } = await checkChosen(shipped.sources, await workshop.check());
    const offer = { action: 'workshop-game.anyway', accept: () => busyWith(download) };

    if (!content) workshop.alert.value = { message: 'workshop-alert-packs', problems };
    else if (problems.length > 0)
      workshop.alert.value = { message: 'workshop-alert-left-out', problems, offer };
    else await download();
  }

  return (
    <section class="panel sheet">
      <h2>{text.say('workshop-game')}</h2>
      <p class="muted">{text.say('workshop-game.about')}</p>
      <Setting label={text.say('workshop-game.title')}>
        <input
          class="field wide"
          aria-label={text.say('workshop-game.title')}
          value={typedTitle}
          placeholder={title}
          onInput={(event) =>
            workshop.setPackField(['title'], event.currentTarget.value || undefined, 'typing')
          }
        />
      </Setting>
      <p class="muted">{text.say('workshop-game.saves')}</p>
      <h3>{text.say('workshop-game.packs')}</h3>
      {shipped.sources.map(({ name }) => (
        <Tick
          key={name}
          label={name}
          checked={!leftOut.includes(name)}
          onChange={() => history.change(withUnfinished(workshop.draft, { leftOut: toggled(leftOut, name) }))}
        />
      ))}
      <p class="muted">{text.say('workshop-game.rights')}</p>
      {import.meta.env.DEV && <p class="severity-warning">{text.say('workshop-game.unbuilt')}</p>}
      <Button
        tone="primary"
        icon="icon_lantern"
        disabled={import.meta.env.DEV || isBusy || !title}
        onClick={() => busyWith(publish)}
      >
        {text.say(isBusy ? 'workshop-game.busy' : 'workshop-game.download')}
      </Button>
    </section>
  );
}
