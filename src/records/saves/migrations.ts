/** Takes what a save held under one format version, and gives what it would hold under the next. */
export type Migration = (save: Record<string, unknown>) => Record<string, unknown>;

/**
 * In order: the first leads from version 1 to version 2. Adding one raises the format version, and needs a
 * stored save of the new version beside the others in test/fixtures/saves/.
 */
export const MIGRATIONS: readonly Migration[] = [];

export const SAVE_VERSION = MIGRATIONS.length + 1;
