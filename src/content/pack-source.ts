/**
 * A pack's files, wherever they are kept. A source with a single file is a pack too: a zip is opened, and any
 * other file is read whatever its name.
 */
export interface PackSource {
  /** What problems call it. Without a pack.json, it also gives the pack's id. */
  name: string;
  /** From the pack's root, with forward slashes. */
  paths: readonly string[];
  read(path: string): Promise<Uint8Array>;
}

export function packInMemory(name: string, files: ReadonlyMap<string, Uint8Array>): PackSource {
  return {
    name,
    paths: [...files.keys()],
    async read(path) {
      const bytes = files.get(path);
      if (!bytes) throw new Error(`There is no ${path} in ${name}.`);
      return bytes;
    },
  };
}

/** What problems call the workshop's draft. No folder on a site can have this name. */
export const DRAFT_SOURCE = '<draft>';

/** Release 0.1.0 gave this id to every draft, so two packs that have it need not be the same one. */
export const COMMON_PACK_ID = 'my_pack';
