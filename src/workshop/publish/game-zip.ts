import { download } from '../../app/loading/site-sources.ts';
import { type PackSource, packInMemory } from '../../content/pack-source.ts';
import { gameFiles } from '../../content/publishing/game-files.ts';
import { zipped } from '../draft/stored-draft.ts';

/** Enough to hide a network's delay, and few enough for any browser. */
const FETCHES_AT_ONCE = 12;

/** A copy of the site that this page is on, with these packs in place of its own. */
export async function gameZip(sources: readonly PackSource[], title: string): Promise<Uint8Array> {
  // A site holds each pack twice, loose and bundled, and this way it is fetched once.
  const packs: PackSource[] = [];
  for (const { name, paths, read } of sources) packs.push(packInMemory(name, await readAll(paths, read)));

  const files = await gameFiles({ readSite: download, packs, title });
  return zipped(await readAll([...files.keys()], (path) => files.get(path)?.()));
}

async function readAll(
  paths: readonly string[],
  read: (path: string) => Promise<Uint8Array> | undefined,
): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();

  for (let first = 0; first < paths.length; first += FETCHES_AT_ONCE) {
    const batch = paths.slice(first, first + FETCHES_AT_ONCE);
    const contents = await Promise.all(batch.map(async (path) => [path, await read(path)] as const));

    for (const [path, bytes] of contents) if (bytes) files.set(path, bytes);
  }
  return files;
}
