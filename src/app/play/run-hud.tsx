import { effect } from '@preact/signals';
import { onDemand } from '../../ui/kit/on-demand.tsx';
import type { UiState } from '../../ui/kit/ui-state.ts';
import { Hud } from '../../ui/run/hud/hud.tsx';
import { useEnvironment } from '../environment.tsx';
import type { Play } from './play.ts';

/** If it cannot be fetched, the other HUD takes taps too. */
const TouchHud = onDemand(async () => (await import('../../ui/run/touch/touch-hud.tsx')).TouchHud, Hud);

/** Fetches it at the first touch, which is usually on the title screen, and never for a player who has keys. */
export function preloadTouchHud({ device }: UiState): void {
  effect(() => {
    if (device.value === 'touch') void TouchHud.preload();
  });
}

/** The HUD that suits the player's device. */
export function RunHud({ play }: { play: Play }) {
  const { settings, ui } = useEnvironment();
  const { clock, steeringThumb } = settings.value;
  const shown = { readouts: play.readouts, notice: play.notice, log: play.log, clock, see: () => play.seen };

  if (ui.device.value !== 'touch') return <Hud {...shown} />;
  return <TouchHud {...shown} controls={play} steeringThumb={steeringThumb} />;
}
