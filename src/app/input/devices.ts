import { actionOf, bindingsOf } from '../../ui/controls/bindings.ts';
import { followKeyLayout, KEYS } from '../../ui/controls/keys.ts';
import { followDevice } from '../../ui/kit/device.ts';
import type { AttendedRun } from '../../ui/run/actions.ts';
import { settings } from '../settings.ts';
import { awaitGamepad } from './gamepad/door.ts';
import { listenToGamepad } from './gamepad/pads.ts';
import { listenToKeyboard } from './keyboard.ts';

/** Once, on any page that can show a run. */
export function followDevices(): void {
  followDevice();
  followKeyLayout();
  awaitGamepad();
}

/** Gives a run the keys and the pads, until `signal` aborts. Fingers reach it through its HUD. */
export function listenToPlayer(run: AttendedRun, signal: AbortSignal): void {
  listenToKeyboard(run, (code) => actionOf(bindingsOf(KEYS, settings.peek().keyBindings), code), signal);
  listenToGamepad(run, signal);
  window.addEventListener('blur', () => run.leaveUnattended(), { signal });
  document.addEventListener('visibilitychange', () => document.hidden && run.leaveUnattended(), { signal });
}
