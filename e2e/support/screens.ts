import type { Page } from '@playwright/test';
import { expect } from './test.ts';

/** By the start of its name, as a pattern. */
export function button(page: Page, name: string) {
  return page.getByRole('button', { name: new RegExp(`^${name}`) });
}

/** A page of the hub, from the bar or else from More. */
export async function openPage(page: Page, name: string, more = 'More') {
  const named = (words: string) => ({ name: new RegExp(`^(\\? )?${words}`) });
  const bar = page.getByRole('navigation');
  await bar.waitFor();

  const isInBar = (await bar.getByRole('button', named(name)).count()) > 0;
  if (!isInBar) await bar.getByRole('button', named(more)).click();
  await (isInBar ? bar : page.locator('.more')).getByRole('button', named(name)).click();
}

/** Needs `debug=1` in the address. */
export function snapshot(page: Page) {
  return page.evaluate(() => window.mazelight.snapshot());
}

/** Waits until the dungeon is on screen and takes keys. */
export async function inTheMaze(page: Page) {
  await page.locator('.run-screen:not([aria-busy="true"]) canvas').first().waitFor();
}

export function frames(page: Page, count: number) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** In turns: the run once it has stopped moving. */
export async function atRest(page: Page) {
  for (let before = await snapshot(page); ; ) {
    await frames(page, 3);
    const now = await snapshot(page);
    if (now.hash === before.hash) return now;
    before = now;
  }
}

/** Auto-explores in turns until a snapshot satisfies `done`, and then comes to rest. Events get their last answer. */
export async function exploreUntil(page: Page, done: (state) => boolean) {
  await inTheMaze(page);

  await expect(async () => {
    const answers = page.locator('dialog .option:enabled');
    if ((await answers.count()) > 0) await answers.last().click();

    const before = await snapshot(page);
    if (!done(before)) await page.keyboard.press('KeyX');
    expect(done(before) && !before.prompt).toBe(true);
  }).toPass({ intervals: [100] });

  // Pausing ends the journey, and the step that was under way finishes afterwards.
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  return atRest(page);
}

export async function abandon(page: Page) {
  await inTheMaze(page);
  await page.keyboard.press('Escape');
  await button(page, 'Abandon').click();
  await button(page, 'Abandon').last().click();
  await expect(page.getByRole('heading', { name: 'You turn back' })).toBeVisible();
}
