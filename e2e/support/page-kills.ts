import type { BrowserContext, Page } from '@playwright/test';
import { digest } from '../../src/core/hash.ts';
import { perceive } from '../../src/game/perceive.ts';
import { shipped } from '../../test/support/content.ts';
import { bountyOnLeaving, onLastStairs, playerRunAt, saveText } from '../../test/support/player-runs.ts';
import { button, inTheMaze } from './screens.ts';
import { latestSave, plantSaves } from './storage.ts';
import { expect } from './test.ts';

const SAVINGS = 1000;
const LONGEST_DELAY_MS = 120;

const nearlyDone = playerRunAt(shipped, 'tiny_woods', onLastStairs);
const CARRIED = perceive(nearlyDone.tracked.game).hero.gold;
const REWARD = CARRIED + bountyOnLeaving(shipped, nearlyDone);

/** Where the page is when it dies. The first three are inside the payout's own transaction. */
const MOMENTS = [
  'beforePut',
  'beforeCommit',
  'afterCommit',
  'afterThePress',
  'inTheMaze',
  'loading',
] as const;
const WAYS = ['crash', 'close', 'reload'] as const;

/** Runs in the page: it hangs at one point of its next write, where only a crash can end it. */
function hangAt(moment: string) {
  const hangIf = (reached: string) => {
    if (reached !== moment) return;
    console.log('hanging');
    for (;;);
  };
  const { put } = IDBObjectStore.prototype;
  const { commit } = IDBTransaction.prototype;

  IDBObjectStore.prototype.put = function (...values) {
    hangIf('beforePut');
    return put.apply(this, values);
  };
  IDBTransaction.prototype.commit = function () {
    hangIf('beforeCommit');
    commit.call(this);
    hangIf('afterCommit');
  };
}

async function continueRun(page: Page) {
  await button(page, 'Continue').click();
  await inTheMaze(page);
}

async function playAndKill(page: Page, url: string, seed: number) {
  const moment = MOMENTS[seed % MOMENTS.length];
  const [first, second] = digest(`kill ${seed}`).map((word) => word >>> 0);
  const hangs = MOMENTS.indexOf(moment) < MOMENTS.indexOf('afterThePress');
  const way = hangs ? 'crash' : WAYS[first % WAYS.length];

  await page.goto(url, { waitUntil: 'commit' });
  const devtools = await page.context().newCDPSession(page);
  if (moment !== 'loading') await continueRun(page);

  if (hangs) {
    await page.evaluate(hangAt, moment);
    const hanging = page.waitForEvent('console', (message) => message.text() === 'hanging');
    page.keyboard.press('Enter').catch(() => {});
    await hanging;
  } else if (moment !== 'loading') {
    await page.keyboard.press(moment === 'inTheMaze' ? 'KeyC' : 'Enter');
  }
  await new Promise((resolve) => setTimeout(resolve, second % LONGEST_DELAY_MS));

  if (way === 'reload') await page.reload();
  if (way === 'crash') {
    devtools.send('Page.crash').catch(() => {});
    await page.waitForEvent('crash');
  }
  await page.close();
  return `${moment}/${way}`;
}

/**
 * Kills the page at a seeded moment around a payout, comes back, and finishes the run if it is still there.
 * The player must end with their savings and exactly one reward.
 */
export async function killAndComeBack(context: BrowserContext, site: string, seed: number) {
  const url = `${site}?clock=turns`;
  const doomed = await context.newPage();
  await plantSaves(doomed, [saveText(nearlyDone, { gold: SAVINGS })], url);
  const kill = await playAndKill(doomed, url, seed);

  const page = await context.newPage();
  await page.goto(url);
  await button(page, '(Play$|Continue)').waitFor();
  const { profile, run } = await latestSave(page);
  expect(profile.gold, `gold after ${kill}`).toBe(run ? SAVINGS : SAVINGS + REWARD);

  if (run) {
    await continueRun(page);
    await page.keyboard.press('Enter');
    await page.getByRole('heading', { name: 'Cleared!' }).waitFor();
  }
  await expect
    .poll(() => latestSave(page), { message: `the save after ${kill}`, timeout: 30_000 })
    .toMatchObject({ run: null, profile: { gold: SAVINGS + REWARD, history: [{ gold: CARRIED }] } });

  return { kill, paidBeforeDying: !run };
}
