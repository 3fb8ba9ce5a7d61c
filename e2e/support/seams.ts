import { PNG } from 'pngjs';
import { inTheMaze, snapshot } from './screens.ts';
import { expect, test } from './test.ts';

/** Odd sides, so that neither ratio makes a whole number of pixels of them. */
const ODD_WINDOW = { width: 561, height: 421 };

/** This seed starts at the corner of two long corridors, so tiles meet both ways in sight of the hero. */
const CORNER = './?dungeon=beach_cave&seed=2&clock=realtime&debug=1';
const WALKS = [
  { ratio: 1.25, key: 'KeyD' },
  { ratio: 1.5, key: 'KeyS' },
];

const FRAMES = 4;
const FRAME_MS = 80;
/** A seam runs the length of a tile, which is more than this, where two sprites that overlap leave only a sliver. */
const SEAM_PIXELS = 30;
const PLAIN_DIFFERENCE = 12;

/**
 * Lines one pixel thick that are darker than what is on both sides. A pixel of art is several pixels thick, so such
 * a line is the dark background showing between tiles.
 */
function seamsIn({ width, height, data }): string[] {
  const light = (at) => data[4 * at] + data[4 * at + 1] + data[4 * at + 2];

  function scan(name, lines, across, length, along) {
    const seams = [];

    for (let line = 1; line < lines - 1; line++) {
      for (let step = 0, run = 0; step < length; step++) {
        const at = line * across + step * along;
        const isGap = Math.min(light(at - across), light(at + across)) - light(at) > PLAIN_DIFFERENCE;

        run = isGap ? run + 1 : 0;
        if (run === SEAM_PIXELS) seams.push(`${name} ${line}`);
      }
    }
    return seams;
  }

  return [...scan('column', width, 1, height, width), ...scan('row', height, width, width, 1)];
}

function litShare({ data }): number {
  return data.filter((value, at) => at % 4 === 0 && value > 60).length / (data.length / 4);
}

/** Walks the hero on a clock of the test's own, and looks at the screen between steps. */
async function expectNoSeams(page, renderer: string, key: string) {
  await page.clock.install();
  await page.goto(renderer === 'webgl' ? `${CORNER}&renderer=webgl` : CORNER);
  await inTheMaze(page);
  await expect(page.locator('canvas[data-renderer]')).toHaveAttribute('data-renderer', renderer);
  await page.addStyleTag({
    content: 'body * { visibility: hidden } .run-stage canvas { visibility: visible }',
  });

  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  const start = (await snapshot(page)).hero;
  await page.keyboard.down(key);

  for (let frame = 0; frame < FRAMES; frame++) {
    await page.clock.runFor(FRAME_MS);
    const picture = PNG.sync.read(await page.screenshot());

    expect(litShare(picture), 'the lit share of the screen').toBeGreaterThan(0.03);
    expect(seamsIn(picture)).toEqual([]);
  }

  const { hero } = await snapshot(page);
  expect(Math.abs(hero.x - start.x) + Math.abs(hero.y - start.y), 'cells walked').toBeGreaterThan(0);
}

/** The canvas is not asked for: the game must fall back on it, in a browser that has no WebGL. */
export function testSeams(renderer: 'canvas' | 'webgl') {
  for (const { ratio, key } of WALKS) {
    test.describe(`at a pixel ratio of ${ratio}`, () => {
      test.use({ deviceScaleFactor: ratio, viewport: ODD_WINDOW, reducedMotion: 'no-preference' });
      test('the moving picture has no seams', ({ page }) => expectNoSeams(page, renderer, key));
    });
  }
}
