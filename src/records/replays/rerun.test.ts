import { describe, expect, it } from 'vitest';
import { contentWith, shipped } from '../../../test/support/content.ts';
import { replayOf, withOneMoveChanged } from '../../../test/support/replays.ts';
import { obstacleTo } from './replay.ts';
import { firstBadTickOf } from './rerun.ts';
import { CHECKPOINT_TICKS } from './script.ts';

const replay = replayOf(shipped, { dungeon: 'classic_maze' });
const checkpointAfter = (tick) => (Math.floor(tick / CHECKPOINT_TICKS) + 1) * CHECKPOINT_TICKS;

describe('playing a replay again', () => {
  it('comes to every checkpoint', () => {
    expect(replay.checkpoints).toHaveLength(Math.floor(replay.end.tick / CHECKPOINT_TICKS) + 1);
    expect(obstacleTo(replay, shipped)).toBeNull();
    expect(firstBadTickOf(shipped, replay)).toBeNull();
  });

  it.each([10, 700])('names the first checkpoint after a move that was changed past tick %i', (after) => {
    const { changed, tick } = withOneMoveChanged(replay, after);
    expect(firstBadTickOf(shipped, changed)).toBe(checkpointAfter(tick));
  });

  it('is not fooled by a better ending, missing checkpoints or a run with no end', () => {
    const check = (change) => firstBadTickOf(shipped, { ...replay, ...change });

    expect(check({ end: { ...replay.end, outcome: 'abandoned' } })).toBe(replay.end.tick);
    expect(check({ end: { ...replay.end, tick: 600 }, commands: [] })).toBe(CHECKPOINT_TICKS);
    expect(check({ checkpoints: replay.checkpoints.slice(0, 2) })).toBe(2 * CHECKPOINT_TICKS);
    expect(check({ commands: [], end: { ...replay.end, tick: 1e15 } })).toBe(CHECKPOINT_TICKS);
  });

  it('takes a start or a command that the rules do not know for a mismatch', () => {
    const nonsense = [{ tick: 0, command: { type: 'move', direction: 'up' } }];

    expect(firstBadTickOf(shipped, { ...replay, start: { ...replay.start, hero: 'nobody' } })).toBe(0);
    expect(firstBadTickOf(shipped, { ...replay, commands: nonsense })).toBe(CHECKPOINT_TICKS);
  });

  it('is ruled out by other rules, or by any change to the packs', async () => {
    const harder = await contentWith({
      'monsters.json': [{ id: 'goblin_scout', stats: { attackDamage: 99 } }],
    });

    expect(obstacleTo(replay, harder)).toBe('packs');
    expect(obstacleTo({ ...replay, rulesVersion: replay.rulesVersion + 1 }, shipped)).toBe('rules');
  });
});
