import { effect, signal } from '@preact/signals';
import { device } from '../../ui/kit/device.ts';
import { Hud } from '../../ui/run/hud/hud.tsx';
import type { TouchHud } from '../../ui/run/touch/touch-hud.tsx';
import { settings } from '../settings.ts';
import type { Play } from './play.ts';

const touchHud = signal<typeof TouchHud | 'awaited' | 'missing'>('awaited');

// Fetched at the first touch, which is usually on the title screen, and never for a player who has keys.
effect(() => {
  if (device.value !== 'touch') return;

  import('../../ui/run/touch/touch-hud.tsx')
    .then((module) => module.TouchHud)
    .catch(() => 'missing' as const)
    .then((loaded) => {
      touchHud.value = loaded;
    });
});

/** The HUD that suits the player's device. If the one for fingers cannot be fetched, the other takes taps too. */
export function RunHud({ play }: { play: Play }) {
  const { clock, steeringThumb } = settings.value;
  const shown = { readouts: play.readouts, notice: play.notice, log: play.log, clock, see: () => play.seen };
  const ForFingers = touchHud.value;

  if (device.value !== 'touch' || ForFingers === 'missing') return <Hud {...shown} />;
  if (ForFingers === 'awaited') return null;
  return <ForFingers {...shown} controls={play} steeringThumb={steeringThumb} />;
}
