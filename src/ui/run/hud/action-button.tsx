import type { ComponentChildren } from 'preact';
import type { Action } from '../actions.ts';
import { KeyHint } from '../labels.tsx';
import { useRun } from '../run-context.ts';

interface ActionButtonProps {
  action: Action;
  /** Its tooltip and its spoken name. */
  label: string;
  class: string;
  /** For a button that stays on. */
  pressed?: boolean | undefined;
  children: ComponentChildren;
}

/** A part of the HUD that does what a key does. A click leaves the focus alone, or Space would press it again. */
export function ActionButton({ action, label, class: look, pressed, children }: ActionButtonProps) {
  const { tap } = useRun();

  return (
    <button
      type="button"
      class={look}
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      data-action={action}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => tap(action)}
    >
      <KeyHint action={action} />
      {children}
    </button>
  );
}
