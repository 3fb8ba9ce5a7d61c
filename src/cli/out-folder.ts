import { mkdir, mkdtemp, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { LazyFiles } from '../content/publishing/site-files.ts';
import { isIgnoredFile } from '../content/reading/pack-files.ts';
import { cannotWrite } from './output.ts';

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
  let draft: string | undefined;

  try {
    await mkdir(folder, { recursive: true });
    draft = await mkdtemp(join(folder, '.mazelight-'));
    await writeAll(draft, files);

    for (const name of old) await rm(join(folder, name), { recursive: true });
    for (const name of await readdir(draft)) await rename(join(draft, name), join(folder, name));
  } catch (cause) {
    throw cannotWrite(folder, cause);
  } finally {
    if (draft) await rm(draft, { recursive: true, force: true });
  }
}

async function writeAll(folder: string, files: LazyFiles): Promise<void> {
  for (const [path, read] of files) {
    const file = join(folder, path);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, await read());
  }
}
