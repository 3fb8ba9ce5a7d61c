import { effect } from '@preact/signals';
import { device } from '../../ui/kit/device.ts';
import { onDemand } from '../../ui/kit/on-demand.tsx';
import { Hud } from '../../ui/run/hud/hud.tsx';
import { settings } from '../settings.ts';
import type { Play } from './play.ts';

/** If it cannot be fetched, the other HUD takes taps too. */
const TouchHud = onDemand(async () => (await import('../../ui/run/touch/touch-hud.tsx')).TouchHud, Hud);

// Fetched at the first touch, which is usually on the title screen, and never for a player who has keys.
effect(() => {
  if (device.value === 'touch') void TouchHud.preload();
});

/** The HUD that suits the player's device. */
export function RunHud({ play }: { play: Play }) {
  const { clock, steeringThumb } = settings.value;
  const shown = { readouts: play.readouts, notice: play.notice, log: play.log, clock, see: () => play.seen };

  if (device.value !== 'touch') return <Hud {...shown} />;
  return <TouchHud {...shown} controls={play} steeringThumb={steeringThumb} />;
}
