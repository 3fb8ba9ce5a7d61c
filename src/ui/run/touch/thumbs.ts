import { signal } from '@preact/signals';
import { DIRECTIONS, type Direction } from '../../../core/direction.ts';
import { ACTIONS, type Action, type ActionSink, isAmong } from '../actions.ts';
import { followFinger } from './finger.ts';

export type Controls = Pick<ActionSink, 'press' | 'release'>;

/** Turns touches into presses and releases of actions. */
export class Thumbs implements Controls {
  /** No thumb is free to hold Turn, so it stays on until the next direction. */
  readonly turning = signal(false);
  /** The second row of the top bar is showing. */
  readonly unfolded = signal(false);
  readonly steering = signal<Direction | null>(null);

  private readonly run: Controls;

  constructor(run: Controls) {
    this.run = run;
  }

  press(action: Action): void {
    this.unfolded.value = false;

    if (action === 'turn') this.turning.value = !this.turning.value;
    else if (this.turning.value && isAmong(DIRECTIONS, action)) this.face(action);
    else this.run.press(action);
  }

  release(action: Action): void {
    this.run.release(action);
  }

  tap(action: Action): void {
    this.press(action);
    this.release(action);
  }

  /** The new direction goes down before the old comes up, so that a slide can be a turn pressed early. */
  steer(direction: Direction | null): void {
    const before = this.steering.value;
    if (direction === before) return;

    this.steering.value = direction;
    if (direction) this.press(direction);
    if (before) this.release(before);
  }

  private face(direction: Direction): void {
    this.turning.value = false;
    this.run.press('turn');
    this.run.press(direction);
    this.run.release('turn');
  }
}

function actionButtonAt({ target }: Event): HTMLElement | null {
  return target instanceof Element ? target.closest('[data-action]') : null;
}

/**
 * Makes every action's button in `hud` answer as a finger lands, and stay down until it lifts: a second finger
 * never clicks. A screen reader sends a bare click, or poses as a mouse, and the buttons answer that themselves.
 */
export function listenToThumbs(hud: HTMLElement, controls: Controls, signal: AbortSignal): void {
  function onPointerDown(event: PointerEvent) {
    const button = actionButtonAt(event);
    const action = ACTIONS.find((name) => name === button?.dataset.action);
    if (!button || !action || event.pointerType === 'mouse') return;

    button.toggleAttribute('data-down', true);
    controls.press(action);
    followFinger(event, {
      onLift() {
        button.toggleAttribute('data-down', false);
        controls.release(action);
      },
    });
  }

  /** Stops the click that would act a second time, and with it zooming, selecting and the long-press menu. */
  function onTouchStart(event: TouchEvent) {
    if (event.cancelable && actionButtonAt(event)) event.preventDefault();
  }

  /** A pen clicks with no `touchstart`. So does the finger that brought this HUD up, on a button that it never saw. */
  function onClick(event: PointerEvent) {
    if (['pen', 'touch'].includes(event.pointerType) && actionButtonAt(event)) event.stopPropagation();
  }

  hud.addEventListener('pointerdown', onPointerDown, { signal });
  hud.addEventListener('touchstart', onTouchStart, { signal, passive: false });
  hud.addEventListener('click', onClick, { signal, capture: true });
  hud.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}
