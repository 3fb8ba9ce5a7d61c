import { createHash, type Hash } from 'node:crypto';
import { checkPacks } from '../content/check-packs.ts';
import type { PackSource } from '../content/pack-source.ts';
import { formatProblem } from '../content/problem.ts';
import { gameFiles } from '../content/publishing/game-files.ts';
import { asFolders } from '../content/publishing/pack-folders.ts';
import type { BuiltSite } from './built-site.ts';
import { shippedPacksAnd } from './disk-packs.ts';
import type { GameBuild } from './game-server.ts';
import { notice } from './output.ts';

/** Reads the packs into memory, so that a page never sees a save that is half done. */
export async function readGameBuild({ readSite }: BuiltSite, paths: readonly string[]): Promise<GameBuild> {
  const hash = createHash('sha256');
  const packs: PackSource[] = [];

  for (const folder of await asFolders(await shippedPacksAnd(paths))) packs.push(await copyOf(folder, hash));
  return { id: hash.digest('hex'), files: await gameFiles({ readSite, packs, keepsAllPictures: true }) };
}

/** A broken pack is served all the same: the game lists its problems too, and the next save may mend them. */
export async function listProblems(paths: readonly string[]): Promise<void> {
  const { problems } = await checkPacks(await shippedPacksAnd(paths));
  for (const problem of problems) notice(formatProblem(problem));
}

/** A file that cannot be read fails again whenever it is asked for. */
async function copyOf(pack: PackSource, hash: Hash): Promise<PackSource> {
  const files = new Map<string, Promise<Uint8Array>>();

  for (const path of pack.paths) {
    const bytes = pack.read(path);
    files.set(path, bytes);
    hash.update(`${pack.name}/${path}\n`).update(await bytes.catch(String));
  }
  return { ...pack, read: (path) => files.get(path) ?? pack.read(path) };
}
