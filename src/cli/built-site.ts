import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isPackFile, SITE_LIST } from '../formats/site-index.ts';
import { encodeJson } from '../formats/write-text.ts';
import { filesUnder, packageRoot } from './disk-packs.ts';

export interface BuiltSite {
  folder: string;
  readSite(path: string): Promise<Uint8Array>;
}

/** The site that comes with the package. */
export function builtSite(): BuiltSite {
  const folder = process.env.MAZELIGHT_SITE || join(packageRoot(), 'dist', 'web');
  if (existsSync(join(folder, SITE_LIST))) return siteAt(folder);

  throw new Error(`There is no built site in "${folder}". Run "npm run build" in "${packageRoot()}" first.`);
}

export function siteAt(folder: string): BuiltSite {
  return { folder, readSite: (path) => readFile(join(folder, path)) };
}

export async function writeSiteList(folder: string): Promise<void> {
  const files = (await filesUnder(folder)).filter((path) => !isPackFile(path) && path !== SITE_LIST);
  await writeFile(join(folder, SITE_LIST), encodeJson({ files }));
}
