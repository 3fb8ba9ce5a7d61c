import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { CORE_PACK } from '../content/kinds.ts';
import type { PackSource } from '../content/pack-source.ts';
import { packAt } from './disk-packs.ts';

/** Each folder in `root` as a pack: the core, then the others by name. */
export async function packsIn(root: string): Promise<PackSource[]> {
  const entries = await readdir(root, { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  const ordered = folders.sort().sort((a, b) => Number(b === CORE_PACK) - Number(a === CORE_PACK));

  return Promise.all(ordered.map(async (name) => ({ ...(await packAt(join(root, name))), name })));
}
