import { connectedPads } from './pads.ts';

/** The rest of gamepad play is fetched when there is a pad. */
export function awaitGamepad(): void {
  async function open() {
    // If the script does not arrive, the other devices still work.
    const loaded = await import('./gamepad.ts').catch(() => undefined);
    loaded?.pollPads();
  }

  addEventListener('gamepadconnected', open);
  if (connectedPads().length > 0) void open();
}
