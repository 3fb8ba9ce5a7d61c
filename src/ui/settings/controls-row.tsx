import { useState } from 'preact/hooks';
import type { ControlsProps } from '../controls/controls-dialog.tsx';
import { Button } from '../kit/button.tsx';
import { onDemand } from '../kit/on-demand.tsx';
import { useText } from '../kit/text.ts';
import { PageFailed } from '../shell/page-failed.tsx';

const ControlsDialog = onDemand(
  async () => (await import('../controls/controls-dialog.tsx')).ControlsDialog,
  PageFailed,
);

/** Opens the page of a device's controls, whose code is fetched then. */
export function ControlsRow(props: Pick<ControlsProps, 'values' | 'change'>) {
  const text = useText();
  const [opened, open] = useState<ControlsProps['device'] | null>(null);
  const label = text.say('setting-controls');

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
      {opened && <ControlsDialog {...props} device={opened} onClose={() => open(null)} />}
    </>
  );
}
