import { useState } from 'preact/hooks';
import { type Card, nameFieldOf, nameOf } from '../../content/editing/library.ts';
import { isReservedId } from '../../content/ids.ts';
import type { Kind } from '../../content/kinds.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { useText } from '../../ui/kit/text.ts';
import { unusedId, withEntry } from '../draft/draft.ts';
import { copiedFields, freshFields, named, renamed } from '../draft/edits.ts';
import { Setting, Tick } from '../shell/controls.tsx';
import { useWorkshop } from '../workshop.ts';

export type Naming = { act: 'new'; kind: Kind; sprite?: string } | { act: 'copy' | 'rename'; card: Card };

/** Asks what to call an entry, and then makes, copies or renames it. The id follows the name until it is typed in. */
export function NamingDialog({ naming, onClose }: { naming: Naming; onClose(): void }) {
  const workshop = useWorkshop();
  const text = useText();
  const library = workshop.library.value;
  const { kind } = 'card' in naming ? naming.card : naming;
  const asksName = naming.act !== 'rename' && nameFieldOf(kind) !== undefined;

  const [name, setName] = useState('');
  const [typedId, setId] = useState(naming.act === 'rename' ? naming.card.id : undefined);
  const [isLinked, setLinked] = useState(true);

  const isTaken = (id: string) => isReservedId(id) || library.find({ kind, id }) !== undefined;
  const shownId = typedId ?? (name.trim() ? unusedId(name, isTaken) : '');
  const id = shownId.trim();
  const isReady = id !== '' && !isTaken(id) && (!asksName || name.trim() !== '');

  function draftAfter() {
    const { draft } = workshop;
    if (naming.act === 'rename') return renamed(draft, naming.card, id);

    const fields =
      naming.act === 'new'
        ? { ...freshFields(library, kind), ...(naming.sprite && { sprite: naming.sprite }) }
        : copiedFields(naming.card, isLinked);
    return withEntry(draft, { kind, id }, named(kind, fields, name.trim()));
  }

  function submit(event: Event) {
    event.preventDefault();
    if (!isReady) return;

    workshop.history.change(draftAfter());
    workshop.open({ kind, id });
    onClose();
  }

  const subject = 'card' in naming ? nameOf(naming.card) : text.say(`workshop-kind-${kind}`);

  return (
    <Dialog title={text.say(`workshop-naming-${naming.act}`, { subject })} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        {asksName && (
          <Setting label={text.say('workshop-name')}>
            <input
              class="field wide"
              aria-label={text.say('workshop-name')}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </Setting>
        )}
        <Setting label={text.say('workshop-id')}>
          <input
            class="field wide"
            aria-label={text.say('workshop-id')}
            value={shownId}
            onInput={(event) => setId(event.currentTarget.value)}
          />
        </Setting>
        <p class={isTaken(id) ? 'severity-warning' : 'muted'}>
          {text.say(isTaken(id) ? 'workshop-id.taken' : 'workshop-id.about')}
        </p>
        {naming.act === 'copy' && (
          <Tick label={text.say('workshop-linked')} checked={isLinked} onChange={setLinked} />
        )}
        <div class="row row-end">
          <Button onClick={onClose}>{text.say('kit-cancel')}</Button>
          <Button type="submit" tone="primary" disabled={!isReady}>
            {text.say(naming.act === 'rename' ? 'workshop-rename' : 'workshop-create')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
