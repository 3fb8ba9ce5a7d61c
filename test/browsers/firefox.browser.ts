import { PNG } from 'pngjs';
import { expect, it, onTestFinished } from 'vitest';
import { openFirefox } from './drivers.ts';
import { testInBrowser } from './every-browser.ts';
import { EMPTY_PAGE } from './host.ts';
import { A_RUN, Player } from './player.ts';

const player = testInBrowser(openFirefox);

/** Each pixel of the dungeon as that player sees it, rounded to one of 4,096 colours. */
async function coloursSeenBy(viewer) {
  await viewer.visit(`${A_RUN}&renderer=canvas`);
  await viewer.inTheMaze();
  await viewer.atRest();
  const { data } = PNG.sync.read(Buffer.from(await viewer.driver.takeScreenshot(), 'base64'));

  return new Uint32Array(new Uint8Array(data).buffer).map((pixel) => pixel & 0xf0f0f0);
}

// Such a browser also rounds the size of its window, so the two pictures cannot be compared pixel by pixel.
it('draws the dungeon in the same colours when it resists fingerprinting', async () => {
  const usual = new Set(await coloursSeenBy(player));
  await player.visit(EMPTY_PAGE);

  const guarded = new Player(await openFirefox({ 'privacy.resistFingerprinting': true }));
  onTestFinished(() => guarded.driver.quit());
  await guarded.startAfresh();
  const colours = await coloursSeenBy(guarded);

  expect(usual.size).toBeGreaterThan(50);
  expect(colours.filter((colour) => !usual.has(colour)).length / colours.length).toBeLessThan(0.1);
});
