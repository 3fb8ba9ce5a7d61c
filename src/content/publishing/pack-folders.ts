import { messageOf } from '../../core/errors.ts';
import { stemOf } from '../../formats/paths.ts';
import { BUNDLE_INDEX } from '../../formats/site-index.ts';
import { foldId } from '../ids.ts';
import type { PackSource } from '../pack-source.ts';
import { isLicenceFile, unwrapPack } from '../reading/pack-files.ts';
import { isUsed } from '../reading/read-pack.ts';

/** What a file system, an address or a static host would trip over. GitHub Pages hides names that start with "_". */
const UNSAFE_CHARACTERS = /[\p{Cc}<>:"/\\|?*#%]|^[._\s]+|[.\s]+$/gu;

/**
 * The packs as a site keeps them: zips opened, each under a folder name of its own, and without the notes, drafts
 * and other files that the game never reads.
 */
export async function asFolders(packs: readonly PackSource[]): Promise<PackSource[]> {
  const taken = new Set([BUNDLE_INDEX]);
  const folders: PackSource[] = [];

  for (const pack of packs) {
    const { paths, read } = await open(pack);
    const isSingleFile = pack.paths.length === 1 && pack.paths[0] === paths[0];
    const name = claimFolder(pack.name, taken);

    folders.push({
      name,
      paths: paths.filter((path) => isUsed(path, isSingleFile) || isLicenceFile(path)),
      read,
    });
  }
  return folders;
}

async function open(pack: PackSource): Promise<PackSource> {
  try {
    return await unwrapPack(pack);
  } catch (cause) {
    throw new Error(`${pack.name}: ${messageOf(cause)}`, { cause });
  }
}

/** A pack with no pack.json takes its id from its name, so the folder stays as near to that as it can. */
function claimFolder(packName: string, taken: Set<string>): string {
  const wanted = stemOf(packName).replace(UNSAFE_CHARACTERS, '') || 'pack';

  let folder = wanted;
  for (let copy = 2; taken.has(foldId(folder)); copy++) folder = `${wanted}-${copy}`;

  taken.add(foldId(folder));
  return folder;
}
