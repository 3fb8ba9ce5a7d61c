import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { PACK_BUNDLE, PACK_INDEX, PACKS_FOLDER, type PackIndex } from '../formats/site-index.ts';

/** A pack as a site serves it. */
export interface SitePack {
  folder: string;
  /** Paths from the pack's root, with forward slashes. */
  files: readonly string[];
  read(path: string): Promise<Uint8Array>;
}

/** The pack that the others patch. */
const BASE_PACK = 'core';
/** With a fixed date, the same packs always make the same zip. */
const BUNDLE_DATE = new Date(2000, 0, 1);

/** Each folder in `root` as a pack: the base pack, then the others by name. */
export async function packsIn(root: string): Promise<SitePack[]> {
  const entries = await readdir(root, { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  const ordered = folders.sort().sort((a, b) => Number(b === BASE_PACK) - Number(a === BASE_PACK));

  return Promise.all(
    ordered.map(async (folder) => ({
      folder,
      files: await filesUnder(join(root, folder)),
      read: (path: string) => readFile(join(root, folder, path)),
    })),
  );
}

/** Every file that the packs add to a site, by its path there. Each is made only when it is asked for. */
export function siteFiles(packs: readonly SitePack[]): Map<string, () => Promise<Uint8Array>> {
  const files = new Map([
    [PACK_INDEX, async (): Promise<Uint8Array> => indexOf(packs)],
    [PACK_BUNDLE, () => bundleOf(packs)],
  ]);

  for (const pack of packs) {
    for (const path of pack.files) files.set(`${PACKS_FOLDER}/${pack.folder}/${path}`, () => pack.read(path));
  }
  return files;
}

function indexOf(packs: readonly SitePack[]): Uint8Array {
  const index: PackIndex = { packs: packs.map(({ folder, files }) => ({ folder, files: [...files] })) };
  return new TextEncoder().encode(`${JSON.stringify(index, null, 2)}\n`);
}

async function bundleOf(packs: readonly SitePack[]): Promise<Uint8Array> {
  const files: Record<string, Uint8Array> = { 'index.json': indexOf(packs) };

  for (const pack of packs) {
    for (const path of pack.files) files[`${pack.folder}/${path}`] = await pack.read(path);
  }
  return zipSync(files, { mtime: BUNDLE_DATE });
}

async function filesUnder(folder: string): Promise<string[]> {
  const names = (await readdir(folder)).filter((name) => !name.startsWith('.')).sort();
  const found = names.map(async (name) => {
    const path = join(folder, name);
    if (!(await stat(path)).isDirectory()) return [name];
    return (await filesUnder(path)).map((inner) => `${name}/${inner}`);
  });

  return (await Promise.all(found)).flat();
}
