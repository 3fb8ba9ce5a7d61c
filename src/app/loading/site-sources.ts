import type { PackSource } from '../../content/pack-source.ts';
import { packsInBundle, sourcesIn } from '../../content/publishing/site-sources.ts';
import { isPicture, PACK_BUNDLE, PACK_INDEX, PACKS_FOLDER } from '../../formats/site-index.ts';

/** It always asks the server, so that an edited file shows on the next reload. */
export async function download(path: string): Promise<Uint8Array> {
  const response = await fetch(path.split('/').map(encodeURIComponent).join('/'), { cache: 'no-cache' });
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${path}.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Asks for all the data at once, where the loader would ask for one file after another. Pictures wait. */
function readingAhead(source: PackSource): PackSource {
  const data = source.paths.filter((path) => !isPicture(path));
  const early = new Map(data.map((path) => [path, source.read(path)]));

  // A failure is reported by the loader, when it comes to that file.
  void Promise.allSettled(early.values());
  return { ...source, read: (path) => early.get(path) ?? source.read(path) };
}

/** The packs that lie beside the page as loose files. */
export async function looseSources(): Promise<PackSource[]> {
  const sources = await sourcesIn(await download(PACK_INDEX), (path) => download(`${PACKS_FOLDER}/${path}`));
  return sources.map(readingAhead);
}

/** The packs as they were when the site was built. */
export async function bundledSources(): Promise<PackSource[]> {
  return packsInBundle(await download(PACK_BUNDLE));
}
