/** Where a built site keeps its packs, from the page's own folder. */
export const PACKS_FOLDER = 'packs';
export const PACK_INDEX = `${PACKS_FOLDER}/index.json`;
/** A copy of every pack, each in its own folder. It lies outside `packs/`, to outlive that folder. */
export const PACK_BUNDLE = 'packs.zip';

/** A static host lists no folders, so the site names every file of every pack, in loading order. */
export interface PackIndex {
  packs: { folder: string; files: string[] }[];
}
