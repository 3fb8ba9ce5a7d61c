import { foldId } from '../../content/ids.ts';
import { COMMON_PACK_ID, packInMemory } from '../../content/pack-source.ts';
import { readPack } from '../../content/reading/read-pack.ts';
import { Report } from '../../content/report.ts';
import type { InstalledPack } from './pack-store.ts';

type Named = Pick<InstalledPack, 'name' | 'files'>;

async function idOf({ name, files }: Named): Promise<string> {
  const { info } = await readPack(packInMemory(name, files), new Report(), {});
  return foldId(info.id);
}

/** What to install a pack as. It replaces one of the same name only if it is known to be a version of that one. */
export async function installName(pack: Named, installed: readonly Named[]): Promise<string> {
  const id = await idOf(pack);

  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? pack.name : pack.name.replace(/(\.\w+)?$/, ` (${copy})$1`);
    const holder = installed.find((each) => each.name === name);
    // A lone file has no id to go by, and its name says what it holds.
    if (!holder || (pack.files.has(pack.name) && !/\.zip$/i.test(pack.name))) return name;
    if (id !== COMMON_PACK_ID && id === (await idOf(holder))) return name;
  }
}
