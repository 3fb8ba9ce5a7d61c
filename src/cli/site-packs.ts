import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import type { PackSource } from '../content/pack-source.ts';
import {
  BUNDLE_INDEX,
  PACK_BUNDLE,
  PACK_INDEX,
  PACKS_FOLDER,
  type PackIndex,
} from '../formats/site-index.ts';
import { packAt } from './disk-packs.ts';

/** The pack that the others patch. */
const BASE_PACK = 'core';
/** With a fixed date, the same packs always make the same zip. */
const BUNDLE_DATE = new Date(2000, 0, 1);

/** Each folder in `root` as a pack: the base pack, then the others by name. */
export async function packsIn(root: string): Promise<PackSource[]> {
  const entries = await readdir(root, { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  const ordered = folders.sort().sort((a, b) => Number(b === BASE_PACK) - Number(a === BASE_PACK));

  return Promise.all(ordered.map(async (name) => ({ ...(await packAt(join(root, name))), name })));
}

/**
 * Every file that the packs add to a site, by its path there. Each is made only when it is asked for.
 * A pack's name becomes its folder, so it must be a plain name that no other pack has.
 */
export function siteFiles(packs: readonly PackSource[]): Map<string, () => Promise<Uint8Array>> {
  const files = new Map([
    [PACK_INDEX, async (): Promise<Uint8Array> => indexOf(packs)],
    [PACK_BUNDLE, () => bundleOf(packs)],
  ]);

  for (const pack of packs) {
    for (const path of pack.paths) files.set(`${PACKS_FOLDER}/${pack.name}/${path}`, () => pack.read(path));
  }
  return files;
}

function indexOf(packs: readonly PackSource[]): Uint8Array {
  const index: PackIndex = { packs: packs.map(({ name, paths }) => ({ folder: name, files: [...paths] })) };
  return new TextEncoder().encode(`${JSON.stringify(index, null, 2)}\n`);
}

async function bundleOf(packs: readonly PackSource[]): Promise<Uint8Array> {
  const files: Record<string, Uint8Array> = { [BUNDLE_INDEX]: indexOf(packs) };

  for (const pack of packs) {
    for (const path of pack.paths) files[`${pack.name}/${path}`] = await pack.read(path);
  }
  return zipSync(files, { mtime: BUNDLE_DATE });
}
