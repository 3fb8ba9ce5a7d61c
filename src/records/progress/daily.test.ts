import { describe, expect, it } from 'vitest';
import { contentWith, shipped, shippedSources } from '../../../test/support/content.ts';
import { playUntil } from '../../../test/support/player-runs.ts';
import { loadContent } from '../../content/load.ts';
import { hashOf } from '../../core/hash.ts';
import { finishRun } from '../../game/game.ts';
import { beginPlayerRun, dailyChoice } from '../player-run.ts';
import { conditionsOf } from '../replays/replay.ts';
import { restoreRun, saveRun } from '../saves/saved-run.ts';
import { dailyPlan, hasDawned } from './daily.ts';
import { payOut } from './payout.ts';
import { bestDailyOn, newProfile } from './profile.ts';
import { lockables } from './unlocks.ts';

const DAYS = Array.from({ length: 120 }, (_, day) =>
  new Date(Date.UTC(2027, 0, day + 1)).toISOString().slice(0, 10),
);
const idsOf = (entries) => entries.map(({ id }) => id);

const { content: core } = await loadContent(shippedSources.slice(0, 1));
const modded = await contentWith({
  'all.json': {
    heroes: idsOf(shipped.heroes.all).map((id) => ({ id, maxHealth: 999 })),
    dungeons: [{ id: 'extra', name: 'Extra', floors: 1, enemies: ['wisp'] }],
  },
});
const veteran = {
  ...newProfile(),
  hero: 'bell_warden',
  cleared: idsOf(shipped.dungeons.all),
  achievements: idsOf(shipped.achievements.all),
  upgrades: Object.fromEntries(shipped.upgrades.all.map(({ id, costs }) => [id, costs.length])),
};

function hashesOf(playerRun) {
  const { run } = playerRun.tracked.game;
  const hashes = [];

  playUntil(playerRun, ({ tick }) => hashes.push(hashOf(run)) > 300 || tick > 3000);
  return hashes;
}

function paid(profile, day, outcome, floor = 1, site = shipped) {
  const playerRun = beginPlayerRun(site, profile, dailyChoice(site, day));
  const { game } = playerRun.tracked;

  game.run.hero.gold = 100;
  game.run.floor.number = floor;
  finishRun(game, outcome);
  return payOut(profile, restoreRun(site, saveRun(playerRun)), 0);
}

