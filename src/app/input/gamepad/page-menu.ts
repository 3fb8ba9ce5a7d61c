import { type Direction, OFFSETS } from '../../../core/direction.ts';
import { clamp } from '../../../core/numbers.ts';
import { focusablesIn, hasMoreToShow, moveFocus } from '../../../ui/kit/focus.ts';
import type { PadMenu } from './pad-router.ts';

/** One push moves a slider by this share of its length. */
const SLIDER_SHARE = 0.05;
/** One push scrolls a text by this share of its height. */
const SCROLL_SHARE = 0.3;

/** The dialog on top, which is the one with the focus, and need not be the last in the page. */
export function topDialog(): Element | undefined {
  return (
    document.activeElement?.closest('dialog:modal') ?? [...document.querySelectorAll('dialog:modal')].at(-1)
  );
}

function adjust(control: HTMLInputElement | HTMLSelectElement, steps: number): void {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = clamp(control.selectedIndex + steps, 0, control.length - 1);
  } else {
    const stride = Math.max(
      Number(control.step || 1),
      (Number(control.max || 100) - Number(control.min)) * SLIDER_SHARE,
    );
    control.valueAsNumber += steps * stride;
  }
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

function stepThrough<T>(items: readonly T[], from: number, steps: number): T | undefined {
  return items.at((from + steps) % items.length);
}

/** Works whatever controls are inside an element, so that no screen has to know about pads. */
export class PageMenu implements PadMenu {
  readonly identity: Element;

  constructor(root: Element) {
    this.identity = root;
  }

  /** A slider takes left and right, and a list up and down. The other two directions leave it. */
  move(direction: Direction): void {
    const { x, y } = OFFSETS[direction];
    const { controls, focused } = this;
    const isSlider = focused instanceof HTMLInputElement && focused.type === 'range';

    if (!focused) this.focusFirst();
    else if (isSlider || focused instanceof HTMLSelectElement) {
      const steps = isSlider ? x : y;
      if (steps === 0) stepThrough(controls, controls.indexOf(focused), x + y)?.focus();
      else adjust(focused, steps);
    } else if (hasMoreToShow(focused, y)) focused.scrollTop += y * focused.clientHeight * SCROLL_SHARE;
    else moveFocus(controls, direction);
  }

  choose(): void {
    const { focused } = this;

    if (!focused) this.focusFirst();
    else if (focused instanceof HTMLSelectElement)
      adjust(focused, focused.selectedIndex < focused.length - 1 ? 1 : -focused.length);
    else if (focused instanceof HTMLInputElement && focused.type === 'text') focused.form?.requestSubmit();
    else focused.click();
  }

  /** As Escape does. A dialog that does not listen for it is asked to close, as the browser would ask. */
  back(): void {
    const menu = this.identity.querySelector('main.screen') ?? this.identity;
    const escapeKey = new KeyboardEvent('keydown', { code: 'Escape', key: 'Escape', cancelable: true });
    if (menu.dispatchEvent(escapeKey)) menu.dispatchEvent(new Event('cancel', { cancelable: true }));
  }

  start(): void {
    if (this.identity instanceof HTMLDialogElement) this.back();
    else this.choose();
  }

  turnPage(steps: number): void {
    const tabs = this.controls.filter((control) => control.matches('nav [aria-pressed]'));
    const open = tabs.findIndex((tab) => tab.matches('[aria-pressed="true"]'));
    const next = stepThrough(tabs, open, steps);

    next?.focus();
    next?.click();
  }

  /** Text that the focus cannot reach comes first, and then whatever the focus is in. */
  scroll(pixels: number): void {
    const { focused } = this;
    const boxes = [...this.identity.querySelectorAll('*')].filter((box) => hasMoreToShow(box, pixels));
    const text = boxes.find((box) => focusablesIn(box).length === 0);

    (text ?? boxes.findLast((box) => box.contains(focused ?? null)) ?? boxes[0])?.scrollBy(0, pixels);
  }

  /** Links are left out: they lead to pages that a pad could not come back from. */
  private get controls(): HTMLElement[] {
    return focusablesIn(this.identity).filter((control) => !(control instanceof HTMLAnchorElement));
  }

  private get focused(): HTMLElement | undefined {
    return this.controls.find((control) => control === document.activeElement);
  }

  private focusFirst(): void {
    const { controls } = this;
    (controls.find((control) => control.matches('[data-first]')) ?? controls[0])?.focus();
  }
}
