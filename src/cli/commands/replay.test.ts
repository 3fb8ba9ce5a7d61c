import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { mazelight, scratchFolder } from '../../../test/support/cli.ts';
import { shipped } from '../../../test/support/content.ts';
import { writeFiles } from '../../../test/support/files.ts';
import { replayOf, withOneMoveChanged } from '../../../test/support/replays.ts';
import { RULES_VERSION } from '../../game/version.ts';
import { writeReplay } from '../../records/replays/replay-file.ts';

const replay = replayOf(shipped, { dungeon: 'classic_maze' });
const fileOf = (contents, name = 'run.replay') =>
  join(writeFiles(scratchFolder(), { [name]: contents }), name);

describe('mazelight replay', () => {
  it('verifies what simulate --replays writes on its threads', () => {
    const folder = join(scratchFolder(), 'new', 'replays');
    const batch = ['--dungeon', 'classic_maze', '--seed', 'abc', '--runs', '2', '--jobs', '2'];
    const { results } = JSON.parse(mazelight('simulate', ...batch, '--replays', folder, '--json').stdout);
    const names = readdirSync(folder).sort();
    const { status, stdout } = mazelight('replay', join(folder, names[1]), '--strict', '--json');
    const { outcome, ticks, hash } = results[1];

    expect(names).toEqual(['classic_maze-careful-abc-0.replay', 'classic_maze-careful-abc-1.replay']);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      status: 'verified',
      outcome,
      ticks,
      hash,
      rulesVersion: RULES_VERSION,
    });
  });

  it('names the first bad checkpoint when one move is changed', () => {
    const file = fileOf(writeReplay(withOneMoveChanged(replay, 10).changed));
    const { status, stdout } = mazelight('replay', file, '--json');

    expect([status, JSON.parse(stdout)]).toMatchObject([1, { status: 'mismatch', firstBadTick: 300 }]);
  });

  it('cannot verify under other packs, which fails only with --strict', () => {
    const pack = fileOf([{ id: 'goblin_scout', stats: { attackDamage: 99 } }], 'monsters.json');
    const file = fileOf(writeReplay(replay));
    const strict = mazelight('replay', file, '--pack', pack, '--strict', '--json');

    expect(mazelight('replay', file, '--pack', pack)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Unverifiable. It was played with'),
    });
    expect([strict.status, JSON.parse(strict.stdout)]).toEqual([
      1,
      expect.objectContaining({ status: 'unverifiable', reason: expect.stringContaining('packs') }),
    ]);
  });

  it('says in one line what is wrong with a file', () => {
    const file = fileOf(writeReplay(replay).subarray(0, 1000));

    expect(mazelight('replay', file)).toEqual({
      status: 1,
      stdout: '',
      stderr: `error: Cannot read "${file}": it is damaged or cut off.\n`,
    });
  });
});
