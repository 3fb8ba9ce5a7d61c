/** @module-tag slow */
import { describe, expect, it } from 'vitest';
import { contentWith, shipped } from '../../../test/support/content.ts';
import { playerRunAt, playUntil, saveText } from '../../../test/support/player-runs.ts';
import { hashOf } from '../../core/hash.ts';
import { perceive } from '../../game/perceive.ts';
import { readSave } from './save-file.ts';
import { restoreRun } from './saved-run.ts';

const meetsSomeone = (seen) => seen.enemies.length > 0;
const stored = (playerRun) => readSave(saveText(playerRun)).save.run;

describe('a saved run', () => {
  it('goes on exactly as the run that it was taken from', () => {
    const original = playerRunAt(shipped, 'beach_cave', (seen) => seen.floor === 2 && meetsSomeone(seen));
    const restored = restoreRun(shipped, stored(original));
    expect(perceive(restored.tracked.game).map.fog).toEqual(perceive(original.tracked.game).map.fog);

    playUntil(original);
    playUntil(restored);
    expect(original.tracked.game.run.outcome).not.toBe('playing');
    expect(hashOf(restored.tracked.snapshot())).toBe(hashOf(original.tracked.snapshot()));
  });

  it('is stranded, and says why, when it makes no sense', () => {
    const saved = stored(playerRunAt(shipped, 'beach_cave', meetsSomeone));
    expect(restoreRun(shipped, { ...saved, playthrough: { ...saved.playthrough, run: {} } })).toMatchObject({
      why: 'broken',
    });
  });
});

describe('when the packs change', async () => {
  const pack = { 'pack.json': { id: 'mine', name: 'Mine', version: '1.0' } };
  const before = await contentWith({
    ...pack,
    'monsters.json': [{ id: 'mole', extends: 'goblin_scout', displayName: 'Mole' }],
    'dungeons.json': [{ id: 'mine', name: 'Mine', floors: 1, enemies: ['mole'] }],
  });
  const saved = stored(playerRunAt(before, 'mine', meetsSomeone));

  it("a removed entry goes on from the save's copy, and an edited one takes effect", async () => {
    const after = await contentWith({
      ...pack,
      'monsters.json': [{ id: 'goblin_scout', displayName: 'Gob' }],
    });
    const playerRun = restoreRun(after, stored(restoreRun(after, saved)));

    expect(perceive(playerRun.tracked.game).enemies[0].monster.displayName).toBe('Mole');
    expect(playerRun.content.monsters.get('goblin_scout').displayName).toBe('Gob');
    playUntil(playerRun);
    expect(playerRun.tracked.game.run.outcome).not.toBe('playing');
  });

  it.each([
    ['nothing to', { 'locales/ko.ftl': 'dungeons-classic_maze = 미궁' }],
    [
      'monsters to',
      {
        'monsters.json': [{ id: 'mole', extends: 'goblin_scout' }],
        'dungeons.json': [{ id: 'classic_maze', enemies: ['mole'] }],
      },
    ],
  ])('the run goes on without a pack that added %s its dungeon', async (_what, files) => {
    const original = playerRunAt(await contentWith({ ...pack, ...files }), 'classic_maze', meetsSomeone);
    const playerRun = restoreRun(shipped, stored(original));

    expect(playerRun).not.toHaveProperty('why');
    expect(perceive(playerRun.tracked.game).enemies).toEqual(perceive(original.tracked.game).enemies);
    playUntil(playerRun);
    expect(playerRun.tracked.game.run.outcome).not.toBe('playing');
  });

  it('the missing pack of its dungeon is named', () => {
    expect(restoreRun(shipped, saved)).toEqual({ why: 'missingPacks', packs: ['mine'] });
  });
});
