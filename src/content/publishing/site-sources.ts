import { BUNDLE_INDEX, PACK_BUNDLE, readPackIndex } from '../../formats/site-index.ts';
import { decodeText } from '../../formats/text.ts';
import type { PackSource } from '../pack-source.ts';

type Reader = (path: string) => Promise<Uint8Array>;

/** The packs that a site's index names. `read` takes paths from the index's own folder. */
export async function sourcesIn(index: Uint8Array, read: Reader): Promise<PackSource[]> {
  const { packs } = readPackIndex((await decodeText(index)).text);
  return packs.map(({ folder, files }) => ({
    name: folder,
    paths: files,
    read: (path) => read(`${folder}/${path}`),
  }));
}

/** The packs in a built game's `packs.zip`. */
export async function packsInBundle(bundle: Uint8Array): Promise<PackSource[]> {
  const { openZip } = await import('../../formats/zip.ts');
  const files = await openZip(bundle);
  const read: Reader = async (path) => {
    const unpack = files.get(path);
    if (!unpack) throw new Error(`There is no ${path} in ${PACK_BUNDLE}.`);
    return unpack();
  };

  return sourcesIn(await read(BUNDLE_INDEX), read);
}
