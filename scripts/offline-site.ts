import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build, type Plugin } from 'vite';
import { BUILD_META, type Build, WORKER_FILE } from '../src/app/offline/protocol.ts';
import { filesUnder } from '../src/cli/disk-packs.ts';
import { isPackFile, SITE_LIST } from '../src/formats/site-index.ts';

const WORKER_SOURCE = 'src/app/offline/worker/main.ts';
const ID_DIGITS = 16;

/** Where a page names its build: in place of an earlier name, or else at the end of its head. */
const STAMP_PLACE = new RegExp(`<meta name="${BUILD_META}"[^>]*>|(?=</head>)`);

const isAsset = (path: string) => path.startsWith('assets/');
const isPage = (path: string) => path.endsWith('.html');
const sha256 = (data: string | Uint8Array) => createHash('sha256').update(data);

/** Gives the built site its service worker. The development server has none. */
export function offlineSite(): Plugin {
  let root = '';

  return {
    name: 'offline-site',
    apply: 'build',
    configResolved(config) {
      root = config.root;
    },
    async writeBundle({ dir = '' }) {
      // One classic script, because not every browser runs a worker that is made of modules.
      await build({
        root,
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        build: {
          outDir: dir,
          emptyOutDir: false,
          target: 'es2023',
          rolldownOptions: {
            input: resolve(root, WORKER_SOURCE),
            output: { format: 'iife', entryFileNames: WORKER_FILE },
          },
        },
      });
      await sealSite(dir, await readFile(join(dir, WORKER_FILE), 'utf8'));
    },
  };
}

/** Names the build after its code, and writes that name into the pages and the list of files into the worker. */
export async function sealSite(folder: string, workerCode: string): Promise<void> {
  const paths = (await filesUnder(folder)).filter(
    (path) => !isPackFile(path) && path !== WORKER_FILE && path !== SITE_LIST,
  );

  const assets: Build['assets'] = {};
  for (const path of paths.filter(isAsset)) {
    assets[path] = `sha256-${sha256(await readFile(join(folder, path))).digest('base64')}`;
  }

  const pages = paths.filter(isPage);
  const brandingFiles = paths.filter((path) => !isAsset(path) && !isPage(path));
  const id = sha256(JSON.stringify([assets, pages, brandingFiles, workerCode]))
    .digest('hex')
    .slice(0, ID_DIGITS);
  const sealed: Build = { id, assets, pages, brandingFiles };

  await writeFile(join(folder, WORKER_FILE), `const BUILD = ${JSON.stringify(sealed)};\n${workerCode}`);
  for (const page of pages) {
    const html = await readFile(join(folder, page), 'utf8');
    await writeFile(
      join(folder, page),
      html.replace(STAMP_PLACE, `<meta name="${BUILD_META}" content="${id}" />`),
    );
  }
}
