import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { shipped } from '../../test/support/content.ts';
import { playUntil } from '../../test/support/ventures.ts';
import { perceive } from '../game/perceive.ts';
import { SAVE_VERSION } from './migrations.ts';
import { payOut } from './payout.ts';
import { readSave } from './save-file.ts';
import { restoreRun } from './saved-run.ts';
import { beginVenture } from './venture.ts';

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

    const venture = restoreRun(shipped, save.run);
    expect(venture).not.toHaveProperty('why');
    expect(perceive(venture.playthrough.game)).toMatchObject({ dungeon: 'old_crypt', floor: 2 });

    // A field that runs have gained since needs a migration, even where its absence happens not to crash.
    const fresh = beginVenture(shipped, save.profile, { dungeon: 'old_crypt', seed: 'fresh' });
    const fields = fieldsOf(save.run.playthrough);
    expect(fieldsOf(fresh.playthrough.snapshot()).filter((field) => !fields.includes(field))).toEqual([]);

    playUntil(venture);
    expect(payOut(save.profile, venture, 0).profile.history).toHaveLength(2);
  },
);
