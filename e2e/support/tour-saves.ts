import { distanceSquared } from '../../src/core/cell.ts';
import { leastBy } from '../../src/core/numbers.ts';
import { beginPlayerRun } from '../../src/records/player-run.ts';
import { payOut } from '../../src/records/progress/payout.ts';
import { newProfile } from '../../src/records/progress/profile.ts';
import { shipped } from '../../test/support/content.ts';
import { onLastStairs, playerRunAt, playUntil, saveText } from '../../test/support/player-runs.ts';

const DAY = 86_400_000;

function once(make) {
  let made: unknown;
  return () => (made ??= make());
}

/** Someone with a few runs behind them, so that every page of the hub has something to show. */
export const veteran = once(() =>
  ['tiny_woods', 'beach_cave', 'thunderwave_cave'].reduce((profile, dungeon, day) => {
    const playerRun = beginPlayerRun(shipped, profile, {
      dungeon,
      seed: 'a rather long seed, typed by a player',
    });
    playUntil(playerRun);
    return payOut(profile, playerRun, Date.UTC(2026, 0, 1) + day * DAY).profile;
  }, newProfile()),
);

function saveAt(dungeon, stop) {
  return once(() => saveText(playerRunAt(shipped, dungeon, stop, veteran()), veteran()));
}

function wordiest(entries) {
  return leastBy(entries, ({ name, description }) => -(name + description).length).id;
}

/** Moments of a bot's runs, each as the text of a save. */
export const SAVES = {
  bossFight: saveAt(
    'beach_cave',
    ({ enemies, hero }) => enemies.some(({ boss }) => boss) && hero.skills.length === 4,
  ),
  event: saveAt('beach_cave', ({ prompt }) => prompt?.kind === 'event'),
  pedestal: saveAt('beach_cave', ({ prompt }) => prompt?.kind === 'pedestal'),
  boon: saveAt('beach_cave', ({ prompt }) => prompt?.kind === 'boon'),
  forget: saveAt('beach_cave', ({ prompt }) => prompt?.kind === 'forget'),
  /** Both have as much to say as any stairs do. */
  twoStairs: once(() => {
    const isLeaving = ({ floor }, command) => floor === 2 && command.type === 'descend';
    const playerRun = playerRunAt(shipped, 'descent', isLeaving, veteran());
    const twists = shipped.twists.all.filter(
      ({ id }) => !shipped.dungeons.get('descent').branching.tiers.includes(id),
    );

    for (const branch of playerRun.tracked.game.run.floor.branches)
      Object.assign(branch, { prize: wordiest(shipped.prizes.all), twist: wordiest(twists) });
    return saveText(playerRun, veteran());
  }),
  twisted: saveAt('descent', ({ branch }) => Boolean(branch?.twist)),
  ware: saveAt('descent', ({ prompt }) => prompt?.kind === 'ware'),
  /** Waiting is the death of this hero. */
  lastBreath: once(() => {
    const isUnderAttack = ({ hero, enemies }) =>
      enemies.some((enemy) => enemy.awareness === 'alert' && distanceSquared(enemy, hero) === 1);
    const playerRun = playerRunAt(shipped, 'descent', isUnderAttack, veteran());
    playerRun.tracked.game.run.hero.health = 1;
    return saveText(playerRun, veteran());
  }),
  lastStairs: saveAt('tiny_woods', onLastStairs),
};
