import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type Page, type Response } from '@playwright/test';
import { build, preview } from 'vite';
import { provideBrowser, thisMachine } from '../../scripts/browser.ts';
import type { Download } from '../harness.ts';

/** Players with a graphics card get WebGL, the heavier renderer. A headless browser gets it only by asking. */
const FIRST_RUN = '?dungeon=beach_cave&seed=bench&clock=turns&renderer=webgl';
const PLAYABLE = '.run-screen:not([aria-busy="true"]) canvas';
const LOADING_MILLISECONDS = 120_000;
const QUIET_FRAMES = 10;
const MILLISECONDS_BETWEEN_FRAMES = 200;
/** Its size changes no download, and WebGL in software fills a small one sooner. */
const WINDOW = { width: 640, height: 360 };

interface Fetched {
  path: string;
  bytes: number;
}

/** Builds the site, opens a run in a browser with an empty cache, and weighs all that the page asks for. */
export async function measureDownload(): Promise<Download[]> {
  const outDir = await mkdtemp(join(tmpdir(), 'mazelight-site-'));

  try {
    await build({ logLevel: 'error', build: { outDir, emptyOutDir: true } });
    const fetched = await serveAndOpen(outDir);
    const scripts = fetched.filter((file) => file.path.endsWith('.js'));

    for (const { path, bytes } of scripts.toSorted((a, b) => b.bytes - a.bytes)) {
      console.error(`${String(bytes).padStart(9)} bytes  ${path}`);
    }

    return [
      {
        kind: 'download',
        work: 'First playable frame, script',
        kilobytes: kilobytesOf(scripts),
        atMost: 250,
      },
      {
        kind: 'download',
        work: 'First playable frame, in all',
        kilobytes: kilobytesOf(fetched),
        atMost: 600,
      },
    ];
  } finally {
    await rm(outDir, { recursive: true, force: true });
  }
}

async function serveAndOpen(outDir: string): Promise<Fetched[]> {
  const server = await preview({
    logLevel: 'error',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });

  try {
    return await open(`${server.resolvedUrls?.local[0]}${FIRST_RUN}`);
  } finally {
    await server.close();
  }
}

async function open(address: string): Promise<Fetched[]> {
  const executablePath = provideBrowser(thisMachine(chromium.executablePath()));
  const browser = await chromium.launch({ executablePath, args: ['--enable-unsafe-swiftshader'] });

  try {
    // A service worker fills its cache in the background, and the first frame does not wait for that.
    const page = await browser.newPage({ serviceWorkers: 'block', viewport: WINDOW });
    const responses = new Map<string, Response>();
    page.on('response', (response) => {
      if (response.ok() && response.url().startsWith('http')) responses.set(response.url(), response);
    });

    page.setDefaultTimeout(LOADING_MILLISECONDS);
    await page.goto(address);
    await page.locator(PLAYABLE).first().waitFor();

    // Playwright's "networkidle" fires once, and can do so before the run has asked for its pictures.
    for (let known = 0; known < responses.size; ) {
      known = responses.size;
      await drawFrames(page);
    }
    return await Promise.all([...responses.values()].map(weigh));
  } finally {
    await browser.close();
  }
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

function kilobytesOf(files: Fetched[]): number {
  return files.reduce((sum, file) => sum + file.bytes, 0) / 1000;
}
