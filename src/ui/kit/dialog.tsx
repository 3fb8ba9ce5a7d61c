import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { BUTTON_KEYS, focusablesIn, navigateByArrows } from './focus.ts';
import { useText } from './text.ts';
import { useUi } from './ui-state.ts';

interface DialogProps {
  title: string;
  /** Called for Escape, the close button and a tap outside. Without it the dialog must be answered. */
  onClose?: () => void;
  width?: 'narrow' | 'medium' | 'wide';
  class?: string;
  /** The id of what a screen reader should read out as the dialog opens. */
  describedBy?: string | undefined;
  /** Hears each key first. The dialog leaves alone one whose default it prevents. */
  onKeyDown?: (event: KeyboardEvent) => void;
  children: ComponentChildren;
}

/** Left to itself, the browser would give the focus to a body that scrolls. */
function open(dialog: HTMLDialogElement): void {
  dialog.showModal();
  (dialog.querySelector<HTMLElement>('[autofocus]') ?? focusablesIn(dialog)[0])?.focus();
}

function wrapTab(event: KeyboardEvent, dialog: HTMLElement): void {
  const controls = focusablesIn(dialog);
  const [edge, farEdge] = event.shiftKey ? [controls[0], controls.at(-1)] : [controls.at(-1), controls[0]];
  if (document.activeElement !== edge) return;

  event.preventDefault();
  farEdge?.focus();
}

/** A click on the backdrop comes to the dialog itself, from outside its box. */
function isTapOutside({ target, clientX, clientY }: MouseEvent): boolean {
  if (!(target instanceof HTMLDialogElement)) return false;

  const { left, top, right, bottom } = target.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

/** A modal panel, open for as long as it is rendered. The control marked `autofocus`, or the first, has the focus. */
export function Dialog({
  title,
  onClose,
  width = 'medium',
  class: more = '',
  describedBy,
  children,
  ...hooks
}: DialogProps) {
  const text = useText();
  const { device } = useUi();
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = element.current;
    if (dialog) open(dialog);
    return () => dialog?.close();
  }, []);

  // A control that is removed or disabled drops the focus on the page, where no key would reach the dialog.
  useLayoutEffect(() => {
    const dialog = element.current;
    const focused = document.activeElement;
    if (dialog && (focused === document.body || focused?.matches(':disabled')))
      focusablesIn(dialog)[0]?.focus();
  });

  function onKeyDown(event: KeyboardEvent) {
    hooks.onKeyDown?.(event);
    // A key that was already down when the dialog opened must not press the button that has the focus.
    if (event.repeat && event.target instanceof HTMLButtonElement && BUTTON_KEYS.includes(event.code)) {
      event.preventDefault();
    }
    if (event.defaultPrevented) return;

    if (event.code === 'Escape') {
      event.preventDefault();
      if (!event.repeat) onClose?.();
    } else if (event.code === 'Tab' && element.current) {
      wrapTab(event, element.current);
    } else {
      navigateByArrows(event);
    }
  }

  function onCancel(event: Event) {
    if (event.target !== element.current) return;
    event.preventDefault();
    onClose?.();
  }

  /** A phone's back button can close a dialog that refuses to cancel, which would leave its question unanswered. */
  function reopen() {
    if (element.current?.isConnected && !element.current.open) open(element.current);
  }

  return (
    <dialog
      ref={element}
      class={`dialog dialog-${width} panel ${more}`}
      aria-labelledby={titleId}
      aria-describedby={describedBy}
      onKeyDown={onKeyDown}
      onClick={(event) =>
        event.target === element.current && device.peek() === 'touch' && isTapOutside(event) && onClose?.()
      }
      onCancel={onCancel}
      onClose={reopen}
    >
      <h2 id={titleId}>{title}</h2>
      <div class="dialog-body">{children}</div>
      {onClose && (
        <button type="button" class="dialog-close" aria-label={text.say('kit-close')} onClick={onClose}>
          ×
        </button>
      )}
    </dialog>
  );
}
