import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { loadContent } from '../src/content/load.ts';
import { leastBy } from '../src/core/numbers.ts';
import { beginPlayerRun } from '../src/records/player-run.ts';
import { payOut } from '../src/records/progress/payout.ts';
import { newProfile } from '../src/records/progress/profile.ts';
import { isOpen, lockables, locksOn, openDungeons } from '../src/records/progress/unlocks.ts';
import { priceOf, withUpgrade } from '../src/records/progress/upgrades.ts';
import { shipped, shippedSources } from '../test/support/content.ts';
import { playUntil } from '../test/support/player-runs.ts';

const MOST_RUNS = 80;
/** It turns back here in a dungeon with no end. */
const DEEPEST = 12;

const { content: core } = await loadContent(shippedSources.slice(0, 1));

function spend(content, profile) {
  const cheapest = leastBy(content.upgrades.all, (upgrade) => priceOf(profile, upgrade) ?? Number.MAX_VALUE);
  const after = withUpgrade(profile, cheapest);
  return after === profile ? profile : spend(content, after);
}

function goalsOf(content, profile) {
  const locks = lockables(content).flatMap((entry) => locksOn(content, profile, entry));
  return locks.filter(({ kind }) => kind === 'achievement').map(({ id }) => content.achievements.get(id));
}

/** The next dungeon to clear, then whatever an achievement names, then each dungeon in turn. */
function choose(content, profile, number) {
  const open = openDungeons(content, profile).filter(({ countsAsClear }) => countsAsClear);
  const unbeaten = open.find(({ id }) => !profile.cleared.includes(id));
  const named = goalsOf(content, profile).filter(({ dungeon, hero }) => dungeon || hero);
  const goal = unbeaten ? undefined : named[number % named.length];
  const dungeon = goal?.dungeon ?? (unbeaten ?? open[goal ? 0 : number % open.length]).id;

  return { dungeon, hero: goal?.hero, seed: `career/${number}` };
}

function play(content, profile, choice) {
  const playerRun = beginPlayerRun(content, profile, choice);

  playUntil(playerRun, ({ floor }) => floor >= DEEPEST);
  if (playerRun.tracked.game.run.outcome === 'playing') playerRun.tracked.advance({ type: 'abandon' });
  return payOut(profile, playerRun, 0);
}

it.each([
  ['the shipped packs', shipped],
  ['core alone', core],
])('with %s, a careful bot that spends its gold opens everything', async (name, content) => {
  const shut = (profile) => lockables(content).filter((entry) => !isOpen(content, profile, entry));
  const unbeaten = ({ cleared }) =>
    content.dungeons.all.filter(({ id, countsAsClear }) => countsAsClear && !cleared.includes(id));
  const story = [];
  let profile = newProfile();

  for (let number = 1; number <= MOST_RUNS; number++) {
    const { result, profile: paid } = play(content, profile, choose(content, profile, number));
    const { dungeon, hero, outcome, floor } = result.record;
    const news = [...result.achievements, ...result.opened.map(({ id }) => `+${id}`)];

    expect(result.unpaid).toBeNull();
    story.push(`${number}. ${dungeon}, ${hero}: ${outcome} on ${floor}. ${news.join(' ')}`);
    profile = spend(content, paid);

    if (unbeaten(profile).length === 0 && shut(profile).length === 0) break;
    // The test runner needs a turn now and then, or it takes the worker for dead.
    await setImmediate();
  }
  console.log([name, ...story].join('\n'));

  expect(unbeaten(profile)).toEqual([]);
  expect(shut(profile)).toEqual([]);
  expect(Object.keys(profile.upgrades).length).toBeGreaterThan(0);
});
