import { download } from '../../app/loading/site-sources.ts';
import { type PackSource, packInMemory } from '../../content/pack-source.ts';
import type { Problem } from '../../content/problem.ts';
import { gameFiles } from '../../content/publishing/game-files.ts';
import { checkItchLimits } from '../../content/publishing/itch-limits.ts';
import { zipped } from '../../content/publishing/site-files.ts';

/** Enough to hide a network's delay, and few enough for any browser. */
const FETCHES_AT_ONCE = 12;

/** A copy of the site that this page is on, with these packs in place of its own. */
export async function gameZip(
  sources: readonly PackSource[],
  title: string,
): Promise<{ zip: Uint8Array; warnings: Problem[] }> {
  // A site holds each pack twice, loose and bundled, and this way it is fetched once.
  const packs: PackSource[] = [];
  for (const { name, paths, read } of sources) packs.push(packInMemory(name, await readAll(paths, read)));

  const files = await gameFiles({ readSite: download, packs, title });
  const contents = await readAll([...files.keys()], (path) => files.get(path)?.());
  return { zip: zipped(contents), warnings: checkItchLimits(contents) };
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
