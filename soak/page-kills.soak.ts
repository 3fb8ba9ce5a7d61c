import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { killAndComeBack } from '../e2e/support/page-kills.ts';
import { serveSite } from '../e2e/support/site.ts';
import { provideBrowser, thisMachine } from '../scripts/browser.ts';

const KILLS = 50;

it(`never loses the profile nor pays twice, in ${KILLS} killed pages`, async () => {
  const folder = await mkdtemp(join(tmpdir(), 'mazelight-kills-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await build({ logLevel: 'silent', build: { outDir: folder } });

  const site = await serveSite(folder);
  onTestFinished(() => site.close());
  const executablePath = provideBrowser(thisMachine(chromium.executablePath()));
  const browser = await chromium.launch({ executablePath, args: ['--disable-3d-apis'] });
  onTestFinished(() => browser.close());

  const kills = [];
  for (let seed = 0; seed < KILLS; seed++) {
    const context = await browser.newContext();
    kills.push(await killAndComeBack(context, site.url, seed));
    await context.close();
  }

  // Pages must have died on both sides of the payout, or half of the claim went untried.
  const paid = kills.filter(({ paidBeforeDying }) => paidBeforeDying).length;
  console.log(`${paid} of ${KILLS} pages had been paid when they died.`);
  expect(paid).toBeGreaterThan(0);
  expect(paid).toBeLessThan(KILLS);
});
