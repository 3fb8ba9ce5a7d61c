import type { Direction } from '../../../core/direction.ts';
import { actionOf, type Bindings } from '../../../ui/controls/bindings.ts';
import { LAYERS, PAD } from '../../../ui/controls/pad.ts';
import type { ActionSink } from '../../../ui/run/actions.ts';
import { type Action, isAmong, MENUS } from '../../../ui/run/actions.ts';
import type { Changes, Press } from './pad-reader.ts';

/** Key repeat for a direction held in a menu: the delay before it starts, and the interval after that. */
const REPEAT_MS = { first: 380, next: 110 };

/** A dialog or a screen, as a pad works it. */
export interface PadMenu {
  /** The same for as long as the same menu is on top. */
  identity: unknown;
  move(direction: Direction): void;
  choose(): void;
  back(): void;
  start(): void;
  turnPage(steps: number): void;
}

/** Where a press can go: to `listener` if there is one, else to `menu`, else to `run`. */
export interface PadTargets {
  bindings: Bindings;
  listener: ((input: string) => void) | null;
  menu: PadMenu | null;
  run: ActionSink | null;
}

/** These are never rebound, so that no binding can make a menu unusable. */
const MENU_BUTTONS: Readonly<Record<string, (menu: PadMenu) => void>> = {
  A: (menu) => menu.choose(),
  B: (menu) => menu.back(),
  Start: (menu) => menu.start(),
  LB: (menu) => menu.turnPage(-1),
  RB: (menu) => menu.turnPage(1),
};

/** Under a trigger, a button with no binding there does what it does alone. */
function actionOfPress({ control, input, direction }: Press, bindings: Bindings): Action | undefined {
  return input ? (actionOf(bindings, input) ?? actionOf(bindings, control)) : direction;
}

/** Sends each press to exactly one target, so a button that closes a menu does nothing in the run. */
export class PadRouter {
  private readonly targets: () => PadTargets;
  private readonly inRun = new Map<string, Action>();
  private repeating: { control: string; direction: Direction; menu: unknown; atMs: number } | null = null;

  constructor(targets: () => PadTargets) {
    this.targets = targets;
  }

  follow({ pressed, released }: Changes, nowMs: number): void {
    // The new direction comes before the old one goes, so that rolling a stick never counts as stopping.
    for (const press of pressed) this.press(press, nowMs);
    for (const control of released) this.release(control);
    this.repeat(nowMs);
  }

  letGo(): void {
    for (const control of this.inRun.keys()) this.release(control);
    this.repeating = null;
  }

  private press(press: Press, nowMs: number): void {
    if (LAYERS.includes(press.control)) return;

    const { bindings, listener, menu, run } = this.targets();
    const action = actionOfPress(press, bindings);
    const isForMenus = press.direction || Object.hasOwn(MENU_BUTTONS, press.input ?? '');

    if (listener && press.input && press.control !== PAD.pause) {
      listener(press.input);
    } else if (action && run?.accepts(action) && (!menu || (isAmong(MENUS, action) && !isForMenus))) {
      this.inRun.set(press.control, action);
      run.press(action);
    } else if (menu) {
      this.pressInMenu(press, menu, nowMs);
    }
  }

  private pressInMenu({ control, direction }: Press, menu: PadMenu, nowMs: number): void {
    this.repeating = direction
      ? { control, direction, menu: menu.identity, atMs: nowMs + REPEAT_MS.first }
      : null;

    if (direction) menu.move(direction);
    else MENU_BUTTONS[control]?.(menu);
  }

  private release(control: string): void {
    if (this.repeating?.control === control) this.repeating = null;

    const action = this.inRun.get(control);
    this.inRun.delete(control);
    if (action && ![...this.inRun.values()].includes(action)) this.targets().run?.release(action);
  }

  private repeat(nowMs: number): void {
    if (!this.repeating || nowMs < this.repeating.atMs) return;

    const { menu } = this.targets();
    this.repeating.atMs = nowMs + REPEAT_MS.next;

    if (menu && menu.identity === this.repeating.menu) menu.move(this.repeating.direction);
    else this.repeating = null;
  }
}
