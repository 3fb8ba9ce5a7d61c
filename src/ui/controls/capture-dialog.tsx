import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useText } from '../kit/text.ts';
import { useUi } from '../kit/ui-state.ts';
import type { Bindable } from './bindable.ts';
import { buttonCap } from './pad.ts';

interface CaptureProps {
  device: Bindable;
  title: string;
  /** Why the last input was not taken. */
  refusal: string | undefined;
  onInput(input: string): void;
  /** Empties the slot, where it may be emptied. */
  onRemove: (() => void) | undefined;
  onCancel(): void;
}

/** Escape cancels and Tab leads to the buttons, where keys work as they do in any dialog. */
function worksDialog({ code, target }: KeyboardEvent): boolean {
  return code === 'Escape' || code === 'Tab' || target instanceof HTMLButtonElement;
}

/** Waits for the key or the button that a slot is to have. */
export function CaptureDialog({ device, title, refusal, onInput, onRemove, onCancel }: CaptureProps) {
  const text = useText();
  const ui = useUi();
  const { padListener, padMaker } = ui;
  // The stick can take the focus to the dialog's buttons, which a pad must then be able to press.
  const [isWaiting, setWaiting] = useState(true);
  const isPad = device.name === 'gamepad';
  const caps = {
    cancel: device.nameInput(device.scheme.pause, ui),
    left: buttonCap('LT', padMaker.value),
    right: buttonCap('RT', padMaker.value),
  };

  useLayoutEffect(() => {
    padListener.value = isPad && isWaiting ? onInput : null;
    return () => {
      padListener.value = null;
    };
  }, [isPad, isWaiting, onInput]);

  function onKeyDown(event: KeyboardEvent) {
    if (isPad || worksDialog(event)) return;

    event.preventDefault();
    event.stopPropagation();
    // The key that opened this dialog may still be down.
    if (!event.repeat) onInput(event.code);
  }

  return (
    <Dialog title={title} width="narrow" class="capture" onKeyDown={onKeyDown} onClose={onCancel}>
      <fieldset
        class="capture-prompt stack"
        aria-label={text.say(`controls-press-${device.name}`)}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it has the focus while it waits, so that Enter and Space press no button.
        tabIndex={0}
        onFocus={() => setWaiting(true)}
        onBlur={() => setWaiting(false)}
      >
        <p>{text.say(`controls-press-${device.name}`)}</p>
        <p class="fine muted">{text.say(`controls-press-${device.name}.hint`, caps)}</p>
      </fieldset>
      <p class="controls-refusal fine" role="alert">
        {refusal ?? (isPad && !padMaker.value && text.say('controls-no-pad'))}
      </p>
      <div class="row row-end">
        {onRemove && <Button onClick={onRemove}>{text.say('controls-remove')}</Button>}
        <Button onClick={onCancel}>{text.say('kit-cancel')}</Button>
      </div>
    </Dialog>
  );
}
