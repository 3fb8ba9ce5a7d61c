import type { CDPSession, Locator, Page } from '@playwright/test';
import type { Action } from '../../src/ui/run/actions.ts';

type Point = { x: number; y: number };

/** It is 0, 0 for what is hidden. */
export function middleOf(target: Locator): Promise<Point> {
  return target.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

/** Real touches, several at once, each finger under a number. */
export class Fingers {
  readonly page: Page;
  private readonly session: CDPSession;
  private readonly down = new Map<number, Point>();

  constructor(page: Page, session: CDPSession) {
    this.page = page;
    this.session = session;
  }

  static async on(page: Page) {
    return new Fingers(page, await page.context().newCDPSession(page));
  }

  /** Puts a finger down, or slides one that is down already. */
  put(id: number, point: Point) {
    const type = this.down.has(id) ? 'touchMove' : 'touchStart';
    this.down.set(id, point);
    const touchPoints = [...this.down].map(([id, { x, y }]) => ({ id, x, y }));
    return this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  lift(id: number) {
    const touchPoints = [{ id, ...this.down.get(id) }];
    this.down.delete(id);
    return this.session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints });
  }

  /** The system takes every touch away, as for an incoming call. */
  cancel() {
    this.down.clear();
    return this.session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  }

  /** Both halves are sent together, so that a slow machine cannot make a hold of it. */
  async tapAt(point: Point, id = 9) {
    await Promise.all([this.put(id, point), this.lift(id)]);
  }

  /** Where an action's button is, after unfolding the top bar if it is hidden there. */
  async find(action: Action) {
    const control = this.page.locator(`.touch-hud [data-action="${action}"]`).first();
    const middle = await middleOf(control);
    if (middle.x > 0) return middle;

    await this.tapAt(await middleOf(this.page.locator('.top-bar [aria-expanded]')));
    await control.waitFor();
    return middleOf(control);
  }

  async tap(action: Action) {
    await this.tapAt(await this.find(action));
  }

  async hold(id: number, action: Action) {
    await this.put(id, await this.find(action));
  }
}

/** The controls in `scope` that are too small for a finger, lie on each other, or are off the screen. */
export function poorTargets(scope: Locator) {
  return scope.evaluate((root) => {
    const LEAST = 43.9;
    const controls = [...root.querySelectorAll('button, select, input')]
      .filter((control) => control.checkVisibility() && !control.closest('[inert]'))
      .map((control) => ({
        name: control.ariaLabel ?? control.textContent,
        box: control.getBoundingClientRect(),
        // In a dialog it can be scrolled to.
        scrolls: control.closest('.dialog-body') !== null,
      }));
    const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > 0.5;

    return controls.flatMap(({ name, box, scrolls }, index) => {
      const isOutside = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
      const under = controls
        .slice(index + 1)
        .filter((other) => other.scrolls === scrolls)
        .filter(
          (other) => shared(box, other.box, 'left', 'right') && shared(box, other.box, 'top', 'bottom'),
        );

      return [
        ...(Math.min(box.width, box.height) < LEAST ? [`${name} is ${box.width}×${box.height}`] : []),
        ...(isOutside && !scrolls ? [`${name} is off the screen`] : []),
        ...under.map((other) => `${name} lies on ${other.name}`),
      ];
    });
  });
}
