import type { Page } from '@playwright/test';
import { enterAsImmortal, untilPlayable, type Visit, withPage, withSite } from '../browser.ts';
import { type Amount, median } from '../harness.ts';
import { longestStallUntilStopped, timeFrames } from '../stopwatches.ts';

const DUNGEONS = ['tiny_woods', 'beach_cave', 'thunderwave_cave', 'old_crypt', 'hollow_star'];
const FLIGHTS = 3;
const PLAY_MILLISECONDS = 10_000;
const MILLISECONDS_BETWEEN_KEYS = 250;
/** Long enough for a new floor to be painted, and for its save to be written. */
const ARRIVAL_MILLISECONDS = 700;
const WINDOW = { width: 1280, height: 720 };

const IS_IN_REACH = `(({ hero, enemies }) =>
  enemies.some(({ x, y }) => Math.abs(x - hero.x) + Math.abs(y - hero.y) === 1))(mazelight.snapshot())`;

/** Plays the start of each dungeon in real time, and then goes down its stairs. */
export function measureFrames(): Promise<Amount[]> {
  return withSite(async (url) => {
    const stalls: number[] = [];
    const descend = async (page: Page) => {
      for (let floor = 1; floor <= FLIGHTS; floor++) stalls.push(await stallAtStairs(page, floor));
    };

    const canvas = await frameTimesOn('canvas', url, descend);
    const webgl = await frameTimesOn('webgl', url);
    console.error(`Stalls at the stairs, in ms: ${stalls.map(Math.round).join(' ')}`);

    return [
      timeOf("A frame's script, median, canvas", median(canvas), 2),
      timeOf("A frame's script, median, WebGL in software", median(webgl), 2),
      timeOf(`Longest stall in ${stalls.length} flights of stairs`, Math.max(...stalls), 50),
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
    await answerAnyQuestion(page);
    await page.keyboard.press((await page.evaluate(IS_IN_REACH)) ? 'Space' : 'KeyX');
    await page.waitForTimeout(MILLISECONDS_BETWEEN_KEYS);
  }
}

async function answerAnyQuestion(page: Page): Promise<void> {
  while ((await page.locator('dialog.choices').count()) > 0) {
    await page.locator('.choices-armed .option:enabled').last().click();
  }
}

/** From the key that takes the stairs, through the choice of a boon, until the next floor is on screen. */
async function stallAtStairs(page: Page, floor: number): Promise<number> {
  await answerAnyQuestion(page);
  await page.keyboard.press('Backquote');
  await page.getByRole('button', { name: 'Hero to exit' }).click();
  await page.keyboard.press('Backquote');
  await page.waitForTimeout(ARRIVAL_MILLISECONDS);

  const stall = page.evaluate(longestStallUntilStopped);
  await page.keyboard.press('Enter');
  await page.locator('.choices-armed .option-minor').click();
  await page.locator('.place-floor', { hasText: `B${floor + 1}F` }).waitFor();
  await untilPlayable(page);
  await page.waitForTimeout(ARRIVAL_MILLISECONDS);

  await page.evaluate(() => dispatchEvent(new Event('stop-watching')));
  return stall;
}
