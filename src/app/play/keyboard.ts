import { BUTTON_KEYS, takesTyping } from '../../ui/kit/focus.ts';
import type { Action } from '../../ui/run/actions.ts';

/** What any device talks to. */
export interface ActionSink {
  /** False while a dialog has a use of its own for that action's keys. */
  accepts(action: Action): boolean;
  press(action: Action): void;
  release(action: Action): void;
}

function belongsToPage(event: KeyboardEvent): boolean {
  const pressesButton = event.target instanceof HTMLButtonElement && BUTTON_KEYS.includes(event.code);
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  return event.defaultPrevented || isShortcut || pressesButton || takesTyping(event.target);
}

/** Turns keys into presses and releases of actions, until `signal` aborts. */
export function listenToKeyboard(
  sink: ActionSink,
  actionOf: (code: string) => Action | undefined,
  signal: AbortSignal,
): void {
  const down = new Map<string, Action>();

  function onKeyDown(event: KeyboardEvent) {
    const action = actionOf(event.code);
    if (!action || belongsToPage(event) || !sink.accepts(action)) return;

    // Repeats too, or a held arrow would scroll the page.
    event.preventDefault();
    if (event.repeat) return;

    down.set(event.code, action);
    sink.press(action);
  }

  function onKeyUp({ code }: KeyboardEvent) {
    const action = down.get(code);
    down.delete(code);
    if (action && ![...down.values()].includes(action)) sink.release(action);
  }

  window.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('keyup', onKeyUp, { signal });
  window.addEventListener('blur', () => down.clear(), { signal });
}
