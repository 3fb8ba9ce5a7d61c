import { readdir } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { sitePaths } from '../content/publishing/game-files.ts';
import { isIgnoredFile } from '../content/reading/pack-files.ts';
import { PACK_BUNDLE, PACKS_FOLDER } from '../formats/site-index.ts';
import { openZip } from '../formats/zip.ts';
import { type BuiltSite, siteAt } from './built-site.ts';
import { folderInUseError, namesIn } from './out-folder.ts';

/** Fails unless the folder is empty, or holds an earlier build and nothing of anyone's that would be lost. */
export async function refuseUnlessReplaceable(folder: string): Promise<void> {
  const names = await namesIn(folder);
  const [first] = names;
  if (first === undefined) return;

  const site = siteAt(folder);
  const { listed, bundle } = await contentsOf(site).catch(() => {
    throw folderInUseError(folder, first);
  });

  for (const path of await filesIn(folder, names)) {
    if (listed.has(path)) continue;

    const original = path.startsWith(`${PACKS_FOLDER}/`) && bundle.get(path.slice(PACKS_FOLDER.length + 1));
    if (!original) throw folderInUseError(folder, path);
    if (Buffer.compare(await original(), await site.readSite(path)) === 0) continue;

    throw new Error(
      `"${join(folder, path)}" has been edited since it was built, and building here would lose that. ` +
        'Copy the change into your pack and delete the folder, or name another.',
    );
  }
}

/** The bundle has every pack file as it was built. */
async function contentsOf({ readSite }: BuiltSite) {
  return {
    listed: new Set([PACK_BUNDLE, ...(await sitePaths(readSite))]),
    bundle: await openZip(await readSite(PACK_BUNDLE)),
  };
}

/** A hidden folder further down, such as a repository, counts: it would go with the folder that holds it. */
async function filesIn(folder: string, names: readonly string[]): Promise<string[]> {
  const files: string[] = [];
  const folders = [folder];

  for (const parent of folders) {
    for (const entry of await readdir(parent, { withFileTypes: true })) {
      const path = join(parent, entry.name);
      if (parent === folder && !names.includes(entry.name)) continue;

      if (entry.isDirectory()) folders.push(path);
      else if (!isIgnoredFile(entry.name)) files.push(relative(folder, path).replaceAll(sep, '/'));
    }
  }
  return files;
}
