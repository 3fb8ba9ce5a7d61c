import type { Page } from '@playwright/test';
import {
  answerAnyQuestion,
  DUNGEONS,
  enterAsImmortal,
  exploreOrFight,
  type Visit,
  WINDOW,
  withPage,
  withSite,
} from '../browser.ts';
import { type Amount, median } from '../harness.ts';
import { type Stall, stallDuring, timeFrames } from '../stopwatches.ts';

const FLIGHTS = 3;
const PLAY_MILLISECONDS = 10_000;
const MILLISECONDS_BETWEEN_KEYS = 250;
/** Long enough for the boons to take a key, or for a new floor to be painted and saved. */
const ARRIVAL_MILLISECONDS = 1000;
const NO_BOON = 'Digit4';

/** Plays the start of each dungeon in real time, and then goes down its stairs. */
export function measureFrames(): Promise<Amount[]> {
  return withSite(async (url) => {
    const stalls: Stall[] = [];
    const descend = async (page: Page) => {
      for (let floor = 1; floor <= FLIGHTS; floor++) stalls.push(await stallAtStairs(page, floor));
    };

    const canvas = await frameTimesOn('canvas', url, descend);
    const webgl = await frameTimesOn('webgl', url);
    const longest = (what: keyof Stall) => Math.max(...stalls.map((stall) => stall[what]));

    return [
      timeOf("A frame's script, median, canvas", median(canvas), 2),
      timeOf("A frame's script, median, WebGL in software", median(webgl), 2),
      timeOf(`Longest task in ${stalls.length} flights of stairs`, longest('task'), 50),
      timeOf('Longest gap between frames in those flights', longest('gap'), 50),
    ];
  });
}

function timeOf(work: string, amount: number, atMost: number): Amount {
  return { kind: 'amount', work, amount, unit: 'ms', atMost };
}

async function frameTimesOn(
  renderer: Visit['renderer'],
  url: string,
  afterwards?: (page: Page) => Promise<void>,
): Promise<number[]> {
  const times: number[] = [];

  for (const dungeon of DUNGEONS) {
    await withPage({ renderer, viewport: WINDOW }, async (page) => {
      await page.addInitScript(timeFrames);
      await enterAsImmortal(page, `${url}?dungeon=${dungeon}&clock=realtime&renderer=${renderer}`);
      await exploreAndFight(page);

      times.push(...(await page.evaluate(() => [...frameTimes.values()])));
      await afterwards?.(page);
    });
  }
  return times;
}

async function exploreAndFight(page: Page): Promise<void> {
  await page.evaluate(() => frameTimes.clear());

  for (const end = performance.now() + PLAY_MILLISECONDS; performance.now() < end; ) {
    await exploreOrFight(page);
    await page.waitForTimeout(MILLISECONDS_BETWEEN_KEYS);
  }
}

/** From the key that takes the stairs, through the choice of a boon, until the next floor is on screen. */
async function stallAtStairs(page: Page, floor: number): Promise<Stall> {
  await answerAnyQuestion(page);
  await page.keyboard.press('Backquote');
  await page.getByRole('button', { name: 'Hero to exit' }).click();
  await page.keyboard.press('Backquote');
  await page.waitForTimeout(ARRIVAL_MILLISECONDS);

  // Only keys and waits: a locator runs script of its own in the page, which would count as the game's.
  const stall = await stallDuring(page, async () => {
    for (const key of ['Enter', NO_BOON]) {
      await page.keyboard.press(key);
      await page.waitForTimeout(ARRIVAL_MILLISECONDS);
    }
  });

  const arrived = page.locator('[aria-busy="false"] .place-floor', { hasText: `B${floor + 1}F` });
  if ((await arrived.count()) === 0) throw new Error(`The hero did not get below floor ${floor} in time.`);
  return stall;
}
