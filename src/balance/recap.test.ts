import { expect, it } from 'vitest';
import { shipped } from '../../test/support/content.ts';
import { hashOf } from '../core/hash.ts';
import { ticksIn } from '../core/ticks.ts';
import { plainStart, startRun } from '../game/start.ts';
import { step } from '../game/step.ts';
import { BOTS } from '../pilot/bots/index.ts';
import { LastMoments, momentsOf, REWIND_TICKS } from '../records/replays/last-moments.ts';
import { commandOf } from './bot-run.ts';
import { recapOf } from './recap.ts';

/** The brawler never dodges, so with little health it soon dies of something that it could have. */
function death(seed, health = 30) {
  const game = startRun(shipped, plainStart(shipped, { dungeon: 'old_crypt', seed }));
  const bot = BOTS.brawler(shipped, seed);
  const moments = new LastMoments(game);
  const hashes = new Map();

  Object.assign(game.run.hero, { health, maxHealth: health, bag: [] });
  while (game.run.outcome === 'playing') {
    const command = commandOf(bot, game);
    if (health > 30 && !hashes.has(game.run.tick)) hashes.set(game.run.tick, hashOf(game.run.hero));
    moments.note(command);
    step(game, command);
  }
  return { game, moments, hashes };
}

const endOf = (clip) => [...momentsOf(shipped, clip)].at(-1).game.run;

it('shows the death again exactly, and a way out that the rules bear out', { tags: 'slow' }, () => {
  const recaps = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => {
    const { game, moments } = death(seed);
    const recap = recapOf(shipped, moments);

    expect(hashOf(endOf(recap.fall))).toBe(hashOf(game.run));
    if (recap.wayOut) {
      expect(endOf(recap.wayOut).outcome).toBe('playing');
      expect(endOf(recap.wayOut).tick).toBeGreaterThanOrEqual(game.run.tick);
    }
    return recap;
  });

  expect(recaps.filter(({ wayOut }) => wayOut).length).toBeGreaterThanOrEqual(4);
});

it('claims no way out of a death that no mark announced', () => {
  const game = startRun(shipped, plainStart(shipped, { dungeon: 'old_crypt', seed: 'poison' }));
  const moments = new LastMoments(game);

  Object.assign(game.run.hero, {
    health: 2,
    statuses: [{ name: 'poison', endsAt: ticksIn(9), strength: 1 }],
  });
  while (game.run.outcome === 'playing') {
    moments.note(undefined);
    step(game);
  }
  expect(recapOf(shipped, moments)).toMatchObject({ wayOut: null, crux: game.run.tick });
});

it('takes a run back ten seconds, to just as it was', () => {
  const { game, moments, hashes } = death('rewind', 120);
  const { from } = moments.clip(REWIND_TICKS);

  expect(game.run.tick - from.tick).toBe(ticksIn(10));
  expect(hashOf(from.hero)).toBe(hashes.get(from.tick));
});
