import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { build, preview } from 'vite';
import { provideBrowser, thisMachine } from '../scripts/browser.ts';

const PLAYABLE = '.run-screen:not([aria-busy="true"]) canvas';
const LOADING_MILLISECONDS = 120_000;

export const DUNGEONS = ['tiny_woods', 'beach_cave', 'thunderwave_cave', 'old_crypt', 'hollow_star'];
export const WINDOW = { width: 1280, height: 720 };

const IS_IN_REACH = `(({ hero, enemies }) =>
  enemies.some(({ x, y }) => Math.abs(x - hero.x) + Math.abs(y - hero.y) === 1))(mazelight.snapshot())`;

export interface Visit {
  /** With no graphics card, WebGL is drawn in software. */
  renderer: 'canvas' | 'webgl';
  viewport: { width: number; height: number };
  isPhone?: boolean;
  locale?: string;
}

/** Builds the site and serves it, for as long as `use` takes. */
export async function withSite<T>(use: (url: string) => Promise<T>): Promise<T> {
  const outDir = await mkdtemp(join(tmpdir(), 'mazelight-site-'));

  try {
    await build({ logLevel: 'error', build: { outDir, emptyOutDir: true } });
    const server = await preview({
      logLevel: 'error',
      build: { outDir },
      preview: { host: '127.0.0.1', port: 0 },
    });
    return await use(server.resolvedUrls?.local[0] ?? '').finally(() => server.close());
  } finally {
    await rm(outDir, { recursive: true, force: true });
  }
}

/** A page in a browser of its own, with an empty cache. */
export async function withPage<T>(visit: Visit, use: (page: Page) => Promise<T>): Promise<T> {
  const { renderer, viewport, isPhone = false, locale = 'en-GB' } = visit;
  const browser = await chromium.launch({
    executablePath: provideBrowser(thisMachine(chromium.executablePath())),
    args: [renderer === 'webgl' ? '--enable-unsafe-swiftshader' : '--disable-3d-apis'],
  });

  try {
    // A service worker fills its cache in the background, and play does not wait for that.
    const page = await browser.newPage({
      serviceWorkers: 'block',
      viewport,
      locale,
      hasTouch: isPhone,
      isMobile: isPhone,
    });
    page.setDefaultTimeout(LOADING_MILLISECONDS);
    return await use(page);
  } finally {
    await browser.close();
  }
}

export async function untilPlayable(page: Page): Promise<void> {
  await page.locator(PLAYABLE).first().waitFor();
}

/** Starts a test run, whose hero fights as usual but lives through anything. */
export async function enterAsImmortal(page: Page, address: string): Promise<void> {
  await page.route('**/packs/core/heroes.json*', async (route) => {
    const file: { heroes: object[] } = await (await route.fetch()).json();
    const heroes = file.heroes.map((hero) => ({ ...hero, maxHealth: 1_000_000 }));
    await route.fulfill({ json: { ...file, heroes } });
  });

  await page.goto(`${address}&seed=bench&debug=1`);
  await untilPlayable(page);
}

export async function answerAnyQuestion(page: Page): Promise<void> {
  while ((await page.locator('dialog.choices').count()) > 0) {
    await page.locator('.choices-armed .option:enabled').last().click();
  }
}

/** Presses one key. */
export async function exploreOrFight(page: Page): Promise<void> {
  await answerAnyQuestion(page);
  await page.keyboard.press((await page.evaluate(IS_IN_REACH)) ? 'Space' : 'KeyX');
}
