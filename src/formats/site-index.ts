import * as z from 'zod/mini';

/** Where a built site keeps its packs, from the page's own folder. */
export const PACKS_FOLDER = 'packs';
export const PACK_INDEX = `${PACKS_FOLDER}/index.json`;
/** A copy of every pack, each in its own folder. It lies outside `packs/`, to outlive that folder. */
export const PACK_BUNDLE = 'packs.zip';

/** The bundle's own copy of the index. */
export const BUNDLE_INDEX = 'index.json';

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
