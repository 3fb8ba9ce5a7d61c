import { actionOf, bindingsOf } from '../../ui/controls/bindings.ts';
import { followKeyLayout, KEYS } from '../../ui/controls/keys.ts';
import { followDevice } from '../../ui/kit/device.ts';
import type { AttendedRun } from '../../ui/run/actions.ts';
import { settings } from '../settings.ts';
import { connectedPads, listenToGamepad } from './gamepad/pads.ts';
import { listenToKeyboard } from './keyboard.ts';

/** Once, on any page that can show a run. */
export function followDevices(): void {
  followDevice();
  followKeyLayout();
  loadGamepadOnConnect();
}

/** Gives a run the keys and the pads, until `signal` aborts. Fingers reach it through its HUD. */
export function listenToPlayer(run: AttendedRun, signal: AbortSignal): void {
  listenToKeyboard(run, (code) => actionOf(bindingsOf(KEYS, settings.peek().keyBindings), code), signal);
  listenToGamepad(run, signal);
  window.addEventListener('blur', () => run.leaveUnattended(), { signal });
  document.addEventListener('visibilitychange', () => document.hidden && run.leaveUnattended(), { signal });
}

/** The rest of gamepad play is fetched when there is a pad. */
function loadGamepadOnConnect(): void {
  async function open() {
    // If the script does not arrive, the other devices still work.
    const loaded = await import('./gamepad/gamepad.ts').catch(() => undefined);
    loaded?.pollPads();
  }

  addEventListener('gamepadconnected', open);
  if (connectedPads().length > 0) void open();
}
