import { zipSync } from 'fflate';
import {
  BUNDLE_INDEX,
  PACK_BUNDLE,
  PACK_INDEX,
  PACKS_FOLDER,
  type PackIndex,
} from '../../formats/site-index.ts';
import { encodeJson } from '../../formats/write-text.ts';
import type { PackSource } from '../pack-source.ts';

/** Files by their paths. Each is made only when it is asked for. */
export type LazyFiles = Map<string, () => Promise<Uint8Array>>;

/** With a fixed date, the same files always make the same zip. */
const ZIP_DATE = '2000-01-01T00:00';

/**
 * Every file that the packs add to a site, by its path there.
 * A pack's name becomes its folder, so it must be a plain name that no other pack has.
 */
export function packFiles(packs: readonly PackSource[]): LazyFiles {
  const index = async () => indexOf(packs);

  return new Map([
    [PACK_INDEX, index],
    [PACK_BUNDLE, () => zipOf(new Map([[BUNDLE_INDEX, index], ...filesOf(packs, '')]))],
    ...filesOf(packs, `${PACKS_FOLDER}/`),
  ]);
}

export async function zipOf(files: LazyFiles): Promise<Uint8Array> {
  return zipped(await contentsOf(files));
}

export async function contentsOf(files: LazyFiles): Promise<Map<string, Uint8Array>> {
  const contents = new Map<string, Uint8Array>();
  for (const [path, read] of files) contents.set(path, await read());
  return contents;
}

export function zipped(files: Iterable<readonly [string, Uint8Array]>): Uint8Array {
  return zipSync(Object.fromEntries(files), { mtime: ZIP_DATE });
}

function filesOf(packs: readonly PackSource[], prefix: string): LazyFiles {
  return new Map(
    packs.flatMap((pack) =>
      pack.paths.map((path) => [`${prefix}${pack.name}/${path}`, () => pack.read(path)]),
    ),
  );
}

function indexOf(packs: readonly PackSource[]): Uint8Array {
  const index: PackIndex = { packs: packs.map(({ name, paths }) => ({ folder: name, files: [...paths] })) };
  return encodeJson(index);
}
