import * as z from 'zod/mini';
import { leavesItsFolder } from '../../formats/paths.ts';
import { SITE_LIST } from '../../formats/site-index.ts';
import { decodeText } from '../../formats/text.ts';
import { encodeJson } from '../../formats/write-text.ts';
import type { PackInfo } from '../content.ts';
import { foldId } from '../ids.ts';
import { type PackSource, packInMemory } from '../pack-source.ts';
import { readPack } from '../reading/read-pack.ts';
import { Report } from '../report.ts';
import { branded } from './branding.ts';
import { asFolders } from './pack-folders.ts';
import { withoutUnreadPictures } from './read-pictures.ts';
import { type LazyFiles, packFiles } from './site-files.ts';

const listSchema = z.object({ files: z.array(z.string()) });

export interface GamePlan {
  /** Reads a file of a built site by its path there: from a disk, or by fetching it. */
  readSite(path: string): Promise<Uint8Array>;
  /** All that the game is to have, in loading order: folders, zips or lone files. They are not validated here. */
  packs: readonly PackSource[];
  /** Wins over any title in the packs. */
  title?: string | undefined;
  /** For a game that is still being made, where any picture may be wanted next. */
  keepsAllPictures?: boolean;
}

interface DescribedPack {
  folder: PackSource;
  info: PackInfo;
  declaresId: boolean;
}

/** A whole game for a static host: the site, with these packs in place of its own. `zipOf` makes one file of it. */
export async function gameFiles({ readSite, packs, title, keepsAllPictures }: GamePlan): Promise<LazyFiles> {
  const described = withoutReplaced(await describePacks(title ? [...packs, titlePack(title)] : packs));
  const shownTitle = described.findLast(({ info }) => info.title)?.info.title;
  const folders = described.map(({ folder }) => folder);
  const files = packFiles(keepsAllPictures ? folders : await withoutUnreadPictures(folders));

  for (const path of await sitePaths(readSite)) {
    files.set(path, async () => branded(path, await readSite(path), shownTitle));
  }
  return files;
}

/** Every file of a built site but its packs. */
export async function sitePaths(readSite: GamePlan['readSite']): Promise<string[]> {
  const listed = readSiteList((await decodeText(await readSite(SITE_LIST))).text);
  return [SITE_LIST, ...listed.filter((path) => !leavesItsFolder(path))];
}

function readSiteList(text: string): string[] {
  const list = listSchema.safeParse(JSON.parse(text));
  if (!list.success) throw new Error('It must be like {"files": ["index.html"]}.');
  return list.data.files;
}

/** Each pack's folder, and what the pack says of itself. Nothing is read but its pack.json. */
export async function describePacks(packs: readonly PackSource[]): Promise<DescribedPack[]> {
  const describe = async (folder: PackSource) => {
    const paths = folder.paths.filter((path) => path.toLowerCase() === 'pack.json');
    const { info, declaredId } = await readPack({ ...folder, paths }, new Report(), {});
    return { folder, info, declaresId: declaredId !== undefined };
  };

  return Promise.all((await asFolders(packs)).map(describe));
}

/** A pack that claims an earlier one's id takes its place in loading, so the earlier one is no part of the game. */
function withoutReplaced(packs: readonly DescribedPack[]): DescribedPack[] {
  return [...new Map(packs.map((pack) => [pack.declaresId ? foldId(pack.info.id) : pack, pack])).values()];
}

/** The game takes its title from the last pack that has one. */
function titlePack(title: string): PackSource {
  return packInMemory('title', new Map([['pack.json', encodeJson({ name: title, title })]]));
}
