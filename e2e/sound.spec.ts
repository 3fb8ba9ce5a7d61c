import { CUES } from '../src/app/sound/cues.ts';
import { inTheMaze } from './support/screens.ts';
import { expect, test } from './support/test.ts';

const MAZE = './?dungeon=beach_cave&seed=abc&clock=turns&debug=1';

/** Counts contexts and cues, and keeps the loudest sample that has gone to the speakers. */
function eavesdrop() {
  const heard = { contexts: [], cues: 0, peak: 0, made: 0 };
  const { connect } = AudioNode.prototype;
  const { start } = AudioBufferSourceNode.prototype;
  window.heard = heard;

  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      heard.contexts.push(this);
    }
  };
  window.AudioBuffer = class extends AudioBuffer {
    constructor(options) {
      super(options);
      heard.made++;
    }
  };
  AudioBufferSourceNode.prototype.start = function (...given) {
    heard.cues++;
    return start.apply(this, given);
  };
  AudioNode.prototype.connect = function (to, ...rest) {
    if (to === this.context.destination) {
      const tap = connect.call(this, new AnalyserNode(this.context));
      const samples = new Float32Array(tap.fftSize);
      setInterval(() => {
        tap.getFloatTimeDomainData(samples);
        heard.peak = Math.max(heard.peak, ...samples);
      }, 40);
    }
    return connect.call(this, to, ...rest);
  };
}

const statesOf = (page) => page.evaluate(() => window.heard.contexts.map(({ state }) => state));

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test('sound waits for a gesture, plays music and cues, and stops while the page is hidden', async ({
  page,
}) => {
  await page.addInitScript(eavesdrop);
  await page.goto(MAZE);
  await inTheMaze(page);
  expect(await statesOf(page)).toEqual([]);

  await page.keyboard.press('F9');
  await expect.poll(() => page.evaluate(() => window.heard.peak)).toBeGreaterThan(0.01);
  expect(await page.evaluate(() => window.heard.cues)).toBe(0);
  await expect.poll(() => page.evaluate(() => window.heard.made)).toBe(Object.keys(CUES).length);

  await page.keyboard.press('KeyX');
  await expect.poll(() => page.evaluate(() => window.heard.cues)).toBeGreaterThan(0);

  await setHidden(page, true);
  await expect.poll(() => statesOf(page)).toEqual(['suspended']);
  await setHidden(page, false);
  await expect.poll(() => statesOf(page)).toEqual(['running']);
});

test('the game plays on with no error where audio is refused', async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class {
      constructor() {
        window.refused = true;
        throw new DOMException('No audio here.', 'NotSupportedError');
      }
    };
  });
  await page.goto(MAZE);
  await inTheMaze(page);

  await page.keyboard.press('F9');
  await page.waitForFunction(() => window.refused);
  await page.keyboard.press('KeyX');
  await page.waitForFunction(() => window.mazelight.snapshot().tick > 0);
});
