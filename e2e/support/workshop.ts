import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect } from './test.ts';

export const named = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
export const inDialog = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true });

export async function create(page: Page, how: 'New' | 'Copy', name: string) {
  await named(page, how).click();
  await page.getByRole('dialog').getByLabel('Name').fill(name);
  await named(page, 'Create').click();
  await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
}

export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), named(page, name).click()]);
  return {
    name: file.suggestedFilename(),
    mimeType: 'application/zip',
    buffer: readFileSync(await file.path()),
  };
}
