import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { mazelight, scratchFolder, startMazelight } from '../../../test/support/cli.ts';
import { RULES_VERSION } from '../../game/version.ts';

const simulate = (...args) => mazelight('simulate', '--dungeon', 'classic_maze', '--seed', 'abc', ...args);

describe('mazelight simulate', () => {
  it('gives the same results on any number of threads, and in shards', () => {
    const json = (...args) => JSON.parse(simulate('--runs', '3', '--json', ...args).stdout);
    const whole = json('--jobs', '2');
    const shards = ['1/2', '2/2'].flatMap((shard) => json('--jobs', '1', '--shard', shard).results);

    expect(whole).toMatchObject({
      dungeon: 'classic_maze',
      bot: 'careful',
      runs: 3,
      rulesVersion: RULES_VERSION,
    });
    expect(whole.results.map(({ seed }) => seed)).toEqual(['abc/0', 'abc/1', 'abc/2']);
    expect(Object.keys(whole.results[0])).toEqual([
      'seed',
      'outcome',
      'floor',
      'ticks',
      'hash',
      'explored',
      'encounters',
    ]);
    expect(shards).toEqual(whole.results);
  });

  it("plays a pack's hero on its threads, and writes a report", () => {
    const folder = scratchFolder();
    const [pack, report] = [join(folder, 'heroes.json'), join(folder, 'report.html')];
    const mayfly = { id: 'mayfly', extends: 'lantern_bearer', maxHealth: 1, attack: 0.1, items: [] };
    writeFileSync(pack, JSON.stringify([mayfly]));

    const { status, stdout, stderr } = simulate(
      ...'--runs 2 --jobs 2 --bot brawler --hero mayfly'.split(' '),
      '--pack',
      pack,
      '--report',
      report,
    );

    expect(status).toBe(0);
    expect(stdout).toContain('2: 0 cleared, 2 died, 0 stuck');
    expect(stderr).toContain('2 of 2 runs');
    expect(readFileSync(report, 'utf8')).toContain('Deaths by monster');
  });

  it('writes the report when nobody reads what it prints', async () => {
    const report = join(scratchFolder(), 'report.html');
    const child = startMazelight('simulate', '--dungeon', 'classic_maze', '--runs', '1', '--report', report);
    child.stdout.destroy();
    child.stderr.destroy();

    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(readFileSync(report, 'utf8')).toContain('</html>');
  });

  it("replaces a batch's own replays, and never another's", () => {
    const folder = scratchFolder();
    const tail = '미로'.repeat(30);

    for (const seed of ['🐀', '🦇', '🦇', `a${tail}`, `b${tail}`, 'abc', 'abc']) {
      expect(simulate('--bot', 'runner', '--runs', '1', '--seed', seed, '--replays', folder).status).toBe(0);
    }
    expect(readdirSync(folder)).toHaveLength(5);
    expect(readdirSync(folder)).toContain('classic_maze-runner-abc-0.replay');
  });

  it('still prints the result when the report cannot be written', () => {
    const { status, stdout, stderr } = simulate(
      '--runs',
      '1',
      '--report',
      join(scratchFolder(), 'no', 'r.html'),
    );

    expect(status).toBe(1);
    expect(stdout).toMatch(/Median floor +\d+ s, encounters: \d+/);
    expect(stderr).toContain('its folder does not exist');
  });

  it.each([
    ['--dungeon', 'beach_cav', 'Did you mean "beach_cave"?'],
    ['--hero', 'nobody', 'There is no hero "nobody"'],
    ['--runs', '1.5', 'whole number from 1'],
    ['--shard', '0/2', 'counted from 1'],
  ])('refuses %s %s', (flag, value, message) => {
    expect(simulate(flag, value)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});
