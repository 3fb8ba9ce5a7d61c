import { useState } from 'preact/hooks';
import type { Settings } from '../../../records/saves/settings.ts';
import { Button } from '../../kit/button.tsx';
import { Confirm } from '../../kit/confirm.tsx';
import { CopyField } from '../../kit/copy-field.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { useText } from '../../kit/text.ts';

interface PauseProps {
  seed: string;
  clock: Settings['clock'];
  onResume(): void;
  onSwitchClock(): void;
  onOpenSettings(): void;
  onOpenHelp(): void;
  onLeave(): void;
  onAbandon(): void;
}

export function Pause({ seed, clock, ...on }: PauseProps) {
  const text = useText();
  const [abandoning, setAbandoning] = useState(false);

  return (
    <>
      <Dialog title={text.say('pause-title')} width="narrow" onClose={on.onResume}>
        <div class="stack">
          <Button tone="primary" onClick={on.onResume}>
            {text.say('pause-resume')}
          </Button>
          <Button icon={clock === 'turns' ? 'icon_turns' : 'icon_clock'} onClick={on.onSwitchClock}>
            {text.say(`pause-clock-${clock}`)}
          </Button>
          <Button onClick={on.onOpenSettings}>{text.say('pause-settings')}</Button>
          <Button onClick={on.onOpenHelp}>{text.say('action-help')}</Button>
          <Button onClick={on.onLeave}>{text.say('pause-leave')}</Button>
          <Button tone="danger" onClick={() => setAbandoning(true)}>
            {text.say('pause-abandon')}
          </Button>
        </div>
        <CopyField label={text.say('pause-seed')} value={seed} />
      </Dialog>
      {abandoning && (
        <Confirm
          title={text.say('pause-abandon')}
          question={text.say('pause-abandon-question')}
          action={text.say('pause-abandon')}
          onConfirm={on.onAbandon}
          onCancel={() => setAbandoning(false)}
        />
      )}
    </>
  );
}
