import { INSTALLED_PACK_VERSION } from '../../src/app/packs/pack-store.ts';
import { LAYOUT_VERSION } from '../../src/app/saving/database.ts';
import { FORMAT_VERSION } from '../../src/content/format-version.ts';
import { FILM_VERSION } from '../../src/records/replays/film.ts';
import { REPLAY_VERSION } from '../../src/records/replays/replay-file.ts';
import { SAVE_VERSION } from '../../src/records/saves/migrations.ts';

export const FIXTURES = 'test/fixtures';

/** Each is named for the versions in it, so raising one asks for a new fixture beside the old. */
export const PRESENT_FIXTURES = {
  save: `saves/version-${SAVE_VERSION}.json`,
  replay: `replays/replay-${REPLAY_VERSION}-film-${FILM_VERSION}.replay`,
  storage: `storage/layout-${LAYOUT_VERSION}-pack-${INSTALLED_PACK_VERSION}-film-${FILM_VERSION}.gz`,
  pack: `packs/version-${FORMAT_VERSION}.zip`,
  packFields: `pack-fields/version-${FORMAT_VERSION}.txt`,
};
