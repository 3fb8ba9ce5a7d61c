import { signal } from '@preact/signals';
import type { Bindings } from '../../../ui/controls/bindings.ts';
import type { AttendedRun } from '../../../ui/run/actions.ts';

/** The run on screen. Without one, a pad works only menus. */
export const padRun = signal<AttendedRun | null>(null);

/** What is printed on the buttons of each action, once there has been a pad. */
export const padCaps = signal<Bindings | null>(null);

/** A page that is not secure has no `getGamepads`, and under a permissions policy it throws. */
export function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    return [];
  }
}

export function listenToGamepad(run: AttendedRun, until: AbortSignal): void {
  padRun.value = run;
  until.addEventListener('abort', () => {
    if (padRun.peek() === run) padRun.value = null;
  });
}
