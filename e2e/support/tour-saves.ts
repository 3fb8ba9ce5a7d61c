import { payOut } from '../../src/records/payout.ts';
import { newProfile } from '../../src/records/profile.ts';
import { beginVenture } from '../../src/records/venture.ts';
import { shipped } from '../../test/support/content.ts';
import { onLastStairs, playUntil, saveText, ventureAt } from '../../test/support/ventures.ts';

const DAY = 86_400_000;

function once(make) {
  let made: unknown;
  return () => (made ??= make());
}

/** Someone with a few runs behind them, so that every page of the hub has something to show. */
export const veteran = once(() =>
  ['tiny_woods', 'beach_cave', 'thunderwave_cave'].reduce((profile, dungeon, day) => {
    const venture = beginVenture(shipped, profile, {
      dungeon,
      seed: 'a rather long seed, typed by a player',
    });
    playUntil(venture);
    return payOut(profile, venture, Date.UTC(2026, 0, 1) + day * DAY).profile;
  }, newProfile()),
);

function saveAt(dungeon, stop) {
  return once(() => saveText(ventureAt(shipped, dungeon, stop, veteran()), veteran()));
}

/** Moments of a bot's runs, each as the text of a save. */
export const SAVES = {
  bossFight: saveAt(
    'beach_cave',
    ({ enemies, hero }) => enemies.some(({ boss }) => boss) && hero.skills.length === 4,
  ),
  event: saveAt('beach_cave', ({ prompt }) => prompt?.kind === 'event'),
  boon: saveAt('beach_cave', ({ prompt }) => prompt?.kind === 'boon'),
  forget: saveAt('beach_cave', ({ prompt }) => prompt?.kind === 'forget'),
  lastStairs: saveAt('tiny_woods', onLastStairs),
};
