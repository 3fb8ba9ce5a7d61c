import { signal } from '@preact/signals';
import type { Bindings } from '../../../ui/controls/bindings.ts';
import type { AttendedRun } from '../../../ui/run/actions.ts';

/** What the page shares with the code that polls pads, which is fetched only when there is one. */
export class PadState {
  /** What is printed on the buttons of each action, once there has been a pad. */
  readonly caps = signal<Bindings | null>(null);
  /** The run on screen. Without one, a pad works only menus. */
  run: AttendedRun | null = null;

  attach(run: AttendedRun, until: AbortSignal): void {
    this.run = run;
    until.addEventListener('abort', () => {
      if (this.run === run) this.run = null;
    });
  }
}

/** A page that is not secure has no `getGamepads`, and under a permissions policy it throws. */
export function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    return [];
  }
}
