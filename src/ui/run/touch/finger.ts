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

const LONG_PRESS_MS = 450;

/** A finger that strays further than this, in CSS pixels, is not pressing one place. */
const MOST_DRIFT = 14;

/** Calls back when a finger rests on `element`. An iPhone sends no `contextmenu` for that. */
export function onLongPress(
  element: HTMLElement,
  act: (down: PointerEvent) => void,
  signal: AbortSignal,
): void {
  let hasActed = false;

  function onPointerDown(down: PointerEvent) {
    hasActed = false;
    if (down.pointerType === 'mouse') return;

    const timer = setTimeout(() => {
      hasActed = true;
      if (!signal.aborted) act(down);
    }, LONG_PRESS_MS);

    followFinger(down, {
      onMove({ clientX, clientY }) {
        if (Math.hypot(clientX - down.clientX, clientY - down.clientY) > MOST_DRIFT) clearTimeout(timer);
      },
      onLift: () => clearTimeout(timer),
    });
  }

  element.addEventListener('pointerdown', onPointerDown, { signal });
  // Lifting the finger must not click on whatever the press has opened under it.
  element.addEventListener('touchend', (event) => hasActed && event.cancelable && event.preventDefault(), {
    signal,
  });
}
