import { computed } from '@preact/signals';
import { keyCapsOf } from '../../ui/controls/keys.ts';
import { device } from '../../ui/kit/device.ts';
import { translator } from '../../ui/kit/text.ts';
import { settings } from '../settings.ts';
import { padCaps } from './gamepad/pads.ts';

/** What hints call each action's keys, or its buttons while the player is using a pad. */
export const caps = computed(
  () =>
    (device.value === 'gamepad' && padCaps.value) || keyCapsOf(settings.value.keyBindings, translator.value),
);
