import { useState } from 'preact/hooks';
import { Button } from '../../ui/kit/button.tsx';
import { Confirm } from '../../ui/kit/confirm.tsx';
import { useText } from '../../ui/kit/text.ts';
import type { DraftStore, SetAside } from '../draft/draft-store.ts';
import { downloadPack, downloadSetAside } from '../publish/downloads.ts';
import { useWorkshop } from '../workshop.ts';

/** Warns while the draft is not being kept, and offers back any that could not be read. */
export function StorageNotices({ store }: { store: DraftStore }) {
  const workshop = useWorkshop();
  const text = useText();
  const [doomed, setDoomed] = useState<SetAside | null>(null);

  return (
    <>
      {store.state.value === 'refused' && (
        <div class="banner" role="alert">
          <p class="grows">{text.say('workshop-storage-refused.warning')}</p>
          <Button onClick={() => downloadPack(workshop.draft)}>{text.say('workshop-pack.download')}</Button>
        </div>
      )}
      {store.setAside.value.map((kept) => (
        <div key={String(kept.key)} class="banner" role="alert">
          <p class="grows">{text.say(`workshop-aside-${kept.reason}`)}</p>
          <Button onClick={() => downloadSetAside(kept.stored)}>{text.say('workshop-aside.download')}</Button>
          <Button tone="danger" onClick={() => setDoomed(kept)}>
            {text.say('workshop-delete')}
          </Button>
        </div>
      ))}
      {doomed && (
        <Confirm
          title={text.say('workshop-aside')}
          question={text.say('workshop-aside.question')}
          action={text.say('workshop-delete')}
          onConfirm={() => store.discard(doomed.key).then(() => setDoomed(null))}
          onCancel={() => setDoomed(null)}
        />
      )}
    </>
  );
}