describe('the daily run', () => {
  it('gets round to every dungeon and hero that the rules list, on a new seed each day', () => {
    const plans = DAYS.map((day) => dailyPlan(shipped, day));
    const { dungeons, heroes } = shipped.rules.get('default').daily;

    expect(new Set(plans.map(({ dungeon }) => dungeon))).toEqual(new Set(dungeons));
    expect(new Set(plans.map(({ hero }) => hero))).toEqual(new Set(heroes));
    expect(new Set(plans.map(({ seed }) => seed)).size).toBe(DAYS.length);
  });

  it('stays the same on every date when a dungeon and a hero are added', async () => {
    const grown = await contentWith({
      'all.json': {
        dungeons: [{ id: 'annex', extends: 'old_crypt', name: 'Annex', order: 0 }],
        heroes: [{ id: 'twin', extends: 'lantern_bearer', name: 'Twin' }],
      },
    });
    expect(DAYS.map((day) => dailyPlan(grown, day))).toEqual(DAYS.map((day) => dailyPlan(shipped, day)));
  });

  it('draws on the real dungeons of a game that has none of those listed', async () => {
    const own = await contentWith({
      'all.json': {
        version: '1.1',
        dungeons: [{ id: 'annex', name: 'Annex', floors: 1, enemies: ['wisp'] }],
        rules: [{ id: 'default', daily: { dungeons: [] } }],
      },
    });
    const real = own.dungeons.all.filter(({ countsAsClear, endless }) => countsAsClear && !endless);

    expect(new Set(DAYS.map((day) => dailyPlan(own, day).dungeon))).toEqual(new Set(idsOf(real)));
    expect(idsOf(real)).toContain('annex');
  });

  it('gets the numbers and kinds that were added after it was saved', () => {
    const saved = JSON.parse(
      JSON.stringify(saveRun(beginPlayerRun(shipped, veteran, dailyChoice(shipped, DAYS[0])))),
    );
    const whole = conditionsOf(restoreRun(shipped, saved).content);

    for (const rules of saved.entries.rules) {
      delete rules.hero.waitTime;
      delete rules.noise;
    }
    delete saved.entries.traps;

    expect(whole).toEqual(conditionsOf(shipped));
    expect(conditionsOf(restoreRun(shipped, saved).content)).toEqual(whole);
  });

  it('is the same for profiles with different upgrades, unlocks and packs', () => {
    const choice = dailyChoice(shipped, DAYS[0]);
    const [novice, expert] = [
      beginPlayerRun(core, newProfile(), choice),
      beginPlayerRun(modded, veteran, choice),
    ];
    const boons = lockables(shipped).filter(({ kind }) => kind === 'skills' || kind === 'relics');

    expect(expert.tracked.start).toEqual(novice.tracked.start);
    expect(expert.tracked.start.upgrades).toEqual({});
    expect(new Set(idsOf(novice.tracked.start.boons))).toEqual(new Set(idsOf(boons)));

    const hashes = hashesOf(novice);
    expect(new Set(hashes).size).toBeGreaterThan(20);
    expect(hashesOf(expert)).toEqual(hashes);
  });

  it('goes on from a save with the content that it began with', () => {
    const playerRun = beginPlayerRun(modded, veteran, dailyChoice(shipped, DAYS[0]));
    const restored = restoreRun(modded, JSON.parse(JSON.stringify(saveRun(playerRun))));

    expect(restored.daily).toBe(DAYS[0]);
    expect(restored.content.heroes.all).toEqual(shipped.heroes.all);
    expect(restored.content.dungeons.all).toEqual(shipped.dungeons.all);
    expect(hashesOf(restored)).toEqual(hashesOf(playerRun));
  });

  it('pays in a locked dungeon, but gives no clear there, and opens no dungeon or hero', async () => {
    const rules = [{ id: 'default', daily: { dungeons: ['old_crypt'] } }];
    const site = await contentWith({ 'rules.json': { version: '1.1', rules } });
    const { profile, result } = paid(newProfile(), DAYS[0], 'cleared', 1, site);

    expect(result).toMatchObject({ unpaid: null, firstClear: false, record: { gold: 100 } });
    expect(profile).toMatchObject({ cleared: [], bestRuns: [], history: [result.record] });
    expect(profile.gold).toBeGreaterThanOrEqual(100);
    expect(profile.achievements).not.toContain('lights_out');
    expect(result.opened.filter(({ kind }) => kind === 'dungeons' || kind === 'heroes')).toEqual([]);
  });

  it('gives the clear of a dungeon that is open', () => {
    expect(paid(newProfile(), DAYS[0], 'cleared').profile.cleared).toEqual(['descent']);
  });

  it('keeps the best of each day', () => {
    const [day, next] = DAYS;
    const deep = paid(paid(newProfile(), day, 'died').profile, day, 'died', 3);
    const shallow = paid(deep.profile, day, 'died', 2);
    const { profile } = paid(shallow.profile, next, 'died');

    expect([deep.result.newBest, shallow.result.newBest]).toEqual([true, false]);
    expect([day, next].map((date) => bestDailyOn(profile, date).floor)).toEqual([3, 1]);
  });
});

describe('a day that a link names', () => {
  const now = Date.UTC(2028, 2, 5);

  it.each(['2028-03-05', '2028-03-04', '2028-02-29'])('may be %s', (day) => {
    expect(hasDawned(day, now)).toBe(true);
  });

  it.each(['2028-03-06', '2027-02-29', '2028-3-4', '2028-03', '2028-03-04T00:00Z', 'today', '1'])(
    'may not be %s',
    (day) => {
      expect(hasDawned(day, now)).toBe(false);
    },
  );
});
