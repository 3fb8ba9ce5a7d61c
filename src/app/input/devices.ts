import type { Bindings } from '../../ui/controls/bindings.ts';
import { actionOfKey, followKeyLayout, keyCapsOf } from '../../ui/controls/keys.ts';
import { followDevice } from '../../ui/kit/device.ts';
import type { AttendedRun } from '../../ui/run/actions.ts';
import type { Environment } from '../environment.tsx';
import type { PadPoller } from './gamepad/gamepad.ts';
import { connectedPads } from './gamepad/pads.ts';
import { listenToKeyboard } from './keyboard.ts';

/** Once, on any page that can show a run. */
export function followDevices(env: Environment): void {
  followDevice(env.ui.device);
  followKeyLayout(env.ui.keyLayout);
  loadGamepadOnConnect(env);
}

/** Gives a run the keys and the pads, until `signal` aborts. Fingers reach it through its HUD. */
export function listenToPlayer({ settings, pads }: Environment, run: AttendedRun, signal: AbortSignal): void {
  listenToKeyboard(run, (key) => actionOfKey(settings.peek().keyBindings, key), signal);
  pads.attach(run, signal);
  window.addEventListener('blur', () => run.leaveUnattended(), { signal });
  document.addEventListener('visibilitychange', () => document.hidden && run.leaveUnattended(), { signal });
}

/** What hints call each action's keys, or its buttons while the player is using a pad. */
export function capsOf({ ui, settings, pads }: Environment): Bindings {
  const padCaps = ui.device.value === 'gamepad' && pads.caps.value;
  return padCaps || keyCapsOf(settings.value.keyBindings, ui.translator.value, ui.keyLayout.value);
}

/** The rest of gamepad play is fetched when there is a pad. */
function loadGamepadOnConnect(env: Environment): void {
  let poller: PadPoller | undefined;

  async function open() {
    // If the script does not arrive, the other devices still work.
    const loaded = await import('./gamepad/gamepad.ts').catch(() => undefined);
    poller ??= loaded && new loaded.PadPoller(env);
    poller?.start();
  }

  addEventListener('gamepadconnected', open);
  if (connectedPads().length > 0) void open();
}
