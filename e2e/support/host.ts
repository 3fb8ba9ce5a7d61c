import { once } from 'node:events';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { sealSite } from '../../scripts/offline-site.ts';
import { WORKER_FILE } from '../../src/app/offline/protocol.ts';
import { PACK_INDEX } from '../../src/formats/site-index.ts';
import { readFiles, writeFiles } from '../../test/support/files.ts';
import { test as base } from './folder.ts';
import { button } from './screens.ts';

export const BUILT = process.env.MAZELIGHT_SITE ?? 'dist/web';

/** Sprites are most of a site's files, and so most of the time that a copy takes. The game has stand-ins. */
export function dropSprites(site: string) {
  const { packs } = JSON.parse(readFileSync(join(site, PACK_INDEX), 'utf8'));
  for (const pack of packs) pack.files = pack.files.filter((path) => !path.startsWith('sprites/'));

  writeFiles(site, { [PACK_INDEX]: { packs } });
}

/** As `button`, for one whose icon may be a stand-in's question mark. */
export function iconButton(page, name: string) {
  return button(page, `(\\? )?${name}`);
}

/** A static host with the built site in a sub-folder. It can fall silent, or stop and start again on its port. */
async function startHost(root: string, hasSprites: boolean) {
  const game = join(root, 'my games', 'maze');
  cpSync(BUILT, game, { recursive: true });
  if (!hasSprites) dropSprites(game);

  const serve = sirv(root, { dev: true, etag: true });
  let ignored: RegExp | undefined;
  const server = createServer((request, response) => ignored?.test(request.url) || serve(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();

  return {
    url: `http://127.0.0.1:${port}/my%20games/maze/`,
    game,

    edit(path: string, change: (text: string) => string) {
      writeFiles(game, { [path]: change(readFileSync(join(game, path), 'utf8')) });
    },

    /** Requests that match are never answered. */
    ignore(pattern: RegExp | undefined) {
      ignored = pattern;
    },

    start: () => once(server.listen(port, '127.0.0.1'), 'listening'),

    async stop() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

export const test = base.extend<{ hasSprites: boolean; host: Awaited<ReturnType<typeof startHost>> }>({
  serviceWorkers: 'allow',
  // A small picture leaves the processor to the worker.
  viewport: { width: 844, height: 390 },
  hasSprites: [false, { option: true }],

  host: async ({ context, folder, hasSprites }, use) => {
    const host = await startHost(join(folder, 'host'), hasSprites);
    await use(host);
    await Promise.all(context.pages().map((page) => page.close()));
    await host.stop();
  },
});

/** The files of a later build, made in `folder`. Every script has a new name, which ends in `.2.js`. */
export async function laterBuild(folder: string) {
  const files = readFiles(BUILT);
  const scripts = Object.keys(files).flatMap((path) => /^assets\/(.+)\.js$/.exec(path)?.[1] ?? []);
  const script = new RegExp(`(${scripts.join('|')})\\.js`, 'g');
  const renamed = (text: string) => text.replace(script, '$1.2.js');

  for (const [path, bytes] of Object.entries(files)) {
    const namesScripts = /\.(js|html)$|^site\.json$/.test(path);
    writeFiles(folder, { [renamed(path)]: namesScripts ? renamed(String(bytes)) : bytes });
  }

  dropSprites(folder);
  await sealSite(folder, String(files[WORKER_FILE]).replace(/^.*\n/, ''));
  return readFiles(folder);
}

export function replaceFiles(folder: string, files: Record<string, unknown>) {
  rmSync(folder, { recursive: true });
  writeFiles(folder, files);
}

/** Waits until the game has made its offline copy. */
export function copied(page) {
  return page.waitForFunction(() => {
    const { scriptURL, state } = navigator.serviceWorker.controller ?? {};
    return state === 'activated' && scriptURL === new URL('offline-worker.js', location.href).href;
  });
}

/** What the offline copies hold for a file. */
export function keptText(page, path: string) {
  return page.evaluate(async (path) => (await caches.match(path))?.text(), path);
}
