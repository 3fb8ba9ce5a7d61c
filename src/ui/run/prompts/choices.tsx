import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { isShortcut } from '../../kit/focus.ts';
import { Icon } from '../../kit/sprite.tsx';
import { useText } from '../../kit/text.ts';
import { useUi } from '../../kit/ui-state.ts';
import { useRun } from '../run-context.ts';

/** Nothing can be picked until the keys and buttons that pick have been left alone for this long. */
const QUIET_MS = 500;

const PICKING_KEY = /^(Space|Enter|NumpadEnter|(Digit|Numpad)\d)$/;

export interface Option {
  face: ComponentChildren;
  disabled?: boolean;
  /** The way out that takes nothing. */
  minor?: boolean;
}

interface ChoicesProps {
  title: string;
  options: readonly Option[];
  onChoose(option: number): void;
  children?: ComponentChildren;
}

/** A prompt opens in the middle of play, when keys are being held and mashed. None of those may answer it. */
function useGuard() {
  const [armed, setArmed] = useState(false);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  function postpone() {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setArmed(true), QUIET_MS);
  }

  useLayoutEffect(() => {
    postpone();
    return () => clearTimeout(timer.current);
  }, []);

  return { armed, postpone };
}

/** A finger has no Escape key, and the top bar is out of reach under a question. */
function PauseButton() {
  const text = useText();
  const { device } = useUi();
  const { tap } = useRun();
  if (device.value !== 'touch') return null;

  return (
    <button
      type="button"
      class="dialog-close"
      aria-label={text.say('action-pause')}
      onClick={() => tap('pause')}
    >
      <Icon name="icon_pause" />
    </button>
  );
}

/** A question that must be answered: by a click, by arrows and Enter, or by an option's number. */
export function Choices({ title, options, onChoose, children }: ChoicesProps) {
  const { tap } = useRun();
  const { armed, postpone } = useGuard();
  const storyId = useId();

  function pick(option: number) {
    if (!armed) postpone();
    else if (options[option] && !options[option].disabled) onChoose(option);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (isShortcut(event)) return;

    const picks = PICKING_KEY.test(event.code);
    const number = picks ? Number(event.code.at(-1)) : Number.NaN;
    if (event.repeat || (picks && !armed) || number >= 0) event.preventDefault();
    if (event.repeat) return;

    if (event.code === 'Escape') tap('pause');
    else if (number >= 0 || (picks && !armed)) pick(number - 1);
  }

  return (
    <Dialog
      title={title}
      class={`choices ${armed ? 'choices-armed' : ''}`}
      describedBy={children ? storyId : undefined}
      onKeyDown={onKeyDown}
    >
      {children && (
        <div id={storyId} class="stack">
          {children}
        </div>
      )}
      {options.map(({ face, disabled, minor }, index) => (
        <Button
          key={index}
          class={minor ? 'option option-minor' : 'option'}
          disabled={disabled}
          aria-disabled={!armed || disabled}
          onClick={() => pick(index)}
        >
          <kbd class="key-hint">{index + 1}</kbd>
          {face}
        </Button>
      ))}
      {options.length > 1 && <PauseButton />}
    </Dialog>
  );
}
