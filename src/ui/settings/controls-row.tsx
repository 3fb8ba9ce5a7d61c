import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import type { ControlsProps } from '../controls/controls-dialog.tsx';
import { Button } from '../kit/button.tsx';
import { useText } from '../kit/text.ts';

type Opened = { device: ControlsProps['device']; Page: ComponentType<ControlsProps> };

/** Opens the page of a device's controls, whose code is fetched then. */
export function ControlsRow(props: Pick<ControlsProps, 'values' | 'change'>) {
  const text = useText();
  const [opened, setOpened] = useState<Opened | 'failed'>();
  const label = text.say('setting-controls');

  async function open(device: Opened['device']) {
    const loaded = await import('../controls/controls-dialog.tsx').catch(() => undefined);
    setOpened(loaded ? { device, Page: loaded.ControlsDialog } : 'failed');
  }

  return (
    <>
      <fieldset class="setting" aria-label={label}>
        <span>{label}</span>
        <div class="setting-control">
          {(['keyboard', 'gamepad'] as const).map((device) => (
            <Button key={device} aria-haspopup="dialog" onClick={() => open(device)}>
              {text.say(`setting-controls.${device}`)}
            </Button>
          ))}
        </div>
      </fieldset>
      {opened === 'failed' && <p role="alert">{text.say('page-failed')}</p>}
      {typeof opened === 'object' && (
        <opened.Page {...props} device={opened.device} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}
