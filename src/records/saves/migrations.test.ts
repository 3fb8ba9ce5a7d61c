import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { playUntil } from '../../../test/support/player-runs.ts';
import { perceive } from '../../game/perceive.ts';
import { beginPlayerRun } from '../player-run.ts';
import { payOut } from '../progress/payout.ts';
import { SAVE_VERSION } from './migrations.ts';
import { readSave } from './save-file.ts';
import { restoreRun } from './saved-run.ts';

const VERSIONS = Array.from({ length: SAVE_VERSION }, (_, index) => index + 1);

/** Every field's path, leaving out the insides of lists and of anything keyed by ids. */
function fieldsOf(value, path = '') {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    `${path}/${key}`,
    ...fieldsOf(inner, `${path}/${key}`),
  ]);
}

it.each(VERSIONS)(
  'opens a save stored by format version %i, and plays its run to the end',
  async (version) => {
    const text = await readFile(`test/fixtures/saves/version-${version}.json`, 'utf8');
    const stored = JSON.parse(text);
    const { save } = readSave(text);
    expect(stored.mazelightSave).toBe(version);
    expect(save.profile.gold).toBe(stored.save.profile.gold);
    expect(save.profile.history).toHaveLength(1);

    const playerRun = restoreRun(shipped, save.run);
    expect(playerRun).not.toHaveProperty('why');
    expect(perceive(playerRun.tracked.game)).toMatchObject({ dungeon: 'old_crypt', floor: 2 });

    // A field that runs have gained since needs a migration, even where its absence happens not to crash.
    const fresh = beginPlayerRun(shipped, save.profile, { dungeon: 'old_crypt', seed: 'fresh' });
    const fields = fieldsOf(save.run.playthrough);
    expect(fieldsOf(fresh.tracked.snapshot()).filter((field) => !fields.includes(field))).toEqual([]);

    playUntil(playerRun);
    expect(payOut(save.profile, playerRun, 0).profile.history).toHaveLength(2);
  },
);
