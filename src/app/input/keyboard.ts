import { BUTTON_KEYS, isShortcut, takesTyping } from '../../ui/kit/focus.ts';
import type { Action, ActionSink } from '../../ui/run/actions.ts';

function belongsToPage(event: KeyboardEvent): boolean {
  const pressesButton = event.target instanceof HTMLButtonElement && BUTTON_KEYS.includes(event.code);
  return event.defaultPrevented || isShortcut(event) || pressesButton || takesTyping(event.target);
}

/** Turns keys into presses and releases of actions, until `signal` aborts. */
export function listenToKeyboard(
  sink: ActionSink,
  actionOf: (key: KeyboardEvent) => Action | undefined,
  signal: AbortSignal,
): void {
  const down = new Map<string, Action>();

  function letGo() {
    for (const action of new Set(down.values())) sink.release(action);
    down.clear();
  }

  function onKeyDown(event: KeyboardEvent) {
    // A Mac sends no `keyup` for a key that is let go while Command is down.
    if (event.metaKey) letGo();

    const action = actionOf(event);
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
  window.addEventListener('blur', letGo, { signal });
}
