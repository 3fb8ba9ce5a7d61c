import manifest from '../../package.json' with { type: 'json' };
import { INSTALLED_PACK_VERSION } from '../../src/app/packs/pack-store.ts';
import { LAYOUT_VERSION } from '../../src/app/saving/database.ts';
import { FORMAT_VERSION } from '../../src/content/format-version.ts';
import { FILM_VERSION } from '../../src/records/replays/film.ts';
import { REPLAY_VERSION } from '../../src/records/replays/replay-file.ts';
import { SAVE_VERSION } from '../../src/records/saves/migrations.ts';

export const FIXTURES = 'test/fixtures';

/** What each release wrote, by its version in package.json. */
export const RELEASED_FIXTURES = {
  '0.1.0': [
    'saves/version-1.json',
    'replays/replay-1-film-1.replay',
    'storage/layout-1-pack-1-film-1.gz',
    'packs/version-1.0.zip',
    'pack-fields/version-1.0.txt',
    'library/release-0.1.0.json',
  ],
  '0.2.0': [
    'saves/version-2.json',
    'replays/replay-1-film-2.replay',
    'storage/layout-1-pack-1-film-2.gz',
    'packs/version-1.1.zip',
    'pack-fields/version-1.1.txt',
    'library/release-0.2.0.json',
  ],
};

/** What a release made today would add. Each is named for the versions in it. */
export const PRESENT_FIXTURES = {
  save: `saves/version-${SAVE_VERSION}.json`,
  replay: `replays/replay-${REPLAY_VERSION}-film-${FILM_VERSION}.replay`,
  storage: `storage/layout-${LAYOUT_VERSION}-pack-${INSTALLED_PACK_VERSION}-film-${FILM_VERSION}.gz`,
  pack: `packs/version-${FORMAT_VERSION}.zip`,
  packFields: `pack-fields/version-${FORMAT_VERSION}.txt`,
  library: `library/release-${manifest.version}.json`,
};
