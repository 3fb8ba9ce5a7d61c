import { upgradeSave } from '../../compat/save-1.ts';
import type { StoredSave } from './save-file.ts';

/** Takes what a save held under one format version, and gives what it would hold under the next. */
export type Migration = (save: never) => object;

/** In order: the first leads from version 1 to version 2. Adding one raises the format version. */
export const MIGRATIONS: readonly [...Migration[], (save: never) => StoredSave] = [upgradeSave];

export const SAVE_VERSION = MIGRATIONS.length + 1;
