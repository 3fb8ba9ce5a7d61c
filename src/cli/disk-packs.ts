import { existsSync } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, normalize, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { PackSource } from '../content/pack-source.ts';
import { isIgnoredFile } from '../content/reading/pack-files.ts';
import { FormatError, refuseIfTooLarge } from '../formats/format-error.ts';
import { LIMITS } from '../formats/limits.ts';
import { SHIPPED_PACKS } from '../formats/site-index.ts';

/** A folder, a zip or a lone file. */
export async function packAt(path: string): Promise<PackSource> {
  const found = await stat(path).catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === 'EACCES' ? 'permission is denied' : 'there is no such file or folder';
    throw new Error(`Cannot read "${path}": ${reason}.`, { cause });
  });
  if (!found.isDirectory()) return { name: path, paths: [basename(path)], read: () => readWithinLimit(path) };

  const name = normalize(path).replace(/(?<=.)[/\\]$/, '');
  return folderPack(/^\.+$/.test(basename(name)) ? resolve(name) : name, path);
}

export function shippedPacks(): Promise<PackSource[]> {
  return Promise.all(SHIPPED_PACKS.map((name) => folderPack(name, join(packageRoot(), 'packs', name))));
}

/** The shipped packs, and on top of them those that `--pack` names. */
export async function shippedPacksAnd(paths: readonly string[] = []): Promise<PackSource[]> {
  return [...(await shippedPacks()), ...(await Promise.all(paths.map(packAt)))];
}

/** This file lies at one depth in the source and at another in the built bin. */
export function packageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));

  while (!existsSync(join(folder, 'package.json'))) {
    if (folder === dirname(folder))
      throw new Error('The shipped packs are missing. Install Mazelight again.');
    folder = dirname(folder);
  }
  return folder;
}

async function folderPack(name: string, folder: string): Promise<PackSource> {
  const root = await realpath(folder);

  const read = async (path: string) => {
    const target = await realpath(join(root, path));
    if (!target.startsWith(join(root, sep)))
      throw new FormatError('This is a link that leads out of the pack.');
    return readWithinLimit(target);
  };
  return { name, paths: await filesUnder(root), read };
}

/** Stops once there are too many to load, in case it was pointed at a whole disk. */
export async function filesUnder(root: string): Promise<string[]> {
  const files: string[] = [];
  const folders = [''];

  for (const folder of folders) {
    if (files.length > LIMITS.files) break;

    for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
      const path = `${folder}${entry.name}${entry.isDirectory() ? '/' : ''}`;
      if (isIgnoredFile(path)) continue;

      if (entry.isDirectory()) folders.push(path);
      else if (entry.isFile() || entry.isSymbolicLink()) files.push(path);
    }
  }
  return files.sort();
}

async function readWithinLimit(path: string): Promise<Uint8Array> {
  refuseIfTooLarge(path, (await stat(path)).size);
  return readFile(path);
}

/** Whether a path is this folder, or lies anywhere in it. */
export function isWithin(folder: string, path: string): boolean {
  return join(resolve(path), sep).startsWith(join(resolve(folder), sep));
}
