import type { Locator, Page } from '@playwright/test';
import { BUTTONS } from '../../src/ui/controls/pad.ts';
import { expect } from './test.ts';

const TILTS = {
  north: [0, -1, 0, 0],
  east: [1, 0, 0, 0],
  south: [0, 1, 0, 0],
  west: [-1, 0, 0, 0],
  scroll: [0, 0, 0, 1],
};

/** Runs in the page. Each change lasts until the game has read it, however slow the machine is. */
function mockPad({ names, tilts }) {
  const pad = { index: 1, id: 'A test pad', mapping: 'standard', connected: false, down: [], reads: 0 };
  const changes = [];
  const { requestAnimationFrame: nextFrame } = window;

  navigator.getGamepads = () => {
    const { change, onRead } = changes.shift() ?? {};
    Object.assign(pad, change, { reads: pad.reads + 1 });
    if (onRead) setTimeout(onRead);

    const buttons = names.map((name) => ({ pressed: pad.down.includes(name) }));
    const axes = pad.down.map((name) => tilts[name]).find(Boolean) ?? [0.1, -0.1, 0, 0];
    return [null, pad.connected ? { ...pad, buttons, axes } : null];
  };

  // A tap falls between two frames, or a slow frame would make a hold of it.
  window.requestAnimationFrame = (draw) =>
    nextFrame((nowMs) => (changes.length > 0 ? requestAnimationFrame(draw) : draw(nowMs)));

  const change = (change) => new Promise((onRead) => changes.push({ change, onRead }));
  const tap = (down) => Promise.all([change({ down }), change({ down: [] })]);

  /** From each control it tries each way once, the most promising first. */
  async function reach(goal) {
    const tried = new Map();

    for (let steps = 0; steps < 200 && document.activeElement !== goal; steps++) {
      const here = document.activeElement;
      const [from, to] = [here, goal].map((element) => element.getBoundingClientRect());
      const gaps = {
        Up: from.top - to.top,
        Down: to.top - from.top,
        Left: from.left - to.left,
        Right: to.left - from.left,
      };
      const visits = tried.get(here) ?? 0;

      tried.set(here, visits + 1);
      await tap([Object.keys(gaps).sort((a, b) => gaps[b] - gaps[a])[visits % 4]]);
    }
  }

  window.pad = { state: pad, change, tap, reach };
}

/** A gamepad. Its controls are `BUTTONS` and the keys of `TILTS`, joined by `+`. */
export class Pad {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** Before the page is opened. */
  static async of(page: Page) {
    await page.addInitScript(mockPad, { names: BUTTONS, tilts: TILTS });
    return new Pad(page);
  }

  /** As browsers do, it shows itself at a press. */
  async plugIn() {
    await this.page.evaluate(() => {
      Object.assign(window.pad.state, { connected: true, down: ['A'] });
      dispatchEvent(new Event('gamepadconnected'));
    });
    await expect(this.page.locator('html')).toHaveClass(/by-pad/);
    await this.letGo();
  }

  unplug() {
    return this.page.evaluate(() => window.pad.change({ connected: false }));
  }

  hold(controls: string) {
    return this.page.evaluate((down) => window.pad.change({ down }), controls.split('+'));
  }

  letGo() {
    return this.hold('');
  }

  tap(controls: string) {
    return this.page.evaluate((down) => window.pad.tap(down), controls.split('+'));
  }

  /** Brings the focus there by the d-pad. */
  async reach(control: Locator) {
    await control.evaluate((goal) => window.pad.reach(goal));
    await expect(control).toBeFocused();
  }

  async choose(control: Locator) {
    await this.reach(control);
    await this.tap('A');
  }
}
