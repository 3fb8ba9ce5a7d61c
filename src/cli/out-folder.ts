import { mkdir, mkdtemp, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { LazyFiles } from '../content/publishing/site-files.ts';
import { isIgnoredFile } from '../content/reading/pack-files.ts';
import { withCleanStop } from './interruption.ts';
import { cannotWrite } from './output.ts';

const DRAFT_PREFIX = '.mazelight-';
/** `mkdtemp` adds six characters. */
const DRAFT_NAME = /^\.mazelight-[a-z\d]{6}$/i;

/** What a folder holds at its top. Hidden files, such as `.git`, are neither counted nor ever touched. */
export async function namesIn(folder: string): Promise<string[]> {
  const found = await stat(folder).catch(() => undefined);
  if (!found) return [];
  if (!found.isDirectory()) throw new Error(`Cannot write to "${folder}": it is a file, not a folder.`);

  return (await readdir(folder)).filter((name) => !isIgnoredFile(name)).sort();
}

export function folderInUseError(folder: string, existing: string): Error {
  return new Error(
    `"${folder}" already holds other files, such as "${existing}". Nothing was changed: name a new or empty folder.`,
  );
}

/** Puts these files in place of what the folder holds. Nothing there is touched until all of them are written. */
export async function replaceFolder(folder: string, files: LazyFiles): Promise<void> {
  const old = await namesIn(folder);

  await withCleanStop(async (stop) => {
    let draft: string | undefined;

    try {
      await mkdir(folder, { recursive: true });
      await removeAbandonedDrafts(folder);
      draft = await mkdtemp(join(folder, DRAFT_PREFIX));
      await writeAll(draft, files, stop);

      for (const name of old) await rm(join(folder, name), { recursive: true });
      for (const name of await readdir(draft)) await rename(join(draft, name), join(folder, name));
    } catch (cause) {
      throw cannotWrite(folder, cause);
    } finally {
      if (draft) await rm(draft, { recursive: true, force: true });
    }
  });
}

/** A process that is killed outright cannot clear up, and its half of a site would be uploaded with the next. */
async function removeAbandonedDrafts(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    if (DRAFT_NAME.test(name)) await rm(join(folder, name), { recursive: true });
  }
}

async function writeAll(folder: string, files: LazyFiles, stop: AbortSignal): Promise<void> {
  for (const [path, read] of files) {
    stop.throwIfAborted();

    const file = join(folder, path);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, await read());
  }
}
