import type { Page } from '@playwright/test';

/** By the start of its name. */
export function button(page: Page, name: string) {
  return page.getByRole('button', { name: new RegExp(`^${name}`) });
}

/** Needs `debug=1` in the address. */
export function snapshot(page: Page) {
  return page.evaluate(() => window.mazelight.snapshot());
}

/** Waits until the dungeon is on screen and takes keys. */
export async function inTheMaze(page: Page) {
  await page.locator('.run-screen:not([aria-busy="true"]) canvas').first().waitFor();
}
