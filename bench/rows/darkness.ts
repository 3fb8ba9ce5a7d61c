import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { ticksIn } from '../../src/core/ticks.ts';
import { DUNGEONS, enterAsImmortal, exploreOrFight, WINDOW, withPage, withSite } from '../browser.ts';
import { type Amount, median } from '../harness.ts';

const DARK_LUMA = 32;
/** Long enough for the floor to be painted, and for its title to pass. */
const ARRIVAL_MILLISECONDS = 3000;
const SECONDS = 15;
const MILLISECONDS_BETWEEN_KEYS = 250;

/** How much of the page is black to the eye, HUD and all. */
export function measureDarkness(): Promise<Amount[]> {
  return withSite(async (url) => {
    const arrivals: number[] = [];
    const walks: number[] = [];

    for (const dungeon of DUNGEONS) {
      await withPage({ renderer: 'canvas', viewport: WINDOW }, async (page) => {
        await enterAsImmortal(page, `${url}?dungeon=${dungeon}&clock=realtime&renderer=canvas`);
        await page.waitForTimeout(ARRIVAL_MILLISECONDS);
        arrivals.push(await darkShareOf(page));
        walks.push(await darkShareOfWalk(page));
      });
    }

    const work = `Pixels with luma under ${DARK_LUMA}`;
    return [
      { kind: 'amount', work: `${work}, on arrival`, amount: median(arrivals), unit: '%', atMost: 60 },
      { kind: 'amount', work: `${work}, first ${SECONDS} s`, amount: median(walks), unit: '%', atMost: 50 },
    ];
  });
}

async function darkShareOfWalk(page: Page): Promise<number> {
  const shares: number[] = [];
  const ticks = () => page.evaluate<number>('mazelight.snapshot().tick');

  // By the game's clock, so that the time that a screenshot takes does not lengthen the walk.
  for (const end = (await ticks()) + ticksIn(SECONDS); (await ticks()) < end; ) {
    await exploreOrFight(page);
    await page.waitForTimeout(MILLISECONDS_BETWEEN_KEYS);
    shares.push(await darkShareOf(page));
  }
  return shares.reduce((sum, share) => sum + share, 0) / shares.length;
}

/** In percent. */
async function darkShareOf(page: Page): Promise<number> {
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  let dark = 0;

  for (let at = 0; at < data.length; at += 4) {
    const luma = 0.299 * data.readUInt8(at) + 0.587 * data.readUInt8(at + 1) + 0.114 * data.readUInt8(at + 2);
    if (luma < DARK_LUMA) dark++;
  }
  return (100 * dark) / (width * height);
}
