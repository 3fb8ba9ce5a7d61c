import * as z from 'zod/mini';

/** Where a built site keeps its packs, from the page's own folder. */
export const PACKS_FOLDER = 'packs';
export const PACK_INDEX = `${PACKS_FOLDER}/index.json`;
/** A copy of every pack, each in its own folder. It lies outside `packs/`, to outlive that folder. */
export const PACK_BUNDLE = 'packs.zip';

/** The bundle's own copy of the index. */
export const BUNDLE_INDEX = 'index.json';

/** Names every file of a built site but its packs, so that a page can copy the site that it is on. */
export const SITE_LIST = 'site.json';

/** Marks a script that a local server adds to a page. A copy of the site is made without it. */
export const LOCAL_ONLY = 'data-local-only';

const indexSchema = z.object({
  packs: z.array(z.object({ folder: z.string(), files: z.array(z.string()) })),
});

/** A static host lists no folders, so the site names every file of every pack, in loading order. */
export type PackIndex = z.output<typeof indexSchema>;

export function readPackIndex(text: string): PackIndex {
  const index = indexSchema.safeParse(JSON.parse(text));
  if (!index.success)
    throw new Error('It must be like {"packs": [{"folder": "core", "files": ["pack.json"]}]}.');
  return index.data;
}

export function isPackFile(sitePath: string): boolean {
  return sitePath === PACK_BUNDLE || sitePath.startsWith(`${PACKS_FOLDER}/`);
}

/** A pack's pictures are fetched when they are wanted, and all else at the start. */
export function isPicture(path: string): boolean {
  return /\.png$/i.test(path);
}

/** The packs that come with the game, in the order in which they are loaded. */
export const SHIPPED_PACKS = ['core', 'mystery'];
