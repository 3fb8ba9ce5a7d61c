import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { onTestFinished } from 'vitest';
import { serveSite } from '../../e2e/support/site.ts';
import { provideBrowser, thisMachine } from '../../scripts/browser.ts';

/** A fresh build of the site on a server, and a browser. Both last until the test ends. */
export async function servedGame() {
  const folder = await mkdtemp(join(tmpdir(), 'mazelight-soak-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await build({ logLevel: 'silent', build: { outDir: folder } });

  const site = await serveSite(folder);
  onTestFinished(() => site.close());

  const executablePath = provideBrowser(thisMachine(chromium.executablePath()));
  const browser = await chromium.launch({ executablePath, args: ['--disable-3d-apis'] });
  onTestFinished(() => browser.close());

  return { browser, url: site.url };
}
