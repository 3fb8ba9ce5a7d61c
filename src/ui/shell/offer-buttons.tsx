import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useText } from '../kit/text.ts';

/** `blocked` is an update that was asked for while the game was open in another window. */
export type UpdateStep = 'ready' | 'applying' | 'blocked';

interface UpdateProps {
  step: UpdateStep;
  onApply(): void;
  onDismiss(): void;
}

export function UpdateButton({ step, onApply, onDismiss }: UpdateProps) {
  const text = useText();

  return (
    <>
      <Button icon="icon_alert" tone="primary" onClick={onApply}>
        {text.say('update-ready')}
      </Button>
      {step === 'applying' && (
        <Dialog title={text.say('update-applying.title')} width="narrow">
          <p>{text.say('update-applying')}</p>
        </Dialog>
      )}
      {step === 'blocked' && (
        <Dialog title={text.say('update-blocked.title')} width="narrow" onClose={onDismiss}>
          <p>{text.say('update-blocked')}</p>
        </Dialog>
      )}
    </>
  );
}

export function InstallButton({ onInstall }: { onInstall(): void }) {
  const text = useText();

  return (
    <div class="row">
      <Button icon="icon_lantern" onClick={onInstall}>
        {text.say('install-app')}
      </Button>
      <p class="fine muted">{text.say('install-app.hint')}</p>
    </div>
  );
}
