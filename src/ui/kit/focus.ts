import { type Direction, OFFSETS } from '../../core/direction.ts';
import { leastBy } from '../../core/numbers.ts';

const FOCUSABLE = ':is(button, a[href], input, select, textarea, summary, [tabindex="0"]):not(:disabled)';

const KEY_DIRECTIONS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
  KeyW: 'north',
  KeyD: 'east',
  KeyS: 'south',
  KeyA: 'west',
};

/** How much worse it is to be off to the side than to be far ahead. */
const SIDEWAYS_COST = 4;

/** The keys that press a focused button. */
export const BUTTON_KEYS = ['Space', 'Enter', 'NumpadEnter'];

const UNLOCKED_KEYPAD = /^(Arrow\w+|Home|End|PageUp|PageDown|Insert|Delete|Clear)$/;

const PRESSED_INPUTS = ['checkbox', 'radio', 'range', 'button', 'file'];

/** Whether keys that reach this element are text. */
export function takesTyping(target: EventTarget | null): boolean {
  if (target instanceof HTMLInputElement) return !PRESSED_INPUTS.includes(target.type);
  return target instanceof HTMLTextAreaElement || (target instanceof HTMLElement && target.isContentEditable);
}

/** Such a key is the browser's or the system's. */
export function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** A key's `code`, except that with Num Lock off a key of the keypad is the one that it stands for, such as `ArrowDown`. */
export function meantCode({ code, key }: Pick<KeyboardEvent, 'code' | 'key'>): string {
  return code.startsWith('Numpad') && UNLOCKED_KEYPAD.test(key) ? key : code;
}

export function focusablesIn(root: Element): HTMLElement[] {
  const all = [...root.querySelectorAll<HTMLElement>(FOCUSABLE)];
  return all.filter((element) => element.getClientRects().length > 0);
}

/** How far `to` lies beyond `from`, and how far its nearest edge is off to the side. */
function bearing(from: DOMRect, to: DOMRect, direction: Direction) {
  const { x, y } = OFFSETS[direction];
  const gapX = Math.max(0, to.left - from.right + 1, from.left - to.right + 1);
  const gapY = Math.max(0, to.top - from.bottom + 1, from.top - to.bottom + 1);
  const dx = to.left + to.width / 2 - (from.left + from.width / 2);
  const dy = to.top + to.height / 2 - (from.top + from.height / 2);
  const sign = Math.sign(dx * x + dy * y);
  return x === 0 ? { ahead: sign * gapY, aside: gapX } : { ahead: sign * gapX, aside: gapY };
}

/** Moves the focus to the nearest control that way, or round to the far side. */
export function moveFocus(controls: readonly HTMLElement[], direction: Direction): void {
  const current = controls.find((control) => control === document.activeElement);
  if (!current) {
    controls[0]?.focus();
    return;
  }

  const from = current.getBoundingClientRect();
  const others = controls
    .map((control) => ({ control, ...bearing(from, control.getBoundingClientRect(), direction) }))
    .filter(({ ahead }) => ahead !== 0);
  const onward = others.filter(({ ahead }) => ahead > 0);

  const next = leastBy(
    onward.length > 0 ? onward : others,
    ({ ahead, aside }) => ahead + aside * SIDEWAYS_COST,
  );
  next?.control.focus();
}

function usesKey(target: EventTarget | null, code: string): boolean {
  if (target instanceof HTMLTextAreaElement) return true;

  const sideways = code === 'ArrowLeft' || code === 'ArrowRight';
  if (takesTyping(target)) return sideways || !code.startsWith('Arrow');

  const slides = target instanceof HTMLInputElement && target.type === 'range';
  return sideways && (slides || target instanceof HTMLSelectElement);
}

/** Whether it can scroll further up, for a negative `way`, or down for a positive one. */
export function hasMoreToShow(box: Element, way: number): boolean {
  const hidden = way < 0 ? box.scrollTop : box.scrollHeight - box.clientHeight - box.scrollTop - 1;
  return way !== 0 && hidden > 0 && ['auto', 'scroll'].includes(getComputedStyle(box).overflowY);
}

/** The browser itself scrolls a focused text, for the arrows. */
function canScroll(target: EventTarget | null, code: string, direction: Direction): boolean {
  return code.startsWith('Arrow') && target instanceof Element && hasMoreToShow(target, OFFSETS[direction].y);
}

/** An `onKeyDown` for any menu: the arrow keys and WASD move the focus among the controls inside it. */
export function navigateByArrows(event: KeyboardEvent): void {
  const { target, currentTarget } = event;
  const code = meantCode(event);
  const direction = KEY_DIRECTIONS[code];
  if (!direction || event.defaultPrevented || isShortcut(event)) return;
  if (usesKey(target, code) || canScroll(target, code, direction) || !(currentTarget instanceof Element))
    return;

  event.preventDefault();
  moveFocus(focusablesIn(currentTarget), direction);
}
