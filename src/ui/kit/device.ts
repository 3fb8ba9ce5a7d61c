import type { Signal } from '@preact/signals';
import { takesTyping } from './focus.ts';

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** Follows keys, mouse and fingers. A gamepad sends no events, so whatever polls it sets `device` itself. */
export function followDevice(device: Signal<Device>): void {
  // A phone's screen reader poses as a mouse, where there is none.
  function onPointer({ pointerType }: PointerEvent) {
    const isMouse =
      pointerType === 'mouse' && !matchMedia('(any-pointer: coarse) and (any-hover: none)').matches;
    device.value = isMouse ? 'keyboard' : 'touch';
  }

  // A phone's on-screen keyboard sends keys with no code, or into a text field.
  function onKey({ isTrusted, code, target }: KeyboardEvent) {
    if (isTrusted && code !== '' && !takesTyping(target)) device.value = 'keyboard';
  }

  if (matchMedia('(pointer: coarse)').matches) device.value = 'touch';
  addEventListener('pointerdown', onPointer, { capture: true });
  addEventListener('keydown', onKey, { capture: true });
}
