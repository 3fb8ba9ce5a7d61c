import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { isShortcut, meantCode } from '../../kit/focus.ts';
import { useGuard } from '../../kit/guard.ts';
import { Icon } from '../../kit/sprite.tsx';
import { useText } from '../../kit/text.ts';
import { useUi } from '../../kit/ui-state.ts';
import { useRun } from '../run-context.ts';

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
  /** What is on offer has to be weighed against what the hero has. */
  showsBag?: boolean;
  /** Nothing is being decided, so Escape takes the one option in place of pausing. */
  onlyTells?: boolean;
  children?: ComponentChildren;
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
export function Choices({ title, options, onChoose, showsBag, onlyTells, children }: ChoicesProps) {
  const text = useText();
  const { tap } = useRun();
  const { armed, postpone } = useGuard(QUIET_MS);
  const storyId = useId();

  function pick(option: number) {
    if (!armed) postpone();
    else if (options[option] && !options[option].disabled) onChoose(option);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (isShortcut(event)) return;

    const picks = PICKING_KEY.test(meantCode(event));
    const number = picks ? Number(event.code.at(-1)) : Number.NaN;
    if (event.repeat || (picks && !armed) || number >= 0) event.preventDefault();
    if (event.repeat) return;

    if (event.code === 'Escape' && onlyTells) pick(0);
    else if (event.code === 'Escape') tap('pause');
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
      {showsBag && (
        <Button
          class="prompt-bag"
          icon="icon_bag"
          aria-disabled={!armed}
          onClick={() => (armed ? tap('bag') : postpone())}
        >
          {text.say('prompt-bag')}
        </Button>
      )}
      {!onlyTells && <PauseButton />}
    </Dialog>
  );
}
