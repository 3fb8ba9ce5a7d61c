import { By, Key } from 'selenium-webdriver';
import { expect, vi } from 'vitest';
import { PATIENCE_MS } from './drivers.ts';
import { EMPTY_PAGE, newHost } from './host.ts';

const GLANCE_MS = 2000;
const ARROWS = [Key.ARROW_RIGHT, Key.ARROW_DOWN, Key.ARROW_LEFT, Key.ARROW_UP];

/** The plain maze, in which no step can open a prompt. */
export const A_RUN = '?dungeon=classic_maze&seed=browsers&clock=turns&debug=1';

/** What a player does, through WebDriver. Every deed waits for what it needs, so a slow machine only takes longer. */
export class Player {
  constructor(driver) {
    this.driver = driver;
  }

  async run(script, ...given) {
    await this.driver.manage().setTimeouts({ script: PATIENCE_MS });
    return this.driver.executeScript(script, ...given);
  }

  /** WebKit never answers a script whose page goes away under it, so a look that has no answer is taken again. */
  async glance(script) {
    await this.driver.manage().setTimeouts({ script: GLANCE_MS });
    return vi.waitFor(() => this.driver.executeScript(script), { timeout: PATIENCE_MS });
  }

  visit(address) {
    return this.driver.get(this.site + address);
  }

  /** As somebody who has never been here, and wants turns, no lessons and no flickering lights. */
  async startAfresh() {
    const settings = JSON.stringify({ language: 'en', clock: 'turns', tutorial: false, reducedMotion: true });

    this.site = await newHost();
    await this.visit(EMPTY_PAGE);
    await this.run((chosen) => localStorage.setItem('mazelight/settings', chosen), settings);
  }

  text() {
    return this.glance(() => document.body?.textContent ?? '');
  }

  screen() {
    return this.glance(() => window.mazelight?.snapshot().screen ?? 'none');
  }

  reads(words) {
    return expect.poll(() => this.text()).toContain(words);
  }

  /** The last button or link whose name starts with these words, which is the one in a dialog if any is. */
  async press(words) {
    const control = `(//button | //a)[starts-with(normalize-space(), '${words}')]`;
    const click = async () => (await this.driver.findElement(By.xpath(`(${control})[last()]`))).click();

    await expect.poll(() => click().then(() => 'pressed', String), { message: words }).toBe('pressed');
  }

  key(key) {
    return this.driver.actions().keyDown(key).keyUp(key).perform();
  }

  inTheMaze() {
    const isReady = () => document.querySelector('.run-screen:not([aria-busy="true"]) canvas') !== null;
    return expect.poll(() => this.glance(isReady)).toBe(true);
  }

  /** The run, once it has stood still for a few frames. */
  atRest() {
    return this.run(async () => {
      for (let still = 0, last = ''; ; ) {
        await new Promise(requestAnimationFrame);
        const { hash, awaitsCommand, hero } = window.mazelight.snapshot();

        still = hash === last && awaitsCommand ? still + 1 : 0;
        last = hash;
        if (still === 3) return { hash, cell: `${hero.x},${hero.y}` };
      }
    });
  }

  /** Leaves the cell by whichever way is open. */
  async move() {
    const { cell } = await this.atRest();

    for (let tries = 0; ; tries++) {
      await this.key(ARROWS[tries % ARROWS.length]);
      const now = await this.atRest();
      if (now.cell !== cell) return now;
    }
  }

  /** Opens the game at its bare address, and continues the saved run. */
  async comeBack() {
    await this.visit('?clock=turns&debug=1');
    await this.continue();
  }

  async continue() {
    await this.press('Continue');
    await this.inTheMaze();
  }

  async abandon() {
    await this.key(Key.ESCAPE);
    await this.press('Abandon');
    await expect.poll(async () => (await this.driver.findElements(By.css('dialog'))).length).toBe(2);
    await this.press('Abandon');
    await this.reads('You turn back');
  }
}
