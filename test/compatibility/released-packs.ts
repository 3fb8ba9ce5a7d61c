import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { packAt } from '../../src/cli/disk-packs.ts';
import { loadContent } from '../../src/content/load.ts';
import { formatProblem, isError } from '../../src/content/problem.ts';
import { unwrapPack } from '../../src/content/reading/pack-files.ts';
import { beginPlayerRun } from '../../src/records/player-run.ts';
import { newProfile } from '../../src/records/progress/profile.ts';
import { packOf, shippedSources } from '../support/content.ts';
import { playUntil } from '../support/player-runs.ts';
import { FIXTURES } from './fixtures.ts';

const FOLDER = join(FIXTURES, 'release-0.1.0-packs');

export const oldCore = await unwrapPack(await packAt(join(FIXTURES, 'packs/version-1.0.zip')));
export const oldMystery = await unwrapPack(await packAt(join(FOLDER, 'mystery.zip')));

/** With no pack.json, a copy patches the shipped pack and does not replace it. */
export function asPatch(source) {
  return { ...source, paths: source.paths.filter((path) => path !== 'pack.json') };
}

/**
 * What release 0.1.0 did with a pack that disables one of its ids. Where others named that id, the pack had to
 * disable them too, so `keys` has those after it. `fails` where that led to an entry that no game can do without.
 */
export const DISABLINGS = readFileSync(join(FOLDER, 'disabling.txt'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' '))
  .map(([outcome, ...keys]) => ({ outcome, key: keys[0], keys }));

function disabling(keys) {
  const file = { version: '1.0' };
  for (const [kind, id] of keys.map((key) => key.split('/'))) {
    file[kind] = [...(file[kind] ?? []), { id, disabled: true }];
  }
  return packOf({ 'mod.json': file });
}

export async function loadWithoutErrors(sources) {
  const { content, problems } = await loadContent(sources);
  expect(problems.filter(isError).map(formatProblem)).toEqual([]);
  return content;
}

export function loadDisabling(keys) {
  return loadWithoutErrors([...shippedSources, disabling(keys)]);
}

/** Has a bot play until that tick, or the end of the run. */
export function expectToPlay(content, dungeon, ticks) {
  const playerRun = beginPlayerRun(content, newProfile(), { dungeon, seed: 'old packs' });
  playUntil(playerRun, (seen) => seen.tick >= ticks);

  const { tick, outcome } = playerRun.tracked.game.run;
  expect(tick >= ticks || outcome !== 'playing', dungeon).toBe(true);
}
