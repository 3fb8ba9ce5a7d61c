import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { chromium, defineConfig } from '@playwright/test';
import { provideBrowser, thisMachine } from './scripts/browser.ts';

const HOST = '127.0.0.1';
const WEBGL_SPECS = '**/*.webgl.spec.ts';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');

  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

// Each worker reads this file again, and inherits these two answers through the environment.
process.env.MAZELIGHT_PORT ||= String(await freePort());
process.env.MAZELIGHT_BROWSER = provideBrowser(thisMachine(chromium.executablePath()));

const { MAZELIGHT_PORT: port, MAZELIGHT_BROWSER: executablePath } = process.env;
const baseURL = `http://${HOST}:${port}/`;

export default defineConfig({
  testDir: 'e2e',
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  // Tests spend much of their time waiting on the game's clock, so even two cores have room for two.
  workers: 2,
  fullyParallel: true,
  reporter: 'list',
  // Guards against hangs only: no test measures time.
  timeout: 180_000,
  use: {
    baseURL,
    screenshot: 'only-on-failure',
    // Only the tests of offline play pay for the worker's copy of the site.
    serviceWorkers: 'block',
    // Without a graphics card, flickering lights cost more than the test does. Specs that want them ask.
    reducedMotion: 'reduce',
  },

  // Without a graphics card WebGL is drawn in software, at a few frames a second. So most tests use the canvas.
  projects: [
    {
      name: 'canvas',
      testIgnore: WEBGL_SPECS,
      use: { launchOptions: { executablePath, args: ['--disable-3d-apis'] } },
    },
    {
      name: 'webgl',
      testMatch: WEBGL_SPECS,
      use: { launchOptions: { executablePath, args: ['--enable-unsafe-swiftshader'] } },
    },
  ],

  webServer: {
    command: `npx vite build && npx vite preview --outDir dist/web --host ${HOST} --port ${port} --strictPort`,
    url: baseURL,
    timeout: 180_000,
  },
});
