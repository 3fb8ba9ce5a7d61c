import { extname, resolve, sep } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { messageFiles } from './scripts/message-files.ts';
import { offlineSite } from './scripts/offline-site.ts';
import { writeSiteList } from './src/cli/built-site.ts';
import { packsIn } from './src/cli/site-packs.ts';
import { packFiles } from './src/content/publishing/site-files.ts';
import { isPackFile } from './src/formats/site-index.ts';

const PACKS = resolve(import.meta.dirname, 'packs');
const MEDIA_TYPES: Partial<Record<string, string>> = { '.json': 'application/json', '.png': 'image/png' };

/** Packs stay loose files, so that editing one changes the game with no rebuild. */
function loosePacks(): Plugin {
  return {
    name: 'loose-packs',

    configureServer(server) {
      server.watcher.on('all', (_event, path) => {
        if (path.startsWith(PACKS + sep)) server.ws.send({ type: 'full-reload' });
      });

      server.middlewares.use(async (request, response, next) => {
        const [address = ''] = (request.url ?? '').slice(1).split('?');
        if (!isPackFile(address)) return next();

        try {
          const path = decodeURIComponent(address);
          const bytes = await packFiles(await packsIn(PACKS)).get(path)?.();

          response.writeHead(bytes ? 200 : 404, {
            'Content-Type': MEDIA_TYPES[extname(path)] ?? 'application/octet-stream',
            'Cache-Control': 'no-store',
          });
          response.end(bytes);
        } catch (error) {
          next(error);
        }
      });
    },

    async generateBundle() {
      for (const [fileName, read] of packFiles(await packsIn(PACKS))) {
        this.emitFile({ type: 'asset', fileName, source: await read() });
      }
    },
  };
}

/** It comes last of all, so that the list has what other plugins write too. */
function siteList(): Plugin {
  let folder = '';

  return {
    name: 'site-list',
    apply: 'build',
    configResolved({ root, build }) {
      folder = resolve(root, build.outDir);
    },
    closeBundle: {
      order: 'post',
      sequential: true,
      handler: (error) => (error ? undefined : writeSiteList(folder)),
    },
  };
}

export default defineConfig({
  // Relative addresses let the site play from any sub-path.
  base: './',
  build: {
    outDir: 'dist/web',
    target: 'es2023',
    rolldownOptions: { input: ['index.html', 'workshop.html'] },
  },
  plugins: [loosePacks(), messageFiles(), offlineSite(), siteList()],
});
