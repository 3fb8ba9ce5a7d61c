import { gzipSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';
import { untilPlayable, type Visit, withPage, withSite } from '../browser.ts';
import type { Amount } from '../harness.ts';

/** Players with a graphics card get WebGL, the heavier renderer. A headless browser gets it only by asking. */
const FIRST_RUN = '?dungeon=beach_cave&seed=bench&clock=turns&renderer=webgl';
const QUIET_FRAMES = 10;
const MILLISECONDS_BETWEEN_FRAMES = 200;

/** A window's size changes no download, and WebGL in software fills a small one sooner. */
const PHONE: Visit = { renderer: 'webgl', viewport: { width: 360, height: 640 }, isPhone: true };
const VISITORS: Record<string, Visit> = {
  desktop: { renderer: 'webgl', viewport: { width: 640, height: 360 } },
  phone: PHONE,
  'phone in Korean': { ...PHONE, locale: 'ko-KR' },
};

interface Fetched {
  path: string;
  bytes: number;
}

/** Opens a run as a new player, and weighs all that the page asks for. */
export function measureDownload(): Promise<Amount[]> {
  return withSite(async (url) => {
    const amounts: Amount[] = [];

    for (const [name, visit] of Object.entries(VISITORS)) {
      const fetched = await withPage(visit, (page) => open(page, url + FIRST_RUN));
      const scripts = fetched.filter((file) => file.path.endsWith('.js'));

      for (const { path, bytes } of scripts.toSorted((a, b) => b.bytes - a.bytes)) {
        console.error(`${name} ${String(bytes).padStart(9)} bytes  ${path}`);
      }
      amounts.push(
        weightOf(`First playable frame, ${name}, script`, scripts, 290),
        weightOf(`First playable frame, ${name}, in all`, fetched, 600),
      );
    }
    return amounts;
  });
}

async function open(page: Page, address: string): Promise<Fetched[]> {
  const responses = new Map<string, Response>();
  page.on('response', (response) => {
    if (response.ok() && response.url().startsWith('http')) responses.set(response.url(), response);
  });

  await page.goto(address);
  await untilPlayable(page);

  // Playwright's "networkidle" fires once, and can do so before the run has asked for its pictures.
  for (let known = 0; known < responses.size; ) {
    known = responses.size;
    await drawFrames(page);
  }
  return await Promise.all([...responses.values()].map(weigh));
}

/** Counting frames as well as time keeps a page that is merely busy from passing as finished. */
async function drawFrames(page: Page): Promise<void> {
  for (let frame = 0; frame < QUIET_FRAMES; frame++) {
    await page.evaluate('new Promise(requestAnimationFrame)');
    await page.waitForTimeout(MILLISECONDS_BETWEEN_FRAMES);
  }
}

/** As a host would send it: gzipped, unless that makes it larger. */
async function weigh(response: Response): Promise<Fetched> {
  const body = await response.body();

  return { path: new URL(response.url()).pathname, bytes: Math.min(body.length, gzipSync(body).length) };
}

function weightOf(work: string, files: Fetched[], atMost: number): Amount {
  const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
  return { kind: 'amount', work, amount: bytes / 1000, unit: 'kB', atMost };
}
