interface FingerHandlers {
  onMove?(event: PointerEvent): void;
  /** Called once: the finger has left the screen, the system has taken it, or the player has gone elsewhere. */
  onLift(): void;
}

/** Follows one finger from its `pointerdown`. It listens on the window, since what was touched may go away. */
export function followFinger({ pointerId }: PointerEvent, { onMove, onLift }: FingerHandlers): void {
  const touching = new AbortController();
  const options = { signal: touching.signal, capture: true };

  function lift() {
    touching.abort();
    onLift();
  }

  addEventListener('pointermove', (event) => event.pointerId === pointerId && onMove?.(event), options);
  addEventListener('pointerup', (event) => event.pointerId === pointerId && lift(), options);
  addEventListener('pointercancel', (event) => event.pointerId === pointerId && lift(), options);
  addEventListener('blur', lift, { signal: touching.signal });
}
