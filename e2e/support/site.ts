import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { preview } from 'vite';

/** A built site, served from a sub-path as a plain static host would. */
export async function serveSite(folder: string) {
  const server = await preview({
    configFile: false,
    logLevel: 'silent',
    appType: 'mpa',
    base: '/games/maze/',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

/** A copy of the built site that a test can edit as a designer would. */
export async function copyOfSite(built: string) {
  const folder = await mkdtemp(join(tmpdir(), 'mazelight-site-'));
  await cp(built, folder, { recursive: true });
  const server = await serveSite(folder);

  const edit = async (path: string, change: (text: string) => string) =>
    writeFile(join(folder, path), change(await readFile(join(folder, path), 'utf8')));
  const editPackList = (change) =>
    edit('packs/index.json', (text) => JSON.stringify({ packs: change(JSON.parse(text).packs) }));

  return {
    url: server.url,
    edit,
    editPackList,
    remove: (path: string) => rm(join(folder, path), { recursive: true }),

    async addPack(name: string, files: Record<string, unknown>) {
      for (const [path, value] of Object.entries(files)) {
        const file = join(folder, 'packs', name, path);
        await mkdir(dirname(file), { recursive: true });
        await writeFile(file, JSON.stringify(value));
      }
      await editPackList((packs) => [...packs, { folder: name, files: Object.keys(files) }]);
    },

    async close() {
      await server.close();
      await rm(folder, { recursive: true });
    },
  };
}
